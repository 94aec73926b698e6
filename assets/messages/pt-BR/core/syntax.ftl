syntax-no-sides = Um dado não pode ter { $sides } lados.
syntax-no-sides-hint = Dê a ele pelo menos um, como em `d6`, ou `d(max(1, n))` para um tamanho calculado.
syntax-faces-backwards = As faces `{ $first }..{ $last }` estão invertidas.
syntax-write-range = Escreva `{ $last }..{ $first }`.
syntax-too-many-sides = Um dado pode ter até 1.000.000.000 de lados.
syntax-too-many-sides-hint = Use um dado menor.
syntax-unique-repeated-face = `u` precisa de um dado com todas as faces diferentes.
syntax-unique-repeated-face-hint = Liste cada face uma vez.
syntax-unique-too-many = { $dice } dados não podem ser todos diferentes com { $sides } faces.
syntax-unique-too-many-hint = Role menos dados, ou tire o `u`.
syntax-sides-need-brackets = Um nome no lugar dos lados precisa de parênteses.
syntax-sides-need-brackets-hint = Escreva `{ $count }d({ $word })`.
syntax-wanted-sides = o número de lados
syntax-sides-form = Escreva como `4d6`, ou `2d(n)` para um nome.
syntax-no-faces = Um dado precisa de pelo menos uma face.
syntax-mixed-faces = Se uma face tem número, todas precisam ter.
syntax-mixed-faces-hint = Ponha um número antes dos símbolos, como em `d{"{"}1, 2, 0 "caveira"{"}"}`.
syntax-faces-form = Escreva como `d{"{"}1,1,2{"}"}` ou `d{"{"}"acerto", ""{"}"}`.

syntax-endless-reroll = Todas as faces deste dado são rerroladas, então a rolagem nunca acabaria.
syntax-endless-explosion = Todas as faces deste dado explodem, então a rolagem nunca acabaria.
syntax-endless-hint = Deixe pelo menos uma face fora do teste, ou use `{ $once }` para fazer isso uma vez só.
syntax-wanted-number = um número
syntax-test-form = Escreva o teste como `>=5`, `>=t` ou `>=(1d6)`.
syntax-one-symbol = Um teste é sobre um símbolo só.
syntax-one-symbol-hint = Conte cada símbolo em separado e some as contagens.
syntax-decimal-face = Dados mostram números inteiros.
syntax-decimal-face-hint = Tire a parte decimal.
syntax-double-without-count = `ds` conta dados em dobro, e não há contagem aqui.
syntax-double-without-count-hint = Diga também o que é sucesso, como em `7d10cs>=7ds10`. Para um rótulo, ponha `#` antes.
syntax-failure-without-count = `f` desconta dados de uma contagem, e não há contagem aqui.
syntax-failure-without-count-hint = Diga também o que é sucesso, como em `{ $example }`.
syntax-not-a-modifier = `{ $piece }` não é um modificador.
syntax-modifier-needs-number = Falta um número, como em `{ $letters }3`.
syntax-common-modifiers = Os mais comuns são `kh`, `kl`, `ro`, `!` e `cs`. Para um rótulo, ponha um espaço antes.
syntax-deduction-without-count = `df` desconta dados de uma contagem, e não há contagem de sucessos antes dele.
syntax-deduction-without-count-hint = Diga antes o que é sucesso, como em `6d10cs>=6df1`.
syntax-repeated-test = Estes dados já têm um teste desse tipo.
syntax-repeated-test-hint = Para contar uma face em dobro, use `ds`, como em `8d10cs>=7ds10`.
syntax-unique-on-group = `u` só vale para dados, não para um grupo.
syntax-unique-on-group-hint = Ponha logo depois de dados do mesmo tamanho, como em `3d12u`.
syntax-unique-with-test = `u` não aceita teste aqui: todos os dados saem diferentes.
syntax-unique-with-test-hint = Para contar esses dados, escreva assim: `count(3d12u, >7)`.
syntax-unique-too-late = `u` só vale para o primeiro lance, então vem antes deste modificador.
syntax-two-readings = `{ $written }` tem duas leituras possíveis.
syntax-subtract-afterwards = Para subtrair depois, escreva `{ $fix }`.
syntax-name-becomes-label = `{ $word }` viraria um rótulo aqui.
syntax-name-becomes-label-hint = Ponha o nome entre parênteses, como em `{ $letters }({ $word })`. Para um rótulo, ponha `#` antes.
syntax-drops-too-many = `d{ $number }` aqui descartaria { $number } dados.
syntax-drops-too-many-hint = Para somar um dado, escreva `{ $pool } + d{ $number }`. Para descartar, `dl{ $number }`.
syntax-several-readings = `{ $written }` tem mais de uma leitura possível.
syntax-no-exploding-face = `{ $written }` não indica nenhuma face para explodir.
syntax-count-or-total-hint = Escreva `{ $count }` para contar dados, ou `{ $total }` para comparar o total.
syntax-list-exploding-faces = Para dizer quais faces explodem, liste-as: `{ $faces }`.
syntax-count-or-total = Isto pode contar dados ou comparar o total.

syntax-spelling-case = A grafia `{ $text }` deve estar em minúsculas, exceto `N` e depois `M`, que representam números, ou um `DICE`, que representa uma rolagem.
syntax-spelling-spaces = A grafia `{ $text }` está vazia ou tem um espaço a mais.
syntax-spelling-punctuation = A grafia `{ $text }` não pode ter `;`, `#`, vírgula nem crase.
syntax-spelling-only-numbers = A grafia `{ $text }` precisa de algo além de números.
syntax-meaning-unknown-parameter = O significado `{ $text }` cita `{ $name }`, que não é um parâmetro.
syntax-meaning-not-truth = O significado `{ $text }` deve dar `true` ou `false`.
syntax-meaning-missing-number = O significado `{ $text }` usa `{ $value }`, que falta em uma grafia.
syntax-meaning-not-number = O significado `{ $text }` deve dar um número, `N` ou `M`, como em `limit: N`.
syntax-meaning-unnamed = O significado `{ $text }` deve citar o parâmetro que ele muda.
syntax-meaning-out-of-range = O significado `{ $text }` está fora do intervalo do parâmetro.

syntax-sweep-in-macro = Uma macro não pode ter varredura.
syntax-sweep-in-macro-hint = Faça de `{ $name }` um parâmetro e varra na chamada, como em `minha_macro({ $name }) for { $name } in 1..10`.
syntax-expected = Aqui deveria vir { $wanted }, mas veio { $found }.
syntax-stops-early = A linha acaba onde deveria vir { $wanted }.
syntax-close-bracket = Feche com `{ $bracket }`.
syntax-too-deep = Uma linha pode ter até 64 níveis.
syntax-too-deep-hint = Tire alguns parênteses, ou dê nome às partes internas com `let`.
syntax-number-too-large = Este número é grande demais.
syntax-number-too-large-hint = Os números vão até 9.223.372.036.854.775.807.
syntax-found-backtick = uma crase
syntax-found-invisible = o caractere invisível U+{ $code }
syntax-swept-and-set = `{ $name }` está na varredura, então não pode ser definido aqui também.
syntax-swept-and-set-hint = Tire este `let`, ou use outro nome.
syntax-second-given = Uma linha só pode ter um `given`.
syntax-second-given-hint = Junte as condições com `and`.
syntax-too-many-items = Uma linha pode ter até 20 itens.
syntax-too-many-items-hint = Divida em dois comandos, ou repita um item com `6x`.
syntax-nothing-after-let = Diga o que calcular, como em `…; { $name }`.
syntax-type-some-dice = Digite uns dados, como `1d20+5` ou `4d6kh3`.
syntax-nothing-to-roll = Não há nada para rolar.
syntax-repeats-range = Um item pode ser repetido de 1 a 100 vezes.
syntax-repeats-range-hint = Para multiplicar, use `*`.
syntax-let-form = Escreva `let { $name } = 1d20`.
syntax-end-let = Termine cada `let` com `;`, como em `(let a = d6; a*a)`.
syntax-given-in-brackets = `given` não pode ficar entre parênteses.
syntax-given-in-brackets-hint = Ponha depois do item, como em `let a = 3d6; a given a > 10`.
syntax-too-long = Uma linha pode ter até 1.000 caracteres.
syntax-too-long-hint = Encurte, ou divida em dois comandos.
syntax-too-many-words = Essa linha tem palavras demais para virar notação.
syntax-too-many-words-hint = Divida em dois comandos, ou escreva mais dela em notação.
syntax-only-notation = Aqui só cabe notação.
syntax-three-sides = `vs` só tem dois lados.
syntax-three-sides-hint = Escreva cada disputa como um item, como em `2d6 vs 1d12; 2d6 vs 3d4`.
syntax-chained-comparison = Não dá para encadear comparações.
syntax-write = Escreva `{ $notation }`.
syntax-use-range = Use um intervalo, como em `1d6 in 2..3`, ou junte duas comparações com `and`.
syntax-membership-form = Escreva um intervalo ou conjunto, como `in 4..6` ou `in {"{"}2, 4, 6{"}"}`.
syntax-unclosed-quote = Faltou fechar as aspas deste texto.
syntax-unclosed-quote-hint = Termine com `"`.
syntax-wanted-value = um número ou dado
syntax-value-form = Escreva algo como `1d20+5`. Para um rótulo, ponha `#` antes.
syntax-if-form = Escreva assim: `if 1d20 >= 15 then 2d6 else 0`.
syntax-loop-form = Escreva assim: `loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n`.
syntax-wanted-name = um nome
syntax-not-loop-name = `{ $name }` não é um dos nomes deste loop.
syntax-not-loop-name-hint = Dê um valor inicial depois de `loop`, como em `loop { $name } = 0`.
syntax-too-few-arguments = Faltam argumentos em `{ $name }`.
syntax-too-many-arguments = `{ $name }` tem argumentos demais.
syntax-write-like = Escreva assim: `{ $example }`.

syntax-sweep-names = Uma varredura pode variar até dois nomes.
syntax-sweep-names-hint = Fixe os outros com `let`.
syntax-range-backwards = Este intervalo está invertido.
syntax-sweep-cells = Uma varredura pode ter até 2.500 células.
syntax-sweep-cells-hint = Use um intervalo menor, ou escolha valores, como em `{"{"}10, 20, 50{"}"}`.

syntax-name-form = Um nome começa com letra, como em `let ataque = 1d20`.
syntax-reserved-name = `{ $word }` faz parte da notação, então não pode ser um nome.
syntax-reserved-name-hint = Escolha outro, como `meu_{ $name }`.
syntax-repeated-name = `{ $name }` aparece duas vezes.
syntax-repeated-name-hint = Use cada nome uma vez.
syntax-calls-itself = `{ $name }` não pode chamar a si mesma.
syntax-calls-itself-hint = Use um `loop` para repetir um passo.
syntax-needs-brackets = `{ $name }` precisa de parênteses.
syntax-say-dice = Diga quais dados, como `1d20+5`, ou salve o nome como macro.
syntax-name-a-sheet = Antes do ponto, cite um personagem ou alguém da iniciativa, com `_` no lugar do espaço, como em `goblin_3.hp`.
syntax-define-name = Escreva um número, ou defina antes com `let { $name } = 3;`. Para um rótulo, ponha `#` antes.
syntax-unknown-name = `{ $name }` não é um nome conhecido.
syntax-heading-form = Escreva uma palavra só, com os parâmetros entre parênteses, como `ataque_furtivo` ou `punir(nivel)`.
syntax-too-many-parameters = Uma macro pode ter até 10 parâmetros.
syntax-too-many-parameters-hint = Salve os números que mudam pouco como macros à parte.
syntax-wanted-end-of-name = o fim do nome
syntax-name-too-long = Um nome pode ter até 32 caracteres.
syntax-name-too-long-hint = Encurte o nome.
syntax-script-form = Comece cada linha com `let`, e ponha entre parênteses um valor que ocupe várias linhas.
syntax-let-too-long = Um `let` pode ter até 1.000 caracteres.
syntax-let-too-long-hint = Divida em vários.
syntax-not-a-name = `{ $text }` não pode ser um nome.
syntax-not-a-name-hint = Um nome começa com letra e só tem letras, algarismos e `_`.

syntax-arguments-need-brackets = Aqui os argumentos precisam de parênteses, como em `{ $call }`.
syntax-missing-argument = `{ $name }` precisa de um valor para `{ $parameter }`.
syntax-wanted-plain-number = um número simples
syntax-plain-number-form = Qualquer outra coisa precisa de parênteses, como em `sr5(12, edge: 1d6)`.
syntax-macro-parameters-only = Uma rolagem salva só aceita os próprios parâmetros.
syntax-oppose-form = Para uma rolagem resistida, ponha `vs` logo após a primeira chamada.
syntax-argument-once = Informe cada argumento uma vez, logo após a chamada.
syntax-give-text = Depois de `{ $name }`, digite { $values }.
syntax-give-number = Informe um número, como em `{ $name } 1`.
syntax-call-too-long = Essa chamada tem palavras demais.
syntax-call-too-long-hint = Escreva os argumentos entre parênteses, como em `sr5(12, limit: 5)`.

syntax-needs-d20 = `{ $word }` precisa de um `1d20`.
syntax-game-advantage = Em um jogo com vantagem, ela vem logo após a chamada, como em `dnd_check 5 adv`.
syntax-other-dice-advantage = Para outros dados, role dois e mantenha um: `2d12kh1` ou `2d12kl1`.

syntax-mark-label = Se faz parte do rótulo, ponha `#` antes do rótulo.
syntax-sweep-form = Ela vai bem no fim, com números simples: `for n in 1..30` ou `for n in {"{"}4,6,8{"}"}`.
syntax-unread-sweep = Não deu para ler esta varredura.
syntax-dice-in-label-hint = Para somar, escreva `+ { $piece }` antes do rótulo; para rolar em separado, `; { $piece }`.
syntax-dice-in-label = Os dados `{ $piece }` não seriam rolados.
syntax-label-last = Ponha o rótulo depois de toda a notação, como em `1d20+5 dc 15 reflexos`.
syntax-rule-not-applied = `{ $piece }` não se aplica a este jogo.
syntax-lost-in-label = `{ $piece }` se perderia no rótulo.
syntax-modifier-in-label-hint = O modificador vai logo após os dados, como em `2d20kh1+5`.
syntax-modifier-in-label = `{ $piece }` não tem dados para modificar aqui.
syntax-unopened-bracket = Tire isso, ou abra o par dele antes.
syntax-unclosed-tag = Feche a etiqueta com `]`, como em `2d6[fogo]`.
syntax-unexpected-comma = Separe os itens com `;`. Escreva os números sem vírgula, e decimais como `1.5`.
syntax-unexpected-bang = `!` vai logo após os dados, como em `3d6!`. Para um rótulo, use `#`.
syntax-unexpected-modifier = Modificadores vão logo após dados ou um grupo, como em `{"{"}2d6+1d8{"}"}kh2`. Para multiplicar, use `*`.
syntax-unexpected-value = Ponha antes um `+` ou outro operador, `;` para rolar em separado, ou `#` para virar rótulo.
syntax-remove-it = Tire isso.
syntax-unexpected = Não cabe { $found } aqui.

syntax-repeat-or-multiply = `{ $piece }` pode repetir a rolagem ou multiplicá-la.

syntax-unjoinable-rerolls = Não dá para juntar estas rerrolagens em um teste só.
syntax-unjoinable-rerolls-hint = Dê um número a cada `r`, como em `r1r2`.
syntax-face-or-subtract = Escreva `{ $letter }={ $digits }` para essa face, ou `{ $letter }h1{ $digits }` para subtrair depois.
syntax-avrae-one-choice = O Avrae lê `{ $written }` como uma única seleção de dados, que não tem grafia aqui.
syntax-avrae-one-choice-hint = Para aplicar um depois do outro, ponha um espaço entre eles.
syntax-foundry-limit-range = O limite de rerrolagens ou explosões pode ir de 1 a 100.
syntax-foundry-limit-too-late = Uma rerrolagem com limite deve vir logo após os dados.

syntax-maiden-private-macro = Uma macro não pode tornar a rolagem privada.
syntax-maiden-private-macro-hint = Tire isso e chame a macro com a opção `secret`.
syntax-maiden-write-secret = Aqui, escreva `{ $here }` e esconda com a opção `secret`.
syntax-maiden-write = Aqui, escreva `{ $here }`.
syntax-maiden-spelling = Essa é a grafia do Dice Maiden (o dialeto `maiden`).
syntax-maiden-repeats = `{ $alias }` já repete.
syntax-maiden-repeats-hint = Escreva só `{ $alias }`.
syntax-maiden-modifies-game = `{ $text }` não pode mudar os dados de um jogo.
syntax-maiden-modifies-game-hint = Tire isso, ou escreva os dados no lugar do jogo.
syntax-maiden-drops-all = `{ $text }` aqui descartaria todos os dados.
syntax-maiden-drops-all-hint = Para somar um dado, escreva `+ { $text }`.
syntax-maiden-divides-by-zero = Isto divide cada dado por zero.
syntax-maiden-divides-by-zero-hint = Divida por 1 ou mais.
syntax-maiden-implodes-late = `{ $text }` não pode vir depois de uma explosão seguida de rerrolagem.
syntax-maiden-implodes-late-hint = Ponha antes delas.

syntax-already-question = `{ $written }` pergunta sobre um número, e `{ $question }` já é uma pergunta.
syntax-already-question-hint = Pergunte uma coisa só, ou junte duas com `e` ou `ou`, como em `dupla ou 7 em 2d6`.
syntax-no-separate-dice = `{ $asked }` pergunta sobre dados avulsos, que `{ $dice }` não dá.
syntax-no-separate-dice-hint = Pergunte sobre dados simples, como em `dois 6 em 5d6`.
syntax-no-d20 = `{ $asked }` é sobre um d20, e não há nenhum aqui.
syntax-no-d20-hint = Diga a face, como em `pelo menos um 6 em 4d6`.
syntax-no-threshold = `{ $asked }` precisa saber quais faces são sucessos.
syntax-no-threshold-hint = Diga isso depois dos dados, como em `3 sucessos em 7d10 acertando com 8+`.
syntax-keep-or-sided = Escreva `{ $kept }` para rolar e manter, ou `{ $sided }` para dados de { $sides } lados.
syntax-no-dice-before = `{ $written }` não tem dados logo antes em que agir.
syntax-which-dice = `{ $written }` pode valer para qualquer um desses dados.
syntax-words-after-dice = Ponha logo após os dados certos, como em `4d6 descarta o menor + 2`.
syntax-question-without-dice = Essa pergunta não diz o que é rolado.
syntax-question-without-dice-hint = Inclua os dados, como em `15+ em d20+5`.
syntax-unread-question = Não deu para entender essa pergunta.
syntax-unread-question-hint = Pergunte assim: `pelo menos um 6 em 4d6`, `15+ em d20+5` ou `dupla em 2d6`.

syntax-deck-as-number = Um baralho não tem valor até você comprar dele.
syntax-deck-as-number-hint = Escreva `draw(1, { $deck })`.
syntax-unread-cards = Não deu para entender essa linha sobre cartas.
syntax-unread-cards-hint = Pergunte como `2 ases em 5 cartas` ou `flush no pôquer`, ou use `draw`, como em `{ $example }`.
syntax-unread-decision = Essa linha não diz o que cada opção rolaria.
syntax-unread-decision-hint = Escreva as opções com `choose`, e as chances mostram a melhor jogada: `{ $example }`.
syntax-quote-words = Ponha palavras entre aspas: `"{ $words }"`. Para um número, defina antes com `let { $name } = 3;`.
syntax-lower-end-first = Ponha o número menor primeiro. O `00` de um d100 é `100`.
syntax-empty-table = Esta tabela não tem nada para consultar.
syntax-entry-after-else = Nenhuma entrada depois de `else` seria alcançada.
syntax-entry-after-else-hint = Ponha `else` por último.

syntax-negative-copies = Uma face não pode aparecer { $copies } vezes.
syntax-no-copies = Toda face aparece 0 vezes, então não há o que rolar nem comprar.
syntax-copies-hint = Escreva cada face com sua quantidade, como `{ "{" }1:24, 0:36{ "}" }`.
syntax-too-many-cards = Um baralho pode ter até 100.000 cartas.
syntax-too-many-cards-hint = Use um baralho menor, ou um dado com essas faces.
