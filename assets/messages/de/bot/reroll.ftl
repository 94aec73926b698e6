reroll-command = Welche Würfel du neu werfen solltest und was das bringt
reroll-option-dice = Würfel für eine hohe Summe oder ein Ziel, etwa 4W6 oder 4W6 mindestens 19
reroll-option-have = Deine Augenzahlen in der Reihenfolge der Würfel, etwa 1,3,4,5
reroll-option-limit = Wie viele Würfel höchstens auf einmal neu fallen
reroll-option-rerolls = Wie viele Neuwurf-Runden
reroll-game-dice-button-hint = Schreib die Würfel aus, die du neu würfeln darfst, wie `5d10t6`, oder würfle und drück „Einige neu würfeln“.
reroll-no-dice = `{ $line }` nennt keine Würfel.
reroll-no-dice-hint = Gib die Würfel an, zu denen du Rat willst, etwa `4d6`, oder ein Makro. Um einen Wurf zu ändern, drück darunter „Einige neu würfeln“.
reroll-field-have = Deine Augenzahlen
reroll-advice-keep-all = **Behalte, was du hast.**
reroll-advice-all = **Würfle alles neu.**
reroll-advice-some = **Würfle { $reroll } neu** und behalte { $keep }.
reroll-advice-named = **Würfle { $dice } neu.**
reroll-advice-showing =
    { $count ->
        [one] den
       *[other] die
    } { $die } mit { $faces }
reroll-advice-cutoff = jeden { $die } mit { $up_to } oder weniger
reroll-advice-only-add = **Behalte deine Würfel und wirf nur den zusätzlichen.**
reroll-advice-keep-first = **Behalte den ersten Wurf.**
reroll-advice-up-to = **Würfle { $up_to } oder weniger neu.**
reroll-advice-no-gain =
    { $aim ->
        [mean] Mit bester Strategie bleibt der Schnitt von `{ $notation }` bei { $after }.
       *[chance] Mit bester Strategie bleibt die Chance auf `{ $notation }` bei { $after }.
    }
reroll-advice-gain =
    { $aim ->
        [mean] Mit bester Strategie steigt der Schnitt von `{ $notation }` von { $before } auf { $after }.
       *[chance] Mit bester Strategie steigt die Chance auf `{ $notation }` von { $before } auf { $after }.
    }
reroll-advice-no-simple-rule = Niedrige Zahlen immer neu zu würfeln hilft nicht.
reroll-advice-simple-rule = Die beste Faustregel, bis { $up_to } neu würfeln, ergibt { $figure }.
reroll-advice-give-faces = Die beste Strategie hängt vom Wurf ab: Gib seine Augenzahlen als `have` an.
reroll-advice-give-faces-in-order = Die beste Strategie hängt vom Wurf ab: Gib seine Augenzahlen als `have` an, in der Reihenfolge { $order }.
reroll-advice-game-limit = { $name }: { $about }.
reroll-advice-allowing =
    Mit { $rounds } { $rounds ->
        [one] Neuwurf-Runde
       *[other] Neuwurf-Runden
    }.
reroll-advice-allowing-limit =
    Mit { $rounds } { $rounds ->
        [one] Neuwurf-Runde
       *[other] Neuwurf-Runden
    } zu höchstens { $limit } { $limit ->
        [one] Würfel
       *[other] Würfeln
    }.
reroll-table-up-to = Neuwurf bis
reroll-table-aim =
    { $aim ->
        [mean] Schnitt
       *[chance] Chance
    }
reroll-table-none = keiner
reroll-table-best = optimal
reroll-table-best-simple = Faustregel
reroll-chart-before = Behalten
reroll-chart-after = Optimal
reroll-chart-subtitle =
    { $aim ->
        [mean] Neuwürfeln bringt den Schnitt von { $before } auf { $after }
       *[chance] Neuwürfeln bringt die Chance von { $before } auf { $after }
    }
reroll-chart-alt = Balkendiagramm, vorher und nachher. { $answer }
