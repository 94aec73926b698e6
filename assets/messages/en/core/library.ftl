### Errors that only a program using the library can meet.

library-dice-ran-out = The source of dice gave no face for a d{ $sides }.
library-dice-out-of-range = The source of dice gave { $face } for a d{ $sides }, whose faces are counted from 1 to { $sides }.
library-unknown-game = There is no game called `{ $name }`.
library-game-not-text = A game must be plain text, and this has a zero byte.
# $title is the title of another game.
library-game-name-taken = `{ $name }` already calls { $title }. Choose another name.
# $line is a line of a game's file, and $cause is one or more sentences.
library-game-at-line = Line { $line }: { $cause }
library-no-sweep = This line has no sweep.
library-no-sweep-hint = Add one, as in `Nd6 >= 20 for n in 1..10`.
