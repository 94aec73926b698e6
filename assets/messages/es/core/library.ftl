library-dice-ran-out = La fuente de dados no dio ninguna cara para un d{ $sides }.
library-dice-out-of-range = La fuente de dados dio { $face } para un d{ $sides }, cuyas caras van de 1 a { $sides }.
library-unknown-game = No hay ningún juego llamado `{ $name }`.
library-game-not-text = Un juego debe ser texto plano, y este tiene un byte nulo.
library-game-name-taken = `{ $name }` ya es el nombre de { $title }. Elige otro.
library-game-at-line = Línea { $line }: { $cause }
library-no-sweep = Esta línea no tiene barrido.
library-no-sweep-hint = Añade uno, como en `Nd6 >= 20 for n in 1..10`.
