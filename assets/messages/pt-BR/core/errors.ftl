error-in-macro = Na macro `{ $name }`: { $error }
error-in-cell = Em { $cell }: { $error }
error-did-you-mean = Você quis dizer `{ $name }`?

error-choose-dialect = Para ler como no { $dialects }, escolha esse dialeto.
error-break-macro-cycle = Mude uma delas, ou apague a que esconde outra.
error-restore-name = Adicione `{ $missing }` de novo, ou mude `{ $caller }`.
error-list-deck = Use `cards`, ou liste as faces, como em `deck{"{"}1..10{"}"}`.
