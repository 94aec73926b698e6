help-title-rolling = Tirar dados
help-does-words = también entiende palabras
help-does-panel = publica un botón por cada dado habitual
help-footer-rolling = Busca un juego o una función, como en `/help topic:dnd`, `character`, `initiative` o `secret`.

help-title-dnd = D&D
help-does-advantage = tira con ventaja, o con desventaja si pones `dis`
help-does-attack = tira ataque y daño
help-does-half = muestra la mitad para quien salve
help-does-scores = tira características
help-does-attack-odds = da la probabilidad de impactar y el daño medio
help-footer-dnd = `/character set` guarda tus bonos, `/init` los turnos y `/track` los puntos de golpe. En `/help topic:dnd_attack` hay críticos y más.

help-title-characters = Personajes
help-does-character-set = crea el tuyo en este canal
help-does-entry = tira una entrada de la ficha
help-does-character-show = da un botón por tirada
help-does-character-use = lo lleva a otro canal
help-does-entry-odds = lee cualquier personaje de aquí
help-footer-characters = Omite `sheet` para editarla en un formulario. `/track` cambia un contador como `hp 24/24`.

help-title-track = Puntos de golpe
help-does-track = te quita 7
help-does-track-dice = tira el cambio
help-does-track-full = los rellena, y `=12` los fija
help-does-track-others = cambia los de otros
help-footer-track = Un contador viene de `hp 24/24` en `/character set`, o de `hp` en `/init add`. Todo cambio se puede deshacer.

help-title-initiative = Iniciativa
help-does-init-add = te une al combate
help-does-init-monsters = añade tres monstruos
help-does-init-next = pasa al siguiente turno
help-does-init-status = anota un estado
help-does-init-clear = termina el combate
help-footer-initiative = `dice:card` reparte la iniciativa con el mazo. Para una tirada a la que otros respondan, usa `/contest`.

help-title-panels = Paneles
help-does-panel-dice = publica un botón para cada uno
help-does-panel-check = pide una prueba al grupo
help-footer-panels = Quien pulsa tira con su personaje y sus macros. Para tirar `[d20+5]` en un mensaje tuyo, elige en él Aplicaciones › Roll this.

help-title-tables = Tablas aleatorias
help-does-table-save = guarda una
help-does-table-roll = muestra solo lo que salió
help-does-table-show = da la probabilidad de cada entrada
help-footer-tables = Omite `entries` para pegar una tabla en un formulario. Sin rangos, las entradas son igual de probables. `[clima]` tira en otra tabla.

help-title-decks = Mazos
help-does-deck-new = da 52 cartas a este canal, o un tarot con `cards:tarot`
help-does-deck-draw = te reparte una mano oculta
help-does-deck-show = muestra lo que queda, los descartes y tu mano
help-does-deck-shuffle = lo devuelve todo
help-footer-decks = En `/odds`, `deck` son las cartas que no has visto: `count(draw(3, deck), "ace") >= 1`.

help-title-macros = Macros
help-does-macro-save = guarda dados con un nombre
help-does-macro-roll = los tira
help-does-macro-list = muestra las tuyas
help-footer-macros = Una macro te sigue a cualquier servidor. Con `scope:channel` es para todos aquí.

help-title-secret = Tiradas secretas
help-does-secret = es solo para ti, hasta que la reveles
help-does-to-gm = es para ti y el máster
help-does-blind = es solo para el máster
help-footer-secret = Nombra al máster con `/settings gm:@nombre`. Las probabilidades, cartas y monstruos también admiten `secret`.

help-title-dialects = Otros bots
help-does-as-is = funciona tal cual, como casi todo lo de Avrae, Roll20, Foundry y Dice Maiden
help-does-dialect = lee el resto como Avrae. También hay `roll20`, `foundry` y `maiden`
help-footer-dialects = Las fichas van en `/character set`, los alias en `/macro save` y el combate en `/init`.

help-title-settings = Ajustes
help-does-style = deja solo el resultado y los dados, y `full` explica cada tirada
help-does-game = hace de `/roll 8` una tirada de ese juego
help-does-history = muestra las últimas tiradas, y `/luck` dice quién tuvo suerte
help-does-data = te da lo guardado sobre ti, y `/data forget` lo borra
help-footer-settings = `/settings` a secas muestra los ajustes actuales.
