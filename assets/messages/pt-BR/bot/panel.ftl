panel-command = Poste botões que rolam para quem apertar
panel-option-dice = Um botão para cada, como d6; d20; percepção cd 15
panel-option-title = Um título acima dos botões

panel-heading = Toque para rolar.
panel-title-too-long = O título de um painel tem até { $most } caracteres.
panel-too-long = Os dados de um painel têm até { $most } caracteres. Salve os longos com `/macro save`.
panel-button-count = Um painel tem de 1 a { $most } botões.
panel-button-count-hint = Escreva assim: `d6; d20; percepção cd 15`.
panel-sweep = Uma linha com `for` tem chances, mas não pode ser rolada. Use `/odds`.
panel-gone = Esse painel não está mais guardado.
panel-gone-hint = Poste outro com `/panel`. Cada um dura { $days } dias desde o último uso.

panel-name-missing = Você não tem `{ $name }` aqui.
panel-name-missing-hint = Adicione ao seu personagem com `/character set name:… sheet:{ $name } { $example }` e aperte de novo.
panel-function-missing-hint = Salve a sua com `/macro save` e aperte de novo.
panel-sheet-missing = Essa rolagem lê `{ $name }`, que não é um nome conhecido aqui.
