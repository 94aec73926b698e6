partial-reroll-button = Relanzar algunos
partial-reroll-button-reroll =
    { $count ->
        [one] Relanzar { $count } dado
       *[other] Relanzar { $count } dados
    }
partial-reroll-button-split = Elegir uno a uno
partial-reroll-button-cancel = Cancelar
partial-reroll-first-menu = Elige qué dados relanzar
partial-reroll-next-menu = Más dados
partial-reroll-faces =
    { $count ->
        [1] { $face }
       *[other] { $count } dados con { $face }
    }
partial-reroll-faces-dropped = { $faces } (descarte)
partial-reroll-prompt = Elige qué dados relanzar.
partial-reroll-picked = Para relanzar: { $faces }.
partial-reroll-rule =
    { $keeps_better ->
        [yes] Se marcará como relanzamiento { $number }.
       *[no] Valdrán los dados nuevos, y se marcará como relanzamiento { $number }.
    } { $audience ->
        [roller] Seguirá en secreto.
        [gm] Será visible solo para ti y el máster.
       *[everyone] Todos verán lo que cambiaste.
    }
partial-reroll-advice-misses = Son los dados que no puntuaron.
partial-reroll-advice-mean = Eso da la media más alta, { $mean }.
partial-reroll-advice-chance = Eso da la mayor probabilidad de éxito, { $chance }.
partial-reroll-advice-fewer = Puede que tu juego permita menos.
partial-reroll-advice-keep-mean = Relanzar no sube la media.
partial-reroll-advice-keep-chance = Relanzar no sube la probabilidad de éxito.
partial-reroll-cancelled = Cancelado. No se tiró ningún dado.
partial-reroll-done = Relanzado. El resultado está en el canal.

partial-reroll-heading = **↻ Relanzamiento { $number }** · { $count ->
        [one] { $roller } cambió { $count } dado
       *[other] { $roller } cambió { $count } dados
    }: { $dice }
partial-reroll-die-replaced = { $old } → { $new }
partial-reroll-die-gone = { $old } → fuera
partial-reroll-result = Antes { $before }, ahora **{ $after }**
partial-reroll-original-time = La tirada original se hizo { $time }

crit-button = Dados de crítico
crit-heading = **Crítico** · { $number ->
        [0] { $count ->
                [one] { $roller } añadió { $count } dado
               *[other] { $roller } añadió { $count } dados
            }
       *[other] { $count ->
                [one] { $roller } añadió { $count } dado al relanzamiento { $number }
               *[other] { $roller } añadió { $count } dados al relanzamiento { $number }
            }
    }
crit-original-time = Los primeros dados se tiraron { $time }

move-button-odds = Prob.: { $name }
move-heading = **↻ { $number ->
        [1] { $name }
       *[other] { $name } { $number }
    }** · { $count ->
        [0] { $roller } añadió un dado
        [one] { $roller } relanzó { $count } dado: { $dice }
       *[other] { $roller } relanzó { $count } dados: { $dice }
    }
move-kept-earlier = Salió { $new }, y se conserva **{ $kept }**
move-no-best-dice = No hay dados que convenga claramente relanzar, así que tú eliges. Aún no gastaste nada.
move-odds-heading =
    { $count ->
        [0] «{ $name }» solo añadiría un dado.
        [one] «{ $name }» relanzaría { $count } dado: { $faces }.
       *[other] «{ $name }» relanzaría { $count } dados: { $faces }.
    }
move-odds-unknown = No se pueden calcular sus probabilidades para esta línea.
move-odds-keeps-better = Estas probabilidades conservan la mejor tirada.

move-odds-chance = { $name }: **{ $chance }**
move-odds-mean = { $name }: media **{ $mean }**
move-odds-change =
    { $name }: media **{ $mean }**, { $can_fall ->
        [yes] { $higher } de superar tu { $now } y { $lower } de bajar
       *[no] { $higher } de superar tu { $now }
    }
move-odds-texts = { $name }: { $texts }
move-odds-text = { $text } { $chance }
move-odds-wins = Gana { $name }
move-odds-whole-line = Resultado

move-not-roller = Solo quien hizo una tirada puede relanzarla.
partial-reroll-not-allowed = Las reglas del juego no permiten relanzar eso.
partial-reroll-not-roller = Solo quien hizo una tirada puede relanzar sus dados.
partial-reroll-blind = Una tirada a ciegas no se puede relanzar.
partial-reroll-no-gm = Esa tirada era para el máster, y este canal ya no tiene.
partial-reroll-no-gm-hint = Nombra uno con `/settings gm:@nombre`.
partial-reroll-repeated = Ya relanzaste esa tirada, o le añadiste los dados de crítico.
partial-reroll-repeated-hint = Para seguir, usa los botones de su nuevo resultado.
partial-reroll-too-large = Esa tirada es demasiado grande para elegir dados.
partial-reroll-line-changed = Esa línea ya no tira los mismos dados, porque cambió su juego o el bot.
partial-reroll-by-hand-hint = Tira con `/roll` los dados que quieras cambiar.
partial-reroll-none-picked = No elegiste ningún dado.
partial-reroll-none-picked-hint = Elige al menos uno de la lista.
crit-not-roller = Solo quien hizo una tirada puede añadirle dados de crítico.
crit-impossible = A esa tirada no se le pueden añadir los dados extra.
crit-impossible-hint = Tíralos con `/roll`.
