library-dice-ran-out = Die Würfelquelle lieferte keine Augenzahl für einen W{ $sides }.
library-dice-out-of-range = Die Würfelquelle lieferte { $face } für einen W{ $sides }, dessen Seiten von 1 bis { $sides } zählen.
library-unknown-game = Es gibt kein Spiel namens `{ $name }`.
library-game-not-text = Ein Spiel muss reiner Text sein, und dieses enthält ein Nullbyte.
library-game-name-taken = `{ $name }` steht schon für { $title }. Wähle einen anderen Namen.
library-game-at-line = Zeile { $line }: { $cause }
library-no-sweep = Diese Zeile hat keine Wertereihe.
library-no-sweep-hint = Ergänze eine, wie in `Nd6 >= 20 for n in 1..10`.
