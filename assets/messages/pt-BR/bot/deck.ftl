deck-command = As cartas deste canal
deck-new-command = Comece um baralho novo
deck-new-option-cards = cards, cards54, tarot, ou faces como acerto x3, erro x5
deck-draw-command = Compre cartas
deck-draw-option-count = Quantas
deck-draw-option-secret = Para uma mão que só você vê
deck-show-command = O que resta, o descarte e a sua mão
deck-shuffle-command = Devolva todas as cartas ao baralho
deck-shuffle-option-discards = Só o descarte, sem mexer nas mãos

deck-made =
    { $had_hands ->
        [yes] Novo baralho de **{ $count }** cartas. As mãos antigas se foram.
       *[no] Novo baralho de **{ $count }** cartas.
    }
deck-shuffled =
    { $had_hands ->
        [yes] Embaralhado, com as mãos: **{ $count }** no baralho.
       *[no] Embaralhado: **{ $count }** no baralho.
    }
deck-drawn = **{ $cards }** · { $left } no baralho
deck-left = **{ $left }** de { $all } cartas no baralho
deck-discards =
    { $more ->
        [0] Descarte: { $cards }
       *[other] Descarte: { $cards } e mais { $more }
    }
deck-holds = { $person } tem { $count }
deck-hand = Sua mão: **{ $cards }**
deck-hand-empty = Sua mão está vazia.
deck-play-menu = Jogar cartas
deck-played = { $person } joga **{ $cards }**

deck-none = Este canal não tem baralho.
deck-too-few =
    { $left ->
        [0] Não resta nenhuma carta.
        [1] Só resta { $left } carta, então nenhuma foi comprada.
       *[other] Só restam { $left } cartas, então nenhuma foi comprada.
    }
deck-too-few-hint = `/deck shuffle` devolve todas.
deck-bad-count = Compre de 1 a { $most } cartas.
deck-hand-full = Cabem até { $most } cartas na mão.
deck-hand-full-hint = Jogue algumas em `/deck show`.
deck-not-held = Isso não está mais na sua mão.
deck-not-held-hint = `/deck show` mostra sua mão atual.
deck-may-not-shuffle = Só o Mestre ou quem gerencia este canal pode embaralhar ou trocar o baralho.
deck-unknown = `{ $name }` não é um baralho.
deck-bad-face = Não deu para ler a carta `{ $face }`.
deck-long-face = A carta `{ $face }` tem mais de { $most } caracteres.
deck-too-many-cards = Cabem até { $most } cartas em um baralho.
deck-faces-hint = Use `cards`, `cards54`, `tarot`, ou uma lista como `Sol, Lua, Caveira x3` ou `1..10 "verde", 1..10 "azul"`.

remedy-make-deck = Comece um com `/deck new`.
remedy-use-deck = Compre cartas com `/deck draw`, ou pergunte sobre elas, como em `/odds draw(1, deck) >= 10`.

deck-none-for-odds = Este canal não tem baralho. Comece um com `/deck new`.
deck-all-seen = Você já viu todas as cartas deste baralho. `/deck shuffle` as devolve.
deck-unreadable = Não dá para ler o baralho agora. Tente de novo daqui a pouco.
