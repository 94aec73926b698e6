console-welcome = Digite dados, como `2d6+3`, ou um comando, como `/odds pelo menos um 6 em 4d6`. Um número aperta o botão dele, e com `/as Ana` você vira outra pessoa. `/help` tem mais, e `/quit` sai.
console-cannot-start = Não foi possível iniciar o console: { $error }.
console-store-fault = O banco de dados tem um problema. { $fault }
console-private = Só você pode ver isto.

console-you = você
console-as-yourself = Você é você. Com `/as Ana`, vira outra pessoa.
console-as-other = Agora você é **{ $name }**. `/as me` desfaz.
console-name-length = O nome de uma pessoa tem de 1 a { $most } caracteres, como `Ana`.

console-no-button = Não há botão { $number }.
console-no-button-hint = Para rolar um dado com esse número de lados, digite `d{ $number }`.
console-menu-prompt = Letras
console-menu-no-entry = O menu não tem o item `{ $word }`.
console-menu-choose-exactly = Escolha { $count } dos itens.
console-menu-choose-between = Escolha de { $fewest } a { $most } itens.
console-menu-hint = Digite de novo o número do menu e depois letras, como `a c`.
console-field-optional = { $label } (opcional)
console-field-with-example = { $label } ({ $example })
console-field-optional-with-example = { $label } (opcional; { $example })

console-cannot-read = Não foi possível ler `{ $name }`: { $error }.
console-cannot-read-hint = Informe o caminho de um arquivo.
console-cannot-save = Não foi possível salvar `{ $name }`: { $error }.
console-cannot-save-hint = Inicie o console em uma pasta em que você possa gravar.
console-saved = Salvo como `{ $name }` nesta pasta.
console-csv-hint = `oddsmith odds --csv` imprime isto para uma planilha.

console-needs-subcommand = `/{ $name }` precisa de uma segunda palavra.
console-subcommands = As opções são: { $commands }.
console-no-option = `/{ $command }` não tem a opção `{ $word }`.
console-takes-no-options = Ele não tem opções.
console-options = As opções são { $options }. Um rótulo com dois-pontos vai depois de `#`.
console-option-twice = A opção `{ $option }` aparece duas vezes.
console-option-takes-flag = A opção `{ $option }` aceita `true` ou `false`.
console-option-takes-integer = A opção `{ $option }` aceita um número inteiro.
console-option-takes-number = A opção `{ $option }` aceita um número.
