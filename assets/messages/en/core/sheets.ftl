### The entries of characters' sheets, in a line

syntax-sheet-alone = `{ $sheet }` needs a dot and one of its entries.
syntax-no-such-entry = `{ $sheet }` has no entry `{ $entry }`.
syntax-sheet-entries = Its entries include { $entries }.
resolve-entry-not-die = The game needs one die here, and `{ $name }` is more than that.
resolve-entry-not-die-hint = Save the entry as a die, such as `d12`, and put any bonus after its name.
note-after-entry = `{ $written }` comes after the roll, and does not change it.
error-in-entry = In the entry `{ $name }`: { $error }
