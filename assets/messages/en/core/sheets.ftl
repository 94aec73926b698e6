### The entries of characters' sheets, in a line

syntax-sheet-alone = `{ $sheet }` needs a dot and one of its entries.
syntax-no-such-entry = `{ $sheet }` has no entry `{ $entry }`.
syntax-sheet-entries = Its entries include { $entries }.
