library-dice-ran-out = A fonte de dados não deu uma face para um d{ $sides }.
library-dice-out-of-range = A fonte de dados deu { $face } para um d{ $sides }, cujas faces vão de 1 a { $sides }.
library-unknown-game = Não há jogo chamado `{ $name }`.
library-game-not-text = Um jogo deve ser texto simples, e este tem um byte zero.
library-game-name-taken = `{ $name }` já chama { $title }. Escolha outro nome.
library-game-at-line = Linha { $line }: { $cause }
library-no-sweep = Esta linha não tem varredura.
library-no-sweep-hint = Adicione uma, como em `Nd6 >= 20 for n in 1..10`.
