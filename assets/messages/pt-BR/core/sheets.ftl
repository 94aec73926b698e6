syntax-sheet-alone = `{ $sheet }` precisa de um ponto e um dos seus campos.
syntax-no-such-entry = `{ $sheet }` não tem o campo `{ $entry }`.
syntax-sheet-entries = Os campos incluem { $entries }.
resolve-entry-not-die = O jogo precisa de um só dado aqui, e `{ $name }` é mais que isso.
resolve-entry-not-die-hint = Salve o campo como um dado, como `d12`, e ponha o bônus depois do nome dele.
note-after-entry = `{ $written }` vem depois da rolagem e não a altera.
error-in-entry = No campo `{ $name }`: { $error }
