syntax-sheet-alone = Auf `{ $sheet }` müssen ein Punkt und ein Eintrag folgen.
syntax-no-such-entry = `{ $sheet }` hat keinen Eintrag `{ $entry }`.
syntax-sheet-entries = Es gibt unter anderem { $entries }.
resolve-entry-not-die = Das Spiel braucht hier einen einzelnen Würfel, und `{ $name }` ist mehr als das.
resolve-entry-not-die-hint = Speichere den Eintrag als Würfel, etwa `d12`, und setz einen Bonus hinter seinen Namen.
note-after-entry = `{ $written }` kommt nach dem Wurf und ändert ihn nicht.
error-in-entry = Im Eintrag `{ $name }`: { $error }
