reroll-command = Qué dados relanzar, y cuánto se gana
reroll-option-dice = Dados para un total alto, o una meta, como 4d6 o 4d6 al menos 19
reroll-option-have = Las caras que sacaste, en el orden de los dados, como 1,3,4,5
reroll-option-limit = Cuántos dados puedes relanzar a la vez
reroll-option-rerolls = Cuántas rondas puedes relanzar

reroll-game-dice-button-hint = Escribe los dados que puedes relanzar, como `5d10t6`, o tira y pulsa Relanzar algunos.
reroll-no-dice = `{ $line }` no nombra ningún dado.
reroll-no-dice-hint = Indica los dados que quieres analizar, como `4d6`, o una macro. Para cambiar una tirada, pulsa Relanzar algunos debajo de ella.
reroll-field-have = Las caras que sacaste

reroll-advice-keep-all = **Quédate con lo que tienes.**
reroll-advice-all = **Relánzalo todo.**
reroll-advice-some = **Relanza { $reroll }** y conserva { $keep }.
reroll-advice-named = **Relanza { $dice }.**
reroll-advice-showing =
    { $count ->
        [one] el { $die } con { $faces }
       *[other] los { $die } con { $faces }
    }
reroll-advice-cutoff = cada { $die } con { $up_to } o menos
reroll-advice-only-add = **Conserva tus dados, y tira el que se añade al relanzar.**
reroll-advice-keep-first = **Quédate con la primera tirada.**
reroll-advice-up-to = **Relanza con { $up_to } o menos.**
reroll-advice-no-gain =
    { $aim ->
        [mean] Con la mejor jugada, la media de `{ $notation }` se queda en { $after }.
       *[chance] Con la mejor jugada, la probabilidad de `{ $notation }` se queda en { $after }.
    }
reroll-advice-gain =
    { $aim ->
        [mean] Con la mejor jugada, la media de `{ $notation }` sube de { $before } a { $after }.
       *[chance] Con la mejor jugada, la probabilidad de `{ $notation }` sube de { $before } a { $after }.
    }
reroll-advice-no-simple-rule = Relanzar siempre las caras bajas no ayuda.
reroll-advice-simple-rule = La mejor regla simple, relanzar con { $up_to } o menos, da { $figure }.
reroll-advice-give-faces = La mejor jugada depende de la tirada: pon sus caras en `have` para verla.
reroll-advice-give-faces-in-order = La mejor jugada depende de la tirada: pon sus caras en `have`, en el orden { $order }.
reroll-advice-game-limit = { $name }: { $about }.
reroll-advice-allowing =
    { $rounds ->
        [one] Con { $rounds } ronda para relanzar.
       *[other] Con { $rounds } rondas para relanzar.
    }
reroll-advice-allowing-limit =
    Con { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } para relanzar hasta { $limit ->
        [one] { $limit } dado
       *[other] { $limit } dados
    }.

reroll-table-up-to = relanza ≤
reroll-table-aim =
    { $aim ->
        [mean] media
       *[chance] prob.
    }
reroll-table-none = nada
reroll-table-best = óptimo
reroll-table-best-simple = mejor simple

reroll-chart-before = Conservar
reroll-chart-after = Mejor jugada
reroll-chart-subtitle =
    { $aim ->
        [mean] Relanzar lleva la media de { $before } a { $after }
       *[chance] Relanzar lleva la probabilidad de { $before } a { $after }
    }
reroll-chart-alt = Gráfico de barras de antes y después. { $answer }
