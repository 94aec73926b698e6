render-figure-fraction = { $figure } ({ $fraction })
render-figure-simulated = { $figure }, por simulación
render-figure-simulated-error = { $figure } ± { $error }, por simulación
render-blank-text = (en blanco)

render-notation-given = { $subject } sabiendo que `{ $condition }`
render-clause-given = { $clause } sabiendo que `{ $condition }`
render-chart-given = Sabiendo que { $condition }
render-sentence = { $clause }.
render-ties-tie = Empatar no es ganar
render-ties-attacker = Los empates son del atacante
render-ties-defender = Los empates son del defensor
render-ties-reroll = Los empates se vuelven a tirar
render-ties-ruled = El éxito sigue la regla del juego
render-ties-mixed = Empatar solo gana contra un objetivo fijo

render-button-edit = Editar
render-button-roll-line = Tirar { $notation }
render-button-use = Usar { $notation }
render-button-purpose = { $purpose }: { $notation }
render-button-as-typed = Tal cual
render-button-as-typed-line = Tal cual: { $notation }

render-game-parameter = { $parameter } ({ $range })
render-game-outcomes = { $result }: { $outcomes }
render-game-words = **Palabras:** { $list }
render-game-assumed = **Se supone:** { $list }
render-game-unverified = **Sin verificar:** { $list }
render-game-left-out = **No incluye:** { $list }
render-game-aliases = **Otros nombres:** { $list }
render-game-source = **Fuente:** { $source }
render-game-results = **Resultados:** { $list }
