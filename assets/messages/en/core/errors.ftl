error-in-macro = In the macro `{ $name }`: { $error }
error-in-cell = At { $cell }: { $error }
error-did-you-mean = Did you mean `{ $name }`?

## Remedies as the library words them. The bot has its own, which name its commands.

# $dialects is a list of other bots: Roll20 or Foundry.
error-choose-dialect = To read it as { $dialects } does, choose that dialect.
error-break-macro-cycle = Change one of them, or delete the one that hides another.
error-restore-name = Add `{ $missing }` again, or change `{ $caller }`.
error-list-deck = Use `cards`, or list the faces, as in `deck{"{"}1..10{"}"}`.
