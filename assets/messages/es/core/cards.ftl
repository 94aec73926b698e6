draw-too-few-cards = Esto roba { $count } { $count ->
        [one] carta
       *[other] cartas
    } de un mazo que tiene { $left }.
draw-too-few-cards-hint = Roba menos, o para a tiempo: `size(k)` dice cuántas quedan en un mazo llamado `k`.
lookup-unlisted = Esta tabla no tiene entrada para { $value }.
lookup-unlisted-text = Esta tabla no tiene entrada para uno de los textos que pueden salir.
lookup-unlisted-hint = Añade una, o termina la tabla con `else: 0`.
groups-low-target = Los grupos deben sumar al menos 1, no { $target }.
groups-low-target-hint = Escríbelo así: `groups(5d10, 10)`.
choice-no-options = Aquí no hay nada que elegir.
choice-no-options-hint = Revisa que su rango no pueda ir al revés, como `1..0`.
choice-too-many-options = Una elección admite hasta 1000 opciones.
choice-too-many-options-hint = Elige en un rango más corto.
choice-without-policy = Aquí no se puede usar una línea con `choose`.
choice-without-policy-hint = Tírala sola, o pide sus probabilidades.
choice-repeated-with-deck = No se puede repetir una tirada que elige y además roba de un mazo con nombre.
choice-repeated-with-deck-hint = Pon las repeticiones dentro de su bucle, o tírala otra vez.
shared-deck-not-here = `deck` a secas es el mazo de un canal, y aquí no se puede usar.

card-letter =
    { $card ->
        [jack] J
        [queen] Q
        [king] K
       *[ace] A
    }
