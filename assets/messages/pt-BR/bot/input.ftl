input-no-such-game = O jogo `{ $name }` não existe.
input-games-listed = `/help games` e `oddsmith games` listam os jogos.

input-preview-shortened = Isso é uma prévia encurtada, então falta parte da linha.
input-preview-shortened-hint = Digite a linha de novo, e não edite uma sugestão depois de escolhê-la.
input-preview-left = Sobrou parte de uma sugestão nessa linha, então nada foi feito.
input-preview-left-hint = Apague a `→` e as palavras que vieram com ela, e envie de novo.

input-single-sweep = Uma linha com `for` tem chances, mas não pode ser rolada.
input-single-vs = Aqui vão os dados de um lado só, sem `vs`.
input-single-words = Aqui vai um número, e essa linha dá palavras.
input-single-several = Aqui vai uma rolagem só, e essa linha faz várias.
input-single-hint = Escreva uma rolagem, como `1d20+5` ou `8d6t5`.

input-attacker = Atacante
input-defender = Defensor
input-side-words = Não dá para ler essas palavras como um lado.
input-side-given = Um lado não pode ter `given`.
input-side-several = Cada lado é uma rolagem só.
input-side-hint = Para mais que isso, peça as chances de uma linha inteira com `vs`.
input-side-vs = Um lado não pode ter seu próprio `vs`.
input-side-vs-hint = Informe o que vem antes de `vs` como atacante, e o resto como defensor.
input-sides-two-sweeps = Só um lado pode ter `for`.
input-sides-two-sweeps-hint = Ponha os dois nomes nele, como em `for a in 1..10, b in 1..10`.
input-contest-given = Um lado de uma disputa não pode ter `given`.
input-contest-given-hint = Para rerrolar faces baixas, escreva assim: `1d20rr<5`.
input-contest-truth = Uma disputa compara dois totais, e essa linha só dá sucesso ou falha.
input-contest-truth-hint = Tire a comparação, como em `1d20+5`.
input-contest-other-dialect = Os dados do outro lado estão em outro dialeto, então um número não pode aproveitá-los.
input-contest-other-dialect-hint = Escreva seus dados, como em `{ $number }d6t5`.

input-contest-open-number = `{ $number }` é `{ $pool }` se a primeira resposta também for um número; senão, é { $number } fixo. `{ $number } dice` e `DC { $number }` sempre querem dizer um e outro.
input-contest-pool = `{ $number }` foi lido como `{ $pool }`. Um número fixo se escreve `DC { $number }`.
input-contest-negative-pool = `{ $number }` foi lido como `{ $pool }`.
input-contest-fixed = `{ $number }` foi lido como número fixo.
input-number-is-pool = `{ $number }` é uma parada de dados, `{ $pool }`.
input-number-is-hits = `{ $number }` é um número fixo de sucessos.
input-number-could-be-pool =
    { $side ->
        [attacker] `{ $number }` é um número fixo de sucessos. Para uma parada desse tamanho, escreva `{ $pool }`.
       *[defender] `{ $number }` é um alvo a alcançar. Para uma parada desse tamanho, escreva `{ $pool }`.
    }
input-numbers-are-pools = Dois números soltos são paradas de d6 com sucesso em 5 ou 6.
input-numbers-are-game = Dois números soltos são rolagens de { $game }.
input-label-has-number = “{ $label }” é só um nome e não muda os dados. Para outros dados ou sucessos, escreva a parada, como em `{ $pool }`.
input-diceless = Nenhum lado tem dados, então nada depende da sorte. Para paradas de d6 com sucesso em 5 ou 6, escreva `{ $notation }`.
input-diceless-game = Nenhum lado tem dados, então nada depende da sorte. Para rolagens de { $game }, escreva `{ $notation }`.
input-diceless-purpose = rolar paradas
input-bare-bonus = Nenhum dado foi rolado: a ficha só tem um número. Para um teste, inclua os dados, como em `{ $notation }`.
input-bare-bonus-purpose = somar um d20
input-missing-entry = Você não tem `{ $name } { $label }`, então nenhum dado foi rolado. Digite os dados, como em `1d20+{ $name }`, ou crie o campo com `/character set`.
