draw-too-few-cards =
    Das zieht { $count } { $count ->
        [one] Karte
       *[other] Karten
    } aus einem Deck mit nur { $left }.
draw-too-few-cards-hint = Zieh weniger oder hör rechtzeitig auf: `size(k)` sagt, wie viele im Deck `k` übrig sind.
lookup-unlisted = Diese Tabelle hat keinen Eintrag für { $value }.
lookup-unlisted-text = Dieser Tabelle fehlt der Eintrag für einen der möglichen Texte.
lookup-unlisted-hint = Ergänze einen oder beende die Tabelle mit `else: 0`.
groups-low-target = Gruppen müssen mindestens 1 ergeben, nicht { $target }.
groups-low-target-hint = Schreib es wie `groups(5d10, 10)`.
choice-no-options = Hier gibt es nichts zu wählen.
choice-no-options-hint = Prüfe, ob der Bereich rückwärts laufen kann, wie `1..0`.
choice-too-many-options = Eine Wahl kann höchstens 1.000 Optionen haben.
choice-too-many-options-hint = Wähle aus einem kürzeren Bereich.
choice-without-policy = Eine Zeile mit `choose` geht hier nicht.
choice-without-policy-hint = Würfle sie einzeln oder frag nach ihren Chancen.
choice-repeated-with-deck = Ein Wurf, der wählt und aus einem benannten Deck zieht, lässt sich nicht wiederholen.
choice-repeated-with-deck-hint = Setz die Wiederholungen in seine Schleife oder würfle ihn noch mal.
shared-deck-not-here = `deck` allein ist das Deck eines Kanals, und das geht hier nicht.

card-letter =
    { $card ->
        [jack] B
        [queen] D
        [king] K
       *[ace] A
    }
