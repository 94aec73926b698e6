draw-too-few-cards = Isto compra { $count } { $count ->
        [1] carta
       *[other] cartas
    } de um baralho que tem { $left }.
draw-too-few-cards-hint = Compre menos, ou pare a tempo: `size(k)` diz quantas restam em um baralho chamado `k`.
lookup-unlisted = Esta tabela não tem entrada para { $value }.
lookup-unlisted-text = Esta tabela não tem entrada para um dos textos que podem sair.
lookup-unlisted-hint = Adicione uma, ou termine a tabela com `else: 0`.
groups-low-target = Os grupos precisam somar pelo menos 1, não { $target }.
groups-low-target-hint = Escreva assim: `groups(5d10, 10)`.
choice-no-options = Não há o que escolher aqui.
choice-no-options-hint = Confira se o intervalo não pode ficar invertido, como `1..0`.
choice-too-many-options = Uma escolha pode ter até 1.000 opções.
choice-too-many-options-hint = Use um intervalo menor.
choice-without-policy = Não dá para usar uma linha com `choose` aqui.
choice-without-policy-hint = Role-a sozinha, ou peça as chances dela.
choice-repeated-with-deck = Uma rolagem que faz escolhas e compra de um baralho com nome não pode ser repetida.
choice-repeated-with-deck-hint = Ponha as repetições dentro do loop, ou role de novo.
shared-deck-not-here = `deck` sozinho é o baralho de um canal, que não pode ser usado aqui.

card-letter =
    { $card ->
        [jack] J
        [queen] Q
        [king] K
       *[ace] A
    }
