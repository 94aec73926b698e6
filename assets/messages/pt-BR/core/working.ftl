working-equation = { $name } { $steps }
working-conclusion = { $name } { $steps } ({ $percent })
working-chance-of = P({ $event })
working-values-run = { $first } a { $last }
working-values-none = nada
working-values-many = um de { $count } valores
working-chance-win = P(vitória)
working-chance-tie = P(empate)
working-chance-lose = P(derrota)
working-chance-ruled-win = P(o atacante vence pela regra)
working-chance-ruled-defeat = P(o defensor vence pela regra)
working-chance-ruled-tie = P(segue empatado)
working-chance-ruled-no-winner = P(ambos falham)
working-chance-success = P(sucesso)
working-mean = Média

working-hit-chance = Cada dado acerta com chance p
working-miss-chance = E erra com chance q
working-other-counts = O mesmo vale para as contagens menos prováveis.
working-chance-failure = P(falha)
working-at-least-one-hit = Pelo menos um acerta, a não ser que todos errem.
working-chance-no-hits = P(nenhum acerto)
working-chance-at-least-one = P(pelo menos um)
working-counts-add = Os casos são disjuntos, então se somam.
working-failing-hits = Falha se o nº de acertos for { $values }: são menos casos.
working-succeeding-hits = Há sucesso se o nº de acertos for { $values }.
working-binomial-formula = Pela fórmula binomial, P(k) é C({ $dice },k)·p^k·q^({ $dice }−k).
working-chance-other-counts = P(demais casos: { $count })

working-deck = Cartas: { $cards }. Servem: { $hits }. Não servem: { $misses }. Compradas: { $drawn }.
working-hypergeometric-formula = Combine as que servem com as que não, e divida pelo total de mãos.
working-at-least-one-card = Pelo menos uma serve, a não ser que nenhuma sirva.
working-count-hands = Conte as mãos possíveis, todas igualmente prováveis.
working-count-ways-and-hands = Conte os casos dos dados e das cartas, todos igualmente prováveis.

working-weigh-options =
    { $low ->
        [yes] { $chance ->
            [yes] Ache a chance com cada opção de { $name } e fique com a menor.
           *[no] Ache a média com cada opção de { $name } e fique com a menor.
        }
       *[no] { $chance ->
            [yes] Ache a chance com cada opção de { $name } e fique com a maior.
           *[no] Ache a média com cada opção de { $name } e fique com a maior.
        }
    }
working-later-choices = Cada valor supõe a melhor jogada nas escolhas seguintes.
working-case = P({ $case })
working-name-is = { $name } é { $value }
working-option-worth =
    { $taken ->
        [yes] – Com { $option } (melhor)
       *[no] – Com { $option }
    }
working-weigh-cases = Pondere o melhor de cada caso pela chance dele, e some.
working-induction = A melhor jogada vem de indução retroativa, a partir do fim.
working-induction-chance = Antes de rolar, um estado vale a média dos seus destinos.
working-induction-choice = Em uma escolha, vale a sua melhor opção.
working-first-choice = Isso dá, para a primeira escolha de { $name }:
working-play-followed = As escolhas seguiram o próprio objetivo, e esta linha decorre delas.

working-condition = B é { $notation }: P(B)
working-event-and-condition = A é { $notation }: P(A e B)
working-divide-by-condition = Só contam as rolagens em B, então divida por P(B).
working-chance-given-condition = P({ $event } dado B)
working-win-given-condition = P(vitória dado B)
working-tie-given-condition = P(empate dado B)
working-lose-given-condition = P(derrota dado B)
working-each-given-first-line = Só contam as rolagens em B, então cada chance é
working-each-given-second-line = a do resultado junto com B, dividida por P(B).
working-other-results-given = O mesmo vale para os resultados menos prováveis.

working-count-ways = Conte os casos dos dados, todos igualmente prováveis.
working-ways-in-all = Casos possíveis
working-ways-succeeding = Casos favoráveis
working-ways-to-each = Casos de cada um
working-chance-from-ways = Cada chance é o seu nº de casos sobre esse total.
working-mean-from-ways = Some o resultado de todos os casos e divida.
working-succeeding-values = Há sucesso quando { $notation } dá { $values }.
working-ways-to = Casos de { $value }
working-other-results = O mesmo vale para os outros { $count } resultados.

working-event = { $letter } é { $notation }: P({ $letter })
working-not-event = não { $event }
working-not-events = não ({ $events })
working-complement = O complementar é o que falta para 1.
working-events-add = São disjuntos (nunca ocorrem juntos), então se somam.
working-at-least-one-event = Pelo menos um ocorre, a não ser que nenhum ocorra.
working-chance-none = P(nenhum)
working-already-impossible = Com a chance em 0, os eventos seguintes não a mudam.
working-events-multiply = Cada um independe dos anteriores, então se multiplicam.
working-events-depend = São dependentes: condicione cada um aos anteriores.
working-events-overlap = Eles se sobrepõem, então use inclusão e exclusão.
working-overlap-of-two = Some os dois e tire o que foi contado duas vezes.
working-overlap-of-three = Some os avulsos, tire os pares e devolva o trio.
working-singles = Avulsos
working-pairs = Pares
working-chance-given-event = P({ $event } dado { $earlier })
working-chance-given-earlier = P({ $event } dados os anteriores)

working-attacker = A é { $notation }.
working-defender = D é { $notation }.
working-attacker-compared =
    { $comparison ->
        [less] A < { $other }
        [at-most] A ≤ { $other }
        [greater] A > { $other }
        [at-least] A ≥ { $other }
        [unequal] A ≠ { $other }
       *[equal] A igual a { $other }
    }
working-add-results = Some a chance de cada resultado com { $compared }.
working-chance-attacker-is = P(A é { $value })
working-each-defence = Para cada valor k de D, tome P(D é k) · P({ $compared }).
working-term = Termo { $value }
working-other-terms = Demais termos ({ $count })
working-chance-attacker-other = P(A é algum dos demais)
working-cases-add = Os casos são disjuntos, então se somam.
working-ties-likewise = O mesmo vale para empates, com A igual a k.
working-ties-won = O empate é do atacante.
working-ties-rerolled = Empates são rerrolados: divida por P(vitória ou derrota).

working-rerolled-endlessly = O dado é rerrolado enquanto mostrar { $values }.
working-rerolled-once = O dado é rerrolado uma vez se mostrar { $values }.
working-succeeding-faces = Há sucesso quando o dado termina em { $values }.
working-dice-combined = Depois, as chances de { $count } desses dados foram combinadas, com exatidão.
working-chance-each-face = Para { $values }, P(face)
working-ends-on-other-side = Então termina em outra face, todas igualmente prováveis.
working-chance-reroll = P(rerrolar)
working-two-ways-to-a-face = Uma face sai na rerrolagem, ou sai de primeira e fica.
working-mean-from-faces = Some as faces de mesma chance e pondere por ela.
working-mean-of-one-die = Média de um dado

working-simulated = Calcular isto passa do limite, então foi simulado.
working-samples = A linha foi rolada { $samples } vezes, e os resultados, contados.
working-sampling-error = Em 99 de 100 vezes, uma chance assim erra no máximo { $points } p.p.
working-no-dice = Este resultado não depende de dados, então é certo.
working-loop = Não há cálculo curto para um loop.
working-loop-method = Os estados formam uma cadeia, com chances a cada passo.
working-cards = Não há cálculo curto para estas cartas.
working-cards-method = Face a face, foram contados os modos de escolher as cartas de cada uma.
working-explosion = Não há cálculo curto para explosões sem limite.
working-explosion-method = As chances vêm da série infinita de cada dado explosivo.
working-pool = Não há cálculo curto para esta parada.
working-pool-method = As rolagens foram agrupadas por faces, não uma a uma.
working-arithmetic = Não há cálculo curto para esta linha.
working-arithmetic-method = As chances das partes foram combinadas (somas, por convolução).
working-divided-by-condition = Depois, as chances foram divididas pela da condição.
working-exact = O resultado é exato.
working-exact-with-unlisted = Cada valor é exato. Resultados muito raros ficam de fora.
working-bounded = Não é exato, mas cada chance erra até 1 em um bilhão.
working-result = { $name }: { $figure }
