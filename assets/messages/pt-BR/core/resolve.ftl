resolve-nesting-limit = Com as chamadas expandidas, uma linha pode ter até 64 níveis.
resolve-name-inner-parts = Dê nome às partes internas com `let`.
resolve-too-much-to-read = Com as chamadas expandidas, esta linha fica grande demais para ler.
resolve-call-fewer-times = Faça menos chamadas, ou use `repeat` ou `loop`.
resolve-too-many-parts = Com as chamadas expandidas, uma linha pode ter até 20.000 partes.
resolve-too-deep = Com as chamadas expandidas, uma linha pode ter até 1.500 passos que dependem um do outro.
resolve-too-deep-hint = Use um `loop` para repetir um passo, ou divida em dois comandos.
resolve-too-nested = Com as chamadas expandidas, uma linha pode ter até 256 partes uma dentro da outra.
resolve-second-given = Com as macros expandidas, uma linha só pode ter um `given`.
resolve-split-line = Divida em dois comandos.
resolve-too-many-items = Com as macros expandidas, uma linha pode ter até 20 itens.
resolve-too-many-repeats = Com as macros expandidas, um item pode ser repetido até 100 vezes.
resolve-too-many-repeats-hint = Repita menos vezes.
resolve-given-without-name = `given` precisa usar um nome de `let`: dados escritos de novo são rolados de novo.
resolve-given-without-name-hint = Dê nome à rolagem antes, como em `let a = 3d6; a given a > 10`.
resolve-macro-item-label = { $outer }: { $own }

resolve-negative-dice = Isto pode pedir { $number } dados.
resolve-negative-dice-hint = O número de dados não pode ser negativo. Escreva `max(0, …)` para parar em zero.
resolve-overflow = Isto pode dar um número grande demais.
resolve-overflow-hint = Os números vão até 9.223.372.036.854.775.807.
resolve-negative-power = Isto pode pedir um expoente negativo.
resolve-negative-power-hint = Mantenha o expoente em 0 ou mais, com `max(0, …)`.
resolve-division-by-zero = Isto pode dividir por zero.
resolve-division-by-zero-hint = Evite o divisor 0 com `max(1, …)` ou um `if`.
resolve-stray-decimal = Um decimal só pode multiplicar um número inteiro.
resolve-stray-decimal-hint = Escreva como `2d6*1.5`, ou divida inteiros, como em `2d6/2`.
resolve-mixed-result = Um resultado não pode misturar texto, números e símbolos.
resolve-mixed-result-hint = Use um tipo só, como em `if d20 >= 10 then "acerto" else "erro"`.
resolve-text-as-number = Texto não pode ser usado como número.
resolve-text-as-number-hint = Texto pode ser um resultado, como em `if d20 >= 10 then "acerto" else "erro"`, ou ser comparado com `==`.
resolve-game-as-pool = Um jogo dá seus resultados, não seus dados.
resolve-game-as-pool-hint = Escolha um resultado com um ponto, como em `sr5(12).glitch`, ou escreva os dados.
resolve-added-up = Estes dados já foram somados ou contados, então não há dados avulsos para consultar.
resolve-added-up-hint = Junte-os com `pool`, como em `pool(2d6, 1d8)`, e conte com `count`.
resolve-symbols-no-total = Dados de símbolos não têm total nem ordem.
resolve-symbols-no-total-hint = Conte um símbolo, como em `count(p, "acerto")`.

resolve-crit-already-rolled = `{ $name }` já foi rolado, então `crit` não pode dobrar seus dados.
resolve-crit-already-rolled-hint = Ponha os próprios dados nos parênteses, como em `crit(2d6+3)`.
resolve-crit-of-game = `crit` não pode dobrar os dados do jogo `{ $game }`.
resolve-crit-of-game-hint = Dê mais dados ao jogo, ou escreva os dados, como em `crit(2d6+3)`.
resolve-advantage-without-d20 = A vantagem precisa de um `1d20`, e esta rolagem não tem nenhum.
resolve-advantage-without-d20-hint = Tire a palavra, ou role duas vezes, como em `max(dano, dano)`.

resolve-dice-as-rank = O segundo argumento diz quantos dados, ou qual, então não pode ser uma rolagem.
resolve-dice-as-rank-hint = Escreva `max(d6, d8)` para o maior de dois, ou `highest(pool(2d6, 1d8), 2)` para dados variados.
resolve-symbols-against-numbers = Símbolos nunca são iguais a números.
resolve-symbols-against-numbers-hint = Use o mesmo tipo de dado nos dois lados.
resolve-symbols-modifier-hint = Rerrole ou exploda com um símbolo, como em `ro""` ou `!"crit"`.
resolve-symbol-test-on-numbers = Estes dados mostram números, não símbolos.
resolve-symbol-test-on-numbers-hint = Teste um número, como em `>=5`.
resolve-number-test-on-symbols = Estes dados mostram símbolos, não números.
resolve-number-test-on-symbols-hint = Teste um símbolo por vez, como em `count(p, "acerto")`.
resolve-highlight-not-fixed = `cs` e `cf` só marcam dados, e precisam de um número fixo.
resolve-highlight-not-fixed-hint = Para contar dados, escreva assim: `count(8d10, >=t)`.
resolve-mixed-pool = Uma parada não pode ter símbolos e números juntos.
resolve-mixed-pool-hint = Separe em duas paradas.
resolve-idle-test = Nenhuma face deste dado passa no teste, então ele não faria nada.
resolve-idle-test-symbol-hint = Confira a grafia do símbolo.
resolve-idle-test-hint =
    { $strict ->
        [yes] As faces vão de { $lowest } a { $highest }; `<` e `>` não incluem o número.
       *[no] As faces vão de { $lowest } a { $highest }.
    }
resolve-reroll-on-group = Rerrolagens e explosões só valem para dados, não para um grupo.
resolve-reroll-on-group-hint = Ponha o modificador em cada termo, como em `{"{"}1d8!, 1d6!{"}"}`.
resolve-reroll-after-filter = Esta rerrolagem ou explosão não pode vir depois de `k` ou `p` com um teste.
resolve-reroll-after-filter-hint = Ponha antes deles, como em `4d6e6p1`.
resolve-reordered-faces = Duas faces aqui têm as mesmas palavras em outra ordem.
resolve-reordered-faces-hint = Mude uma palavra em uma delas.
resolve-no-such-face = Nenhuma face diz `"{ $written }"`.
resolve-no-such-face-hint = Escreva a face inteira, ou procure uma palavra dela com `count`.

resolve-symbols-lost-hint = Contas, `mi`, `ma`, `!!` e a maioria das funções só guardam os números. Consulte os próprios dados ou cartas, como em `count(p, "ace")`.
resolve-mixed-range = Um intervalo de faces com símbolos precisa de extremos fixos.
resolve-mixed-range-hint = Escreva assim: `d{"{"}1..5, 6 "crit"{"}"}`.
resolve-mixed-range-copies = Em um dado com símbolos, as cópias de um intervalo devem ser um número ou um nome.
resolve-mixed-range-copies-hint = Calcule antes com `let`.
resolve-too-many-mixed-faces = Um dado ou baralho com números e símbolos pode listar até 1.000 faces.
resolve-too-many-mixed-faces-hint = Use intervalos menores, e indique cópias com dois-pontos, como em `0:500`.
resolve-mixed-trigger = Estas faces são calculadas, então a rerrolagem ou explosão precisa dizer para quais vale.
resolve-mixed-trigger-hint = Dê um teste a ela, como em `ro1` ou `!"crit"`.
resolve-mixed-against-text = Só um dado ou uma carta pode ser comparado com um símbolo, e o símbolo tem que estar escrito.
resolve-mixed-against-text-hint = Conte o símbolo, como em `count(p, "ace") >= 1`.
resolve-deck-as-number-hint = Escreva assim: `draw(1, k)`. `size(k)` e `count(k, "ace")` dizem o que resta.
resolve-not-a-deck = `draw` precisa de um baralho de onde comprar.
resolve-not-a-deck-hint = Escreva como `draw(5, cards)` ou `draw(7, {"{"}1:24, 0:36{"}"})`, ou dê nome a um com `let k = deck{"{"}1..6{"}"}`.

resolve-loop-total-as-pool = `{ $name }` guarda só o total dos dados.
resolve-loop-total-as-pool-hint = Para guardar os dados, comece com `pool { $name } = …`.
resolve-no-such-loop-name = Este loop não tem o nome `{ $name }`.
resolve-no-such-loop-name-hint = Os nomes dele são { $names }.
resolve-choice-misplaced = Uma escolha deve ser o valor inteiro de um `let`, no começo da linha ou do passo de um loop, para ficar claro o que ela sabe.
resolve-choice-misplaced-hint = Dê nome a ela antes, como em `let x = choose(0, 1); 1d4 + x`.
resolve-choice-in-inner-loop = Um loop com escolhas deve ser um item inteiro, ou o valor inteiro de um `let` da linha.
resolve-choice-in-inner-loop-hint = Dê nome ao loop antes, como em `let t = loop … then n; t + 1`.
resolve-choice-in-macro = `{ $name }` faz escolhas, então não pode ser parte de outra coisa.
resolve-choice-in-macro-hint = Use-o como item inteiro, como em `{ $call }; 1d6`, ou ponha o resto dentro dele.
resolve-choice-with-dice = As opções de uma escolha não podem rolar dados.
resolve-choice-with-dice-hint = Escolha primeiro e role depois, como em `let grande = choose(0, 1); if grande then 1d12 else 2d6`.
resolve-choice-with-given = Uma linha não pode ter escolha e `given` juntos, pois a escolha mudaria a condição.
resolve-choice-with-given-hint = Tire o `given` e escreva o valor conhecido no `let` dele.
resolve-choice-for-text = Uma escolha precisa de um objetivo que possa ser maior ou menor, e isto é um texto.
resolve-choice-for-text-hint = Use um número, ou compare com o texto que você quer, como em `… == "vitória"`.

resolve-unknown-name = `{ $name }` não é um nome conhecido aqui.
resolve-call-form-hint = Escreva assim: `{ $call }`.
resolve-no-such-parameter = `{ $function }` não tem o parâmetro `{ $name }`.
resolve-named-argument-first = Argumentos com nome devem vir por último.
resolve-too-many-arguments = `{ $function }` tem argumentos demais.
resolve-argument-twice = `{ $name }` aparece duas vezes.
resolve-missing-argument = `{ $function }` precisa de um valor para `{ $name }`.

resolve-result-needs-argument = O resultado `{ $name }` precisa de `{ $parameter }`.
resolve-result-needs-argument-hint = Inclua na chamada, como em `{ $parameter }: 2`.
resolve-roll-replaces = `{ $roll }` substitui `{ $part }`.
resolve-roll-replaces-hint = Informe só um dos dois.
resolve-game-in-roll = `{ $name }` recebe dados e não pode chamar um jogo.
resolve-game-in-roll-hint = Escreva os dados, como em `2d6+4`.
resolve-impossible-text = `{ $name }` nunca é `"{ $text }"`.
resolve-impossible-text-hint = Os valores possíveis são { $texts }.
resolve-dot-without-game = Só um jogo ou um loop tem resultados para escolher, como `.{ $name }`.
resolve-dot-without-game-hint = Escreva como `sr5(12).glitch`, ou `let r = sr5(12); r.glitch`.
resolve-no-such-result = `{ $game }` não tem o resultado `{ $name }`.
resolve-no-such-result-hint = Os resultados são { $results }.

resolve-too-many-macro-terms = Macros que chamam umas às outras podem ter até 1.000 termos ao todo.
resolve-too-many-macro-terms-hint = Chame-as lado a lado, ou encurte-as.
resolve-macro-calls-itself = `{ $name }` não pode chamar a si mesma.
resolve-macro-calls-itself-hint = Dê outro nome a ela, ou use um `loop` para repetir um passo. Para um rótulo, ponha `#` antes.
resolve-macro-cycle = `{ $name }` chamaria a si mesma, por meio de { $others }.
resolve-macro-not-one-value = `{ $name }` tem várias rolagens ou um `given`, então não é um valor único.
resolve-macro-not-one-value-hint = Use-o como item inteiro, como em `{ $call }; 1d6`, ou salve cada rolagem com um nome próprio.
resolve-missing-macro = Ela usa a macro `{ $name }`, que não existe aqui.
resolve-missing-game = Ela usa o jogo `{ $name }`, que não existe aqui.
resolve-macro-bad-names = Os nomes dela devem ser palavras únicas em minúsculas.
resolve-macro-bad-text = O texto dela deve ter de 1 a 1.000 caracteres e conter tudo o que ela chama.
resolve-macro-named-as-game = `{ $name }` é o nome de um jogo, { $title }.
resolve-macro-named-as-game-hint = Escolha outro, como `meu_{ $name }`.

resolve-reading-from = { $reading } (de { $call })
resolve-reading-where = { $reading }, em que { $definitions }
resolve-reading-definition = { $name } é { $reading }
resolve-reading-macro = { $name } é ({ $reading }, em que { $definitions })
resolve-reading-given = { $reading }, sabendo que { $condition }
resolve-reading-separator = { "; " }

resolve-result-symbols = O resultado `{ $name }` é uma parada de dados de símbolos. Conte um símbolo em vez disso.
resolve-result-order-unknown-text = O resultado `{ $name }` lista “{ $text }” em `order`, mas o script não tem esse texto.
resolve-result-order-not-text = O resultado `{ $name }` não é texto, então não tem `order`.
resolve-result-in-vs-not-truth = O resultado `{ $name }` não é verdadeiro ou falso, então não pode ser `in_vs`.
resolve-result-verdict-not-truth = O resultado `{ $name }` não é verdadeiro ou falso, então não pode ser o `verdict`.
resolve-result-order-incomplete = O resultado `{ $name }` pode ser “{ $text }”, que falta em `order`.
resolve-dice-in-description = Isto só descreve uma rolagem, então não pode rolar dados.
resolve-dice-in-description-hint = Role os dados no script e use o nome deles aqui.
