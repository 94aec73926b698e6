games-argument-not-truth = Em `{ $game }`, `{ $name }` deve ser true ou false, não { $value }.
games-argument-out-of-range = Em `{ $game }`, `{ $name }` deve ir de { $min } a { $max }, não { $value }.
games-argument-unlisted-number = Em `{ $game }`, `{ $name }` deve ser { $values }, não { $value }.
games-argument-unlisted-text = Em `{ $game }`, `{ $name }` deve ser { $values }.
games-argument-hint = O mais próximo é `{ $name }: { $nearest }`.
games-range-truth = true ou false
games-range-roll = qualquer rolagem
games-range-listed = { $values }
games-range-numbers = de { $min } a { $max }

games-file-too-large = O arquivo de um jogo pode ter até 50.000 bytes.
games-bad-toml = O TOML tem um erro: { $cause }.
games-parameter-roll-with-range = O parâmetro `{ $name }` é uma rolagem, então não tem `default`, `min` nem `max`.
games-parameter-truth-with-role = O parâmetro `{ $name }` é verdadeiro ou falso, então não tem `role`.
games-parameter-truth-with-range = O parâmetro `{ $name }` é verdadeiro ou falso, então não tem `min` nem `max`.
games-parameter-without-range = O parâmetro `{ $name }` precisa de um intervalo, como `min = 0, max = 20`.
games-parameter-min-above-max = O parâmetro `{ $name }` tem `min` maior que `max`.
games-parameter-default-out-of-range = O parâmetro `{ $name }` tem um `default` fora do intervalo.
games-parameter-values-with-range = O parâmetro `{ $name }` tem `values`, então não tem `min` nem `max` e não é uma rolagem.
games-parameter-values-count = O parâmetro `{ $name }` precisa de 1 a 20 `values`, todos diferentes.
games-parameter-bad-values = Os `values` de `{ $name }` devem ser só números inteiros, ou só palavras em minúsculas.
games-parameter-default-unlisted = O parâmetro `{ $name }` precisa de `values` que incluam seu `default`.
games-parameter-text-with-role = O parâmetro `{ $name }` é um texto, então não tem `role`.
games-parameter-twice = O parâmetro `{ $name }` aparece duas vezes.
games-parameter-required-after-optional = O parâmetro `{ $name }` não tem `default`, então deve vir antes dos que têm.
games-parameter-too-many = O parâmetro `{ $name }` passa do limite: um jogo pode ter 24.
games-unknown-verdict = O veredito `{ $name }` não é um dos resultados.
games-result-not-in-script = O resultado `{ $name }` não está no script. Adicione `let { $name } = …` lá.
games-result-twice = O resultado `{ $name }` aparece duas vezes.
games-result-without-target = O resultado `{ $name }` precisa de um alvo, mas nenhum parâmetro tem esse papel.
games-result-too-many = O resultado `{ $name }` passa do limite: um jogo pode ter 20.
games-no-results = Um jogo precisa de um resultado, como `results = [{"{"} name = "total" {"}"}]`.
games-parameter-bad-replaces = O parâmetro `{ $name }` só pode substituir parâmetros opcionais que vêm antes dele.
games-parameter-role-taken = O parâmetro `{ $name }` tem um papel que só um parâmetro pode ter.
games-parameter-target-without-default = O parâmetro `{ $name }` é o alvo, então precisa de um `default`.
games-parameter-replaces-without-roll = O parâmetro `{ $name }` não é uma rolagem, então não substitui nada.
games-parameter-bad-rerolls = O parâmetro `{ $name }` só pode ter `rerolls` se for uma rolagem, e ali deve constar um parâmetro numérico.
games-parameter-bad-after-vs = O `after_vs` de `{ $name }` deve citar um parâmetro do mesmo tipo e papel.
games-result-bad-only-with = O resultado `{ $name }` só pode ter `only_with` se for o último de vários, e ali devem constar parâmetros.
games-unknown-mark-tag = Nenhum dado do script tem a etiqueta `{ $tag }`, citada em `marks`.
games-too-many-marks = Um jogo pode ter 20 `marks`.
games-parameter-bad-letter = O parâmetro `{ $name }` só pode ter uma `letter` minúscula, e só se for uma parada.
games-parameter-letter-taken = O parâmetro `{ $name }` tem a `letter` de outro.
games-word-without-spelling = Uma palavra precisa de uma grafia em seu `say`.
games-too-many-spellings = As palavras de um jogo podem ter 200 grafias ao todo.
games-spelling-twice = A grafia `{ $spelling }` aparece duas vezes.
games-word-without-verdict = Esta palavra pede o `verdict` do jogo, e o jogo não tem um.
games-word-without-meaning = Uma palavra precisa de `means` ou de `refuse`.
games-bad-nickname = O apelido `{ $text }` deve ter só palavras em minúsculas e não pode começar com um número ou com dados.
games-reroll-dice-count = Em uma rerrolagem, `dice` deve listar de 1 a 20 etiquetas, e `free`, até 20.
games-reroll-all-and-most = Uma rerrolagem com `all_or_none` não pode ter `most`.
games-reroll-adds-alone = Uma rerrolagem com `adds` precisa de `all_or_none = true` e `rounds = 1`.
games-reroll-sets-alone = Uma rerrolagem com `sets` precisa de `all_or_none = true` e `rounds = 1`, e não pode ter `keeps_better`.
games-reroll-unknown-parameter = `sets` cita `{ $name }`, que não é um parâmetro numérico nem de verdadeiro ou falso.
games-reroll-button-length = O `button` de uma rerrolagem deve ter de 1 a { $most } caracteres.
games-reroll-unnamed = Rerrolar
games-reroll-unknown-result = `not_for` lista `{ $name }`, que não é um dos resultados depois do primeiro.
resolve-reroll-unknown-tag = A rerrolagem cita a etiqueta `{ $tag }`, que nenhum dado do script tem.
resolve-reroll-unless-not-truth = O `unless` de uma rerrolagem deve ser verdadeiro ou falso, como `ones > 0`.
games-unclosed-headline = Este título abre uma `{"{"}` e não a fecha.
games-unclosed-headline-hint = Escreva assim: `{"{"}hits{"}"} {"{"}sucesso|sucessos{"}"}`.
games-lead-unknown = `lead` deve citar um dos `results`, e `{ $name }` não está entre eles.
games-vs-too-many-tie-breaks = `vs` pode ter dois `tie_breaks`.
games-vs-without-passes = `must_pass` precisa de `passes`, como `passes = "success"`.
resolve-vs-not-number = `vs` só compara números, e isto é um texto.
resolve-vs-passes-not-truth = `passes` deve ser verdadeiro ou falso, como `level > 0`.

games-vs-compares = Uma rolagem resistida compara: { $name }.
games-vs-attacker-must-pass = O atacante perde se falhar na rolagem.
games-vs-winner-must-pass = Quem falha não pode vencer.
games-vs-then = { ", depois " }
games-vs-ties =
    { $ties ->
        [attacker] O empate é do atacante.
        [defender] O empate é do defensor.
        [reroll] Empates são rerrolados.
       *[tie] Empate não é vitória.
    }
games-vs-tie-breaks =
    { $ties ->
        [attacker] No empate, vence o maior valor de { $names }, e por fim o atacante.
        [defender] No empate, vence o maior valor de { $names }, e por fim o defensor.
        [reroll] No empate, vence o maior valor de { $names }, ou então se rola de novo.
       *[tie] No empate, vence o maior valor de { $names }.
    }
