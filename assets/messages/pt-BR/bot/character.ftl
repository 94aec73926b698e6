character-command = Seu personagem neste canal
character-set-command = Crie ou atualize um personagem e jogue com ele aqui
character-use-command = Jogue aqui com outro personagem seu
character-show-command = Uma ficha, com um botão para cada rolagem
character-delete-command = Apague um personagem
character-option-name = O nome do personagem
character-option-name-or-own = O seu, se você não indicar outro
character-option-sheet = Ex.: dex 2, hp 24/24, furtividade 1d20+dex
character-option-file = Um arquivo de texto ou um CSV de duas colunas
character-option-secret = Só você e o Mestre podem ler

character-form-sheet = Um campo por linha
character-form-example = dex 2, hp 24/24, furtividade 1d20+dex
character-saved = Ficha salva: você joga com **{ $name }** aqui.
character-in-use = Agora você joga com **{ $name }** aqui.
character-copied = Agora você joga com **{ $name }** aqui, em uma cópia com contadores próprios.
character-deleted = A ficha de **{ $name }** foi apagada. Ela era:
character-is-secret = Ficha secreta: só o dono e o Mestre podem ler, e as rolagens são privadas.
character-headings-skipped = Ignorado como cabeçalho: { $rows }
character-counters-kept = Estes contadores mudaram com o formulário aberto, então mantêm o valor atual: { $counters }.
character-button-more = Mais rolagens
character-button-gone = Isso não está mais em nenhuma ficha daqui. Veja `/character show`.
character-imported =
    { $count ->
        [1] 1 personagem restaurado neste canal.
       *[other] { $count } personagens restaurados neste canal.
    }
character-import-skipped =
    { $count ->
        [1] 1 personagem de outro canal ficou de fora. Importe o arquivo lá para restaurá-lo.
       *[other] { $count } personagens de outros canais ficaram de fora. Importe o arquivo lá para restaurá-los.
    }

character-none-in-use = Você não tem personagem aqui.
character-set-hint = Crie um com `/character set name:Aria sheet:dex 2, hp 24/24, furtividade 1d20+dex`.
character-unknown = Não há personagem `{ $name }` aqui.
character-not-owner = Só o dono, o Mestre ou quem gerencia o canal pode apagar **{ $name }**.
character-name-taken = Outra pessoa joga com **{ $name }** aqui. Escolha outro nome.
character-bad-name = `{ $name }` não pode ser nome de personagem.
character-bad-name-hint = Use até { $most } caracteres, começando com letra. Não pode ser um dado nem uma palavra como `adv`.
character-too-many = Cabem { $all } personagens em um canal, e { $own } por pessoa.
character-too-many-hint = Abra espaço com `/character delete`.
character-secret-in-public = Isso usa um personagem secreto, e todo mundo veria.
character-secret-in-public-hint = Digite os próprios dados e números, ou use `secret:true` se o comando tiver essa opção.

character-not-saved = Nada foi salvo. { $error }
character-in-entry = Em `{ $entry }`: { $error }
character-no-entries = Essa ficha não tem campos.
character-needs-name-and-value = Um campo precisa de nome e valor.
character-entry-form = Escreva campos como `dex 2`, `hp 24/24` e `esgueirar: furtividade adv`.
character-entry-twice = Esse nome aparece duas vezes na ficha.
character-entry-is-game = Esse nome já é do jogo { $title }. Use outro, como `{ $name } pontos`.
character-counter-range = Um contador é o valor atual e depois o máximo, como `17/24`.
character-value-is-date = `{ $value }` parece uma data: planilhas fazem isso com contadores. Digite `'3/4` na célula para manter como texto.
character-own-entries-only = Um campo pode usar jogos e outros campos da ficha, mas não macros. Se o nome foi mal lido, ponha `:` depois dele.
character-names-first = Os nomes devem ficar na primeira coluna, e os valores, na segunda.
character-too-many-columns = Essa linha tem mais de duas colunas.
character-too-many-columns-hint = Deixe uma coluna de nomes e uma de valores, e ponha entre aspas o valor que contiver o separador.
character-sheet-too-large = Cabem em uma ficha até { $entries } campos e { $characters } caracteres.
character-file-not-text = A linha { $line } desse arquivo não é texto em UTF-8.
character-file-not-text-hint = Salve como “CSV UTF-8” ou como texto simples em UTF-8.
