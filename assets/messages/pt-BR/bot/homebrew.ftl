homebrew-command = Os jogos próprios deste servidor
homebrew-upload-command = Adicione ou substitua um jogo
homebrew-upload-option-file = O arquivo TOML dele
homebrew-upload-option-name = Como chamá-lo, se não for pelo nome do arquivo
homebrew-download-command = Baixe o arquivo de um jogo para editar
homebrew-delete-command = Apague um dos jogos deste servidor
homebrew-option-name = O jogo

homebrew-not-manager = Mudar os jogos deste servidor exige a permissão Gerenciar servidor.
homebrew-no-server = Jogos pertencem a um servidor, então use isto em um.

homebrew-uploaded =
    { $is_replaced ->
        [yes] Jogo atualizado: **{ $title }**, o `{ $name }` deste servidor.
       *[no] Jogo adicionado a este servidor: **{ $title }**, como `{ $name }`.
    }
homebrew-try = Role com `{ $call }`, ou veja `/help topic:{ $name }`.
homebrew-displaces = Aqui, `{ $name }` não chama mais o { $title } que vem com o bot. `/game delete` desfaz isso.
homebrew-earlier-file = Este é o arquivo que foi substituído.
homebrew-macro-keeps-name = Você tem uma macro ou um campo chamado `{ $name }` aqui. Esse nome continua valendo e esconde o jogo de você.

homebrew-fault = O arquivo tem um erro. { $cause }
homebrew-fault-at-line = O arquivo tem um erro na **linha { $line }**. { $cause }
homebrew-empty = O arquivo está vazio. `/game download` dá um para começar.
homebrew-rich-text = O arquivo é texto formatado. Salve de novo como texto simples.
homebrew-typeset = Isso é uma aspa curva ou um espaço não separável. Digite de novo em um editor de texto simples.
homebrew-fenced = Tire as linhas de crases em volta do jogo.
homebrew-bad-name = Um jogo não pode se chamar `{ $name }`.
homebrew-bad-name-hint = Dê a ele um `name` de até { $most } letras, algarismos e `_`, que comece com letra e não seja palavra da notação.
homebrew-name-hint = A chamada deste jogo seria `{ $name }`. Use-a nos exemplos, ou escolha outra com a opção `name`.
homebrew-bad-title = O `title` deve ter de 1 a { $most } caracteres.
homebrew-too-many-names = `{ $key }` pode listar { $most } nomes, de até { $characters } caracteres cada.
homebrew-name-taken = `{ $name }` já chama { $title }. Tire esse nome de `{ $key }`.
homebrew-too-many-examples = Um jogo pode ter { $most } exemplos.
homebrew-example-fails = Este exemplo dá erro. { $message }
homebrew-example-calls-other = Este exemplo não chama o jogo.
homebrew-examples-too-slow = Os exemplos antes deste esgotaram o tempo de verificação. Deixe-os menores.
homebrew-name-is-macro = Este servidor tem uma macro chamada `{ $name }`, que esconderia o jogo.
homebrew-name-is-macro-hint = Dê outro `name` ao jogo, ou apague a macro.
homebrew-no-room = Um servidor pode ter { $most } jogos, com { $kilobytes } KB de arquivos ao todo.
homebrew-no-room-hint = Abra espaço com `/game delete`.

homebrew-downloaded-own = Aqui está **{ $title }**. `/game upload` com o mesmo nome o substitui.
homebrew-downloaded-built-in = Edite e envie com `/game upload`, e ele toma o lugar de `{ $name }` no seu servidor. Para ter os dois, renomeie o arquivo, tire `aliases` e `nicknames` e ponha o novo nome em `examples`.
homebrew-download-hosts = `{ $name }` foi instalado por quem hospeda o bot. Peça o arquivo a essa pessoa.
homebrew-deleted = Jogo apagado deste servidor: **{ $title }**.
homebrew-restored = `{ $name }` volta a chamar o { $title } que vem com o bot.
homebrew-copy = Para desfazer, envie este arquivo com `/game upload`.
homebrew-not-found = Este servidor não tem jogo próprio chamado `{ $name }`.
homebrew-none-yet = `/game upload` adiciona um.

homebrew-imported = O jogo `{ $name }` foi importado.
homebrew-import-exists = O jogo `{ $name }` ficou de fora, pois este servidor já tem um com esse nome.
homebrew-import-refused = O jogo `{ $name }` ficou de fora. { $cause }
homebrew-import-slow = A importação não tem tempo de verificá-lo, então adicione com `/game upload`.
homebrew-not-imported =
    { $count ->
        [1] De fora: { $count } jogo. Só quem o enviou pode importá-lo, no servidor dele e com Gerenciar servidor.
       *[other] De fora: { $count } jogos. Só quem os enviou pode importá-los, no servidor deles e com Gerenciar servidor.
    }
