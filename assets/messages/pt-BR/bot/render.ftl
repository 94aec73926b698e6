render-figure-fraction = { $figure } ({ $fraction })
render-figure-simulated = { $figure }, por simulação
render-figure-simulated-error = { $figure } ± { $error }, por simulação
render-blank-text = (em branco)

render-notation-given = { $subject } sabendo que `{ $condition }`
render-clause-given = { $clause } sabendo que `{ $condition }`
render-chart-given = Sabendo que { $condition }
render-sentence = { $clause }.
render-ties-tie = Empate não é vitória
render-ties-attacker = O empate é do atacante
render-ties-defender = O empate é do defensor
render-ties-reroll = Empates são rerrolados
render-ties-ruled = O sucesso segue a regra do jogo
render-ties-mixed = Empate só vence contra alvo fixo

render-button-edit = Editar
render-button-roll-line = Rolar { $notation }
render-button-use = Usar { $notation }
render-button-purpose = { $purpose }: { $notation }
render-button-as-typed = Como digitei
render-button-as-typed-line = Como digitei: { $notation }

render-game-parameter = { $parameter } ({ $range })
render-game-outcomes = { $result }: { $outcomes }
render-game-words = **Palavras:** { $list }
render-game-assumed = **Premissas:** { $list }
render-game-unverified = **Não conferido:** { $list }
render-game-left-out = **De fora:** { $list }
render-game-aliases = **Outros nomes:** { $list }
render-game-source = **Fonte:** { $source }
render-game-results = **Resultados:** { $list }
