note-alternative = Para { $purpose }, escreva `{ $spelling }`.
note-counts-dice = `{ $written }` conta dados.
note-names-exploding-faces = `{ $written }` diz quais faces explodem.
note-given-in-label = `{ $written }` faz parte do rótulo. Para virar condição, ponha antes do `#`.
note-compares-total = `{ $written }` compara o total.
note-rerolls-once = `{ $written }` rerrola uma vez.
note-explodes = `{ $written }` explode.
note-explodes-endlessly = `{ $written }` explode sem limite.
note-strict-sign = `{ $written }` não inclui o alvo, pois o sinal não está colado nos dados.
note-only-highlights = `{ $written }` é um total: `cs` e `cf` só marcam dados. Para contar, tire-os, como em `5d10>6`.
note-mark-explodes = `{ $written }` explode quando está colado nos dados.
note-negative-argument = `{ $written }` passa { $number } a `{ $name }` como `{ $parameter }`.
note-compares-first-result = `{ $written }` só compara o primeiro resultado com esse número.
note-fixed-target = `{ $written }` é um alvo a alcançar.
note-macro-in-label = `{ $written }` é só um rótulo aqui. Para rolar isso, escreva `+ { $written }` ou `; { $written }`.
note-idle-choice = A escolha `{ $name }` é feita para o primeiro item, que não a usa, então fica com a primeira opção. Ponha primeiro o item que a usa.
note-absent-symbol = Nenhum dado aqui tem o símbolo `"{ $symbol }"`.

note-changes-result = `{ $written }` muda o resultado, depois da rolagem.
note-game-margin = `{ $written }` compara o resultado com um número.
note-opposed-no-verdict = `{ $written }` é uma rolagem resistida: compara-se o resultado, não se ela alcança o alvo.
note-game-argument = `{ $written }` passa { $number } como `{ $parameter }`.
note-game-refuses = `{ $written }` é só um rótulo. { $reason }.
note-game-move = `{ $written }` é só um rótulo. Role primeiro e depois aperte { $button }.
note-part-of-label = `{ $written }` faz parte do rótulo.
note-label-changes-nothing = `{ $written }` é só um rótulo e não muda nada.
note-game-not-applied = `{ $written }` não segue nenhuma regra de `{ $game }`.
note-result-in-label = `{ $written }` é só um rótulo.
note-game-only-label = `{ $written }` é só um rótulo aqui e não rola `{ $game }`.
note-nickname = `{ $written }` é o jogo `{ $game }`.
note-two-readings = `{ $written }` tem duas leituras.
note-read-as-rule = `{ $written }` vale como regra.
note-argument-rolled-once = `{ $written }` é rolado uma vez, e esse número vale para todas.

note-doubles-one-face = `{ $written }` só dobra a face { $face }.

note-advantage-cancels = `{ $written }` e seu oposto se anulam, então só um d20 é rolado.

note-repeats-number = `{ $written }` soma o número { $each }, `{ $times }` vezes.
note-has-sides = `{ $written }` tem { $sides } lados.
note-rolls-for-sides = `{ $written }` rola primeiro o número de lados.
note-adds-to-total = `{ $written }` soma { $number } ao total.
note-only-a-tag = Em `{ $written }`, `[{ $tag }]` é só uma etiqueta.
note-only-label = `{ $written }` é só um rótulo.

note-avrae-lone-equals = `{ $written }` compara, mas no Avrae é um comentário.
note-avrae-both-ends = `{ $written }` mantém as duas pontas, mesmo quando empatam e o Avrae manteria menos dados.
note-foundry-rolls-after-count = `{ $written }` rola dados que também são contados. O Foundry só conta os que vêm antes da contagem.
note-foundry-counts-after-clamp = `{ $written }` conta os dados depois do `min` ou `max`. O Foundry os conta como caíram.
note-foundry-sort-failures = `{ $written }` ordena, e o `f` tira um por dado. O `sf` do Foundry tira a face do dado.
note-foundry-deducts-misses = `{ $written }` tira um por falha.
note-foundry-ones-negative = `{ $written }` soma os dados, com cada 1 valendo −1.
note-foundry-limit = `{ $written }` usa { $most } como limite, como no Foundry.
note-foundry-remainder = `{ $written }` nunca dá negativo, mas no Foundry pode dar.
note-rounds-at-end = `{ $written }` arredonda para baixo a cada passo, mas o { $dialect } só descarta a fração no fim.
note-keeps-fraction = `{ $written }` arredonda para baixo a cada passo, mas o { $dialect } mantém a fração.
note-roll20-divides = `{ $written }` divide, pois vem um número depois.
note-roll20-one-total = `{ $written }` é um total só aqui, mas o Roll20 pode olhar cada dado.
note-roll20-order = `{ $written }` rerrola e explode na ordem escrita, mas o Roll20 faz as duas coisas a cada dado que cai.
note-roll20-not-equal = `{ $written }` pergunta se o total é diferente de { $face }.
note-roll20-compares-total = `{ $written }` compara o total, mas o Roll20 testa cada dado.

note-maiden-left-to-right = `{ $written }` é calculado da esquerda para a direita.
note-maiden-not-private = `{ $written }` não esconde a rolagem aqui: use a opção `secret`.
note-maiden-one-roll = `{ $written }` é uma só rolagem de { $times } dados.
note-maiden-mark-explodes = `{ $written }` explode aqui, mas não no Dice Maiden.
note-maiden-signed-die = `{ $written }` é um dado comum com sinal: a vantagem tem que abrir a rolagem.
note-maiden-game-as-modifier = `{ $written }` é um modificador aqui, mas o Dice Maiden lê o nome de um jogo.
note-maiden-alias =
    { $difference ->
        [critical-injury] `{ $written }` não rola o Ferimento Crítico que dois 6 causam.
        [no-target] `{ $written }` não tem número-alvo, então só soma os d20. Para ter sucessos, escreva `modiphius 12`, com o seu número.
        [only-damage] `{ $written }` dá o dano. Não tem número-alvo para os d20, que o Dice Maiden soma como sucessos.
        [marvel-die] `{ $written }` pode rerrolar o dado Marvel e tirar M, que o Dice Maiden conta como 1.
        [level-beaten] `{ $written }` dá o nível que o d20 supera, mas o Dice Maiden dá o d20.
        [wild-one] `{ $written }` perde um sucesso com 1 no dado selvagem, como diz o manual do Dice Maiden, embora ele não role assim.
        [adds-bonus] `{ $written }` soma o bônus, que o Dice Maiden ignora.
        [all-body] `{ $written }` multiplica todo o BODY, como diz o manual do Dice Maiden, embora ele não role assim.
        [from-zero] `{ $written }` rola de 00 a 99, como no jogo, mas o Dice Maiden rola de 1 a 100.
        [degrees] `{ $written }` dá graus de sucesso contra 10, e de falha abaixo de 0.
        [total] `{ $written }` dá o total, como diz o manual do Dice Maiden, embora ele não role assim.
       *[no-verdict] `{ $written }` dá o total, sem veredito.
    }
note-maiden-changes-result = `{ $written }` muda o resultado, ao contrário do Dice Maiden.
note-maiden-no-botches = `{ $written }` não mostra falhas críticas aqui.
note-maiden-implodes-count = `{ $written }` não afeta uma contagem.
note-maiden-cancel-without-failures = `{ $written }` não faz nada sem `f`.
note-maiden-cancel-first = `{ $written }` anula os 1, mas o Dice Maiden ignora isso antes de `f`.
note-maiden-nearest-dice = `{ $written }` vale para os dados logo antes, mas o Dice Maiden aplica aos primeiros.
note-maiden-separate-counts = `{ $written }` conta cada grupo de dados pela própria regra, ao contrário do Dice Maiden.
note-maiden-arithmetic-on-count = `{ $written }` faz a conta sobre a contagem, ao contrário do Dice Maiden.
note-maiden-every-number = `{ $written }` usa todos os números antes dos dados, mas o Dice Maiden só usa o primeiro.
note-maiden-times-zero = `{ $written }` multiplica por 0, o que o Dice Maiden ignora.
note-maiden-rounds-down = `{ $written }` arredonda para baixo até nos negativos, mas o Dice Maiden arredonda em direção a 0.
note-maiden-only-label =
    { $offered ->
        [yes] `{ $written }` é só um rótulo aqui.
       *[no] `{ $written }` é só um rótulo aqui, ao contrário do Dice Maiden.
    }
note-maiden-arithmetic =
    { $offered ->
        [yes] `{ $written }` é uma conta aqui.
       *[no] `{ $written }` é uma conta aqui, ao contrário do Dice Maiden.
    }
note-maiden-negative-roll =
    { $offered ->
        [yes] `{ $written }` é uma rolagem negativa aqui.
       *[no] `{ $written }` é uma rolagem negativa aqui, ao contrário do Dice Maiden.
    }
note-maiden-plain-roll =
    { $offered ->
        [yes] `{ $written }` é uma rolagem comum aqui.
       *[no] `{ $written }` é uma rolagem comum aqui, ao contrário do Dice Maiden.
    }
note-explodes-dice = `{ $written }` explode os dados.
note-maiden-rule-in-label = `{ $written }` é só um rótulo aqui, embora o Dice Maiden tenha essa regra.

note-added = `{ $written }` entra na soma.
note-leaves-out = `{ $written }` não inclui { $number }.
note-any-die = `{ $written }` pergunta se sai em algum dado.
note-exactly = `{ $written }` pede exatamente { $number }.
note-counts-fives = `{ $written }` conta as faces 5 e 6.
note-at-least = `{ $written }` pede pelo menos { $number }.
note-includes = `{ $written }` inclui { $number }.
note-counts-fives-on-d6s = `{ $written }` conta as faces 5 e 6 em dados d6.
note-rolls-d10s = `{ $written }` rola dados d10.
note-adds-d6s = `{ $written }` soma dados d6.
note-adds-rolls = `{ $written }` soma as rolagens.
note-starts-another-roll = `{ $written }` começa outra rolagem.
note-read-as = `{ $written }` vale como `{ $notation }`.
note-roll-under = `{ $written }` é o limite: o teste passa com esse valor ou menos.
note-number-of-dice = `{ $written }` é o número de dados.
note-only-part-of-label = `{ $written }` é só parte do rótulo.
note-rolls-times = `{ $written }` rola { $times } vezes.
note-about-one-term = `{ $written }` vale só para `{ $dice }`.
note-about-each-die = `{ $written }` vale para cada dado.
note-counts-eights = `{ $written }` conta as faces de 8 para cima.
note-no-dice = `{ $written }` é só um número, então nenhum dado é rolado.
note-rolled-once = `{ $written }` é rolado uma vez.
note-unused-number = `{ $written }` não usa o { $number } do rótulo.
note-game-in-label = `{ $written }` não segue as regras de `{ $game }`. Para usá-las, comece com `{ $game }`.
note-adds-dice-up = `{ $written }` soma os dados.
note-needs-or-more = `{ $written }` precisa de { $target } ou mais.
note-divides = `{ $written }` divide.
note-decimal-point = O ponto de `{ $written }` vale como vírgula decimal.
note-no-crit-dice = `{ $written }` não tem dados extras de crítico.
note-not-doubled = `{ $written }` não é dobrado.
note-only-truth = `{ $written }` é só verdadeiro ou falso.
note-label-not-question = `{ $written }` é só um rótulo e não entra na pergunta.
note-each-try-alone = `{ $written }` trata cada tentativa em separado.
note-last-term = `{ $written }` pega só o último termo.
note-leaves-out-tie = `{ $written }` não inclui o empate.
note-roll-of-game = `{ $written }` é uma rolagem de `{ $game }`.
note-roll-under-d100 = `{ $written }` é o limite: o teste passa com esse valor ou menos em um d100.
note-rolls-d6s = `{ $written }` rola dados d6.
note-added-to-d20 = `{ $written }` é somado a um d20.
note-adds-to-target = `{ $written }` muda o alvo.
note-bonus-once = `{ $written }` soma o bônus uma vez.
note-rerolls-endlessly = `{ $written }` rerrola até não sobrar nenhum.
note-ones-ignored = `{ $written }` conta dados, e tirar 1 não cancela nenhum sucesso.
note-asks-question = `{ $written }` pergunta se isso sai.
note-sanity-lost = `{ $written }` é a sanidade perdida no sucesso e na falha.
note-range = `{ $written }` sorteia um número nesse intervalo.
note-opponent-bonus = `{ $written }` é somado à sua própria rolagem.
note-coin-as-die = `{ $written }` é um 1 em um d2.
note-counts-totals = `{ $written }` olha o total de cada rolagem, não os dados.
note-that-many-cards = `{ $written }` quer dizer essa quantidade ou mais.
note-only-that-hand = `{ $written }` não inclui mãos melhores.
note-draws-no-cards = `{ $written }` não compra cartas. Para isso, escreva algo como `{ $example }`.
note-decides-nothing = `{ $written }` não decide nada. Para ver a melhor jogada, escreva as opções com `choose`, como em `{ $example }`.
