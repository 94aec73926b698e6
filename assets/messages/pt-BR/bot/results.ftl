result-read-as = Lido como: { $words }
result-read-as-notation = Lido como `{ $notation }`: { $words }
result-hits =
    { $count ->
        [1] { $count } sucesso
       *[other] { $count } sucessos
    }
result-success = Sucesso
result-failure = Falha
result-truth-as-number = Sucesso vale 1, e falha, 0.
result-half = (metade **{ $half }**)
result-natural-hit = **mas 20 natural acerta**
result-natural-miss = **mas 1 natural erra**
result-attempts =
    { $count ->
        [1] A condição se cumpriu em { $count } rolagem.
       *[other] A condição se cumpriu em { $count } rolagens.
    }
result-did-not-happen = Sem { $name }

result-wins-by = { $name } vence por { $margin }
result-wins-tie = { $name } vence no desempate
result-wins-tie-on = { $name } vence no desempate por { $tie_break }
result-wins-by-failure = { $name } vence, pois { $other } falhou
result-though-both-fail = { $wins }, embora ambos tenham falhado
result-both-fail = Ambos falharam, e ninguém vence
result-tie-both-fail = Empate, e ambos falharam
result-tie = Empate
result-tie-rerolled = Empate, rolando de novo
result-scores = ({ $left } a { $right })
result-side = { $name }: `{ $notation }`
result-sides = { $attacker } vs { $defender }

result-repeat-number = { $number }.
result-repeats-total = Total **{ $total }**
result-repeats-hits = Total de sucessos **{ $total }**
result-repeats-named-total = Total de { $name } **{ $total }**
result-repeats-succeeded = **{ $count } de { $rolls }** com sucesso
result-repeats-with-naturals = { $summary }, ou **{ $count }** contando 20 e 1 naturais
result-repeats-named = { $name }: **{ $count } de { $rolls }**
result-repeats-won = { $name } venceu **{ $count } de { $rolls }**
result-tally = { $text } **×{ $count }**

result-luck-chance = { $share } de chance de { $name }
result-luck-success = { $share } de chance de sucesso
result-luck-middling = na média
result-luck-top = entre os { $share } mais altos
result-luck-bottom = entre os { $share } mais baixos

result-natural = { $face } natural
result-blank-face = em branco
result-hand-total = total { $total }
result-more-dice =
    { $count ->
        [1] e mais { $count } dado
       *[other] e mais { $count } dados
    }
result-more-rolls =
    { $count ->
        [1] e mais { $count } rolagem
       *[other] e mais { $count } rolagens
    }
result-loop-steps =
    { $count ->
        [1] { $count } passo
       *[other] { $count } passos
    }
