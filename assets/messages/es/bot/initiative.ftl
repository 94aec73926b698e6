init-command = Lleva el orden de turnos
init-add-command = Tira iniciativa y entra en el orden de turnos
init-add-option-name = Un personaje o un monstruo
init-add-option-dice = Un número que ya sacaste, card, o dados como d20+3
init-add-option-count = Varios del mismo tipo, numerados y con una tirada cada uno
init-add-option-secret = Visible solo para ti y el máster
init-add-option-hp = Puntos de golpe: un número, o dados que se tiran para cada uno
init-add-option-character = Un personaje que copiar. Cada copia tiene sus contadores
init-add-option-group = Con count: comparten tirada y turno
init-next-command = Pasa al siguiente turno
init-next-option-passes = Pasadas de Shadowrun en este combate: se resta 10, y vuelve a actuar quien pase de 0
init-show-command = Muestra el orden de turnos
init-set-command = Cambia a un combatiente
init-set-option-name = El combatiente, o un tipo para cambiarlos a todos
init-set-option-value = Nueva iniciativa: un número, o nuevos dados
init-set-option-change = Suma a su iniciativa, como -5 o +1d6
init-set-option-rename = Un nombre nuevo
init-set-option-secret = Ocúltalo, o con False muéstralo a todos
init-set-option-player = Quién lo juega y recibe el aviso en su turno
init-set-option-turn = Que actúe ahora
init-set-option-status = Como derribado, o envenenado 3 para tres rondas. -derribado lo quita
init-set-option-rounds = Cuántas rondas dura el estado
init-reroll-command = Vuelve a tirar iniciativa, para uno o para todos
init-reroll-option-name = Omítelo para tirar por todos
init-remove-command = Saca a un combatiente del orden de turnos
init-remove-option-name = El combatiente, o un tipo para sacarlos a todos
init-clear-command = Termina el combate. Se puede deshacer

init-button-join = Unirse
init-button-show = Orden
init-button-next = Siguiente
init-button-undo = Deshacer
init-form-title = Unirse al orden de turnos
init-form-name = Nombre
init-form-dice = Iniciativa
init-form-dice-example = 1d20+3, o un número

init-heading = **Orden de turnos** · { $state }
init-paused = en pausa
init-not-begun = sin empezar
init-round = Ronda { $round }
init-round-and-pass = Ronda { $round }, pasada { $pass }
init-row =
    { $stage ->
        [acting] **{ $score } · { $name }** ◀ ahora
        [done] { $score } · { $name } ✓
        [late] { $score } · { $name } (llegó tarde)
        [next-round] { $score } · { $name } (próxima ronda)
       *[waiting] { $score } · { $name }
    }
init-marked-hidden = { $entry } (en secreto)
init-kind =
    { $hidden ->
        [yes] { $name } (todos, en secreto)
       *[no] { $name } (todos)
    }
init-hp = { $value }/{ $top } PG
init-condition =
    { $condition ->
        [down] fuera de combate
        [bloodied] heridas graves
        [hurt] heridas leves
       *[unhurt] sin heridas
    }
init-status =
    { $rounds ->
        [0] { $name }
        [one] { $name } (1 ronda)
       *[other] { $name } ({ $rounds } rondas)
    }
init-state = { $parts }
init-state-of = #{ $numbers } { $state }
init-empty = El orden de turnos está vacío. Pulsa Unirse, o usa `/init add`.
init-see-show = `/init show` muestra el orden de turnos.

init-turn = **Turno de { $name }** ({ $score })
init-upcoming =
    { $more ->
        [0] luego { $names }
       *[other] luego { $names } y { $more } más
    }
init-pause = **Una pausa.** Pulsa Siguiente cuando el máster lo diga.
init-hidden-turn = Está en secreto, así que no se avisó a la mesa.
init-stale-button = Ese botón era de un turno anterior, así que nada avanzó.
init-new-round = **Nueva iniciativa**
init-new-round-roll-failed = { $name }: conserva su valor, porque no se pudo tirar ni repartir.
init-dealt = { $name } **{ $card }**
init-round-restarts = La ronda empieza otra vez, con el nuevo orden.

init-joins-with =
    { $count ->
        [one] { $name } se une:
       *[other] { $name } se unen:
    }
init-rolls =
    { $count ->
        [one] { $name } tira:
       *[other] { $name } tiran:
    }
init-adds =
    { $count ->
        [one] { $name } suma:
       *[other] { $name } suman:
    }
init-rerolls =
    { $count ->
        [one] { $name } vuelve a tirar:
       *[other] { $name } vuelven a tirar:
    }
init-draws =
    { $count ->
        [one] { $name } roba:
       *[other] { $name } roban:
    }
init-new-round-roll = { $name }:

init-fixed = **{ $value }** (fijo)
init-passes-take-off = Las pasadas ya jugadas restan { $penalty }.
init-hidden-from =
    { $gm_sees ->
        [yes] En secreto para todos menos para ti y el máster.
       *[no] En secreto para todos menos para ti.
    }
init-played-by = En manos de { $player }
init-unhidden =
    { $count ->
        [one] { $name } entra en el orden de turnos.
       *[other] { $name } entran en el orden de turnos.
    }
init-unhidden-under-new-name = La mesa solo ve su nuevo nombre.
init-hidden =
    { $count ->
        [one] { $name } queda en secreto.
       *[other] { $name } quedan en secreto.
    }
init-renamed = { $old } ahora se llama { $name }.
init-new-player =
    { $count ->
        [one] { $name } pasa a manos de { $player }.
       *[other] { $name } pasan a manos de { $player }.
    }
init-secret-dice-not-kept = Los dados que leen un personaje secreto no se traspasan, así que el valor queda fijo.
init-moved =
    { $count ->
        [one] { $name } pasa de { $before } a **{ $after }**.
       *[other] { $name } pasan de { $before } a **{ $after }**.
    }
init-removed =
    { $count ->
        [one] { $name } sale del orden de turnos.
       *[other] { $name } salen del orden de turnos.
    }
init-removed-while-acting = Pulsa Siguiente para empezar el próximo turno.
init-hp-set = { $name }: **{ $value }**/{ $top } PG
init-status-set = { $name }: **{ $status }**
init-status-ended = { $name }: termina el estado { $status }.
init-statuses-ended = { $name }: sin estados.
init-deck-shuffled = Se barajó el mazo.
init-deck-no-jokers = Este mazo no tiene comodines. `/deck new cards:cards54` sí.
init-cleared = Se vació el orden de turnos.
init-cleared-undo = Deshacer lo recupera tal como estaba, hasta que se vacíe otro.
init-restored = { $person } recuperó el orden de turnos.

init-may-not-clear = Solo el máster, o quien gestione este canal, puede vaciar el orden de turnos.
init-may-not-undo = Solo el máster, o quien gestione este canal, puede recuperar un orden de turnos.
init-may-not-give-turn = Solo el máster, o quien gestione este canal, puede dar el turno a alguien.
init-may-not-change = Solo el máster, o quien gestione este canal, puede cambiar al combatiente de otra persona.
init-may-not-set-passes = Solo el máster, o quien gestione este canal, puede activar o quitar las pasadas.
init-may-not-hint = `/settings` muestra quién es el máster.
init-may-not-hide = Solo su dueño o el máster del canal puede ocultar a un combatiente.
init-may-not-hand-over = Solo el máster del canal puede traspasar un combatiente secreto.
init-may-not-hand-over-monster = Solo su dueño o el máster del canal puede traspasar un monstruo.
init-may-not-set-hp = Solo su dueño o el máster del canal puede fijar los puntos de golpe de un monstruo.
init-hp-apart = Estos puntos de golpe van aparte de los de la ficha de { $name }. Para partir de la ficha, usa `character:{ $name }` en lugar de `hp`.
init-hp-open = Todos ven estos puntos de golpe. Los del máster quedan ocultos: nómbralo con `/settings gm`.
init-hp-on-sheet = Sus puntos de golpe vienen de su ficha, no de `hp`. `/track` los cambia.
init-rename-one = Renómbralos de uno en uno, como `{ $name }`.
init-bad-hp = Los puntos de golpe son un número de 1 a { $most }.
init-bad-hp-hint = Escribe `hp:7`, `hp:2d6`, o `hp:10/24` si ya tiene heridas.
init-rounds-without-status = `rounds` necesita un estado, como en `status:envenenado rounds:3`.
init-bad-rounds = Un estado dura de 1 a { $most } rondas.
init-too-many-statuses = Un combatiente admite hasta { $most } estados.
init-status-off-hint = `status:-derribado` quita uno, y `status:none` todos.
init-no-such-status = { $name } no tiene el estado `{ $status }`.
init-deck-unranked = El mazo de este canal tiene cartas sin número, así que no sirve para la iniciativa.
init-deck-too-small = El mazo no tiene cartas para todos.
init-deck-hint = `/deck new cards:cards54` crea una baraja completa con comodines. Con `group:True`, varios comparten carta.
init-nobody = Aquí no hay nadie en el orden de turnos.
init-nobody-hint = Añade a alguien, como en `/init add name:Goblin dice:1d20+2`.
init-no-such-entry = `{ $name }` no está en el orden de turnos.
init-no-such-entry-hint = `/init show` lo muestra.
init-bad-count = `count` es un número de 1 a { $most }.
init-name-length = Un nombre tiene de 1 a { $most } caracteres, y ese tiene { $length }.
init-name-taken = `{ $name }` ya está en el orden de turnos.
init-name-taken-add-hint = Para otro de su tipo, usa `/init add` con `count:1`. Para cambiarlo, usa `/init set`.
init-name-taken-rename-hint = Elige otro nombre.
init-full =
    { $are_hidden ->
        [yes] Un orden de turnos admite hasta { $most } combatientes secretos por persona.
       *[no] Un orden de turnos admite hasta { $most } combatientes.
    }
init-full-hint = Saca algunos con `/init remove`, o usa uno solo para todo un grupo.
init-no-change = Eso no cambiaría nada.
init-no-change-hint = Añade una opción, como `value:15`, `change:-5` o `status:derribado`.
init-value-overflow = Esa iniciativa se aleja demasiado de 0 para guardarla.
init-not-a-number = La iniciativa es un número, y esa línea solo da éxito o fallo.
init-not-a-number-hint = Quita la comparación, como en `1d20+3`.
init-bare-bonus = `+{ $bonus }` no tiene dados a los que sumarse.
init-bare-bonus-hint = Escribe `1d20+{ $bonus }` para tirar, o `{ $bonus }` para ese valor. `/init set change:+{ $bonus }` se lo suma a un combatiente.
init-entry-has-no-dice = Ese combatiente tiene un valor fijo, sin dados que tirar.
init-no-entry-has-dice = Ningún combatiente que puedas cambiar tiene dados que tirar.
init-no-dice-hint = Dale dados con `/init set`, como en `value:1d20+2`.
init-error-in-entry = `{ $name }`: { $error }
init-nothing-to-undo = Ese orden de turnos ya se recuperó, o ya no se guarda.
init-nothing-to-undo-hint = `/init show` muestra el actual.
