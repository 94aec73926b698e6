reroll-advice-grouped = { $dice } ({ $group })
reroll-advice-group = grupo { $number }

reroll-advice-thresholds-past-limit = Testar também todos os cortes passa do limite de cálculo.
reroll-advice-plays-for-chance =
    { $ties_succeed ->
        [yes] O objetivo aqui é a chance de o lado esquerdo igualar ou superar o direito, não a margem.
       *[no] O objetivo aqui é a chance de o lado esquerdo superar o direito, não a margem.
    }
reroll-advice-opposing-dice = Você não rerrola os dados do outro lado. Se já foram rolados, escreva o resultado como número.
reroll-advice-later-dice = Outros dados que esta rolagem gerar são rolados depois da sua escolha.
reroll-advice-keeps-better = Estes números ficam com a nova rolagem. { $name } deixa você ficar com a melhor, então o ganho pode ser maior.
reroll-advice-limit-ignored = { $name } rerrola todos os dados que pode, então `limit` não se aplica.
reroll-advice-rounds-capped =
    { $most ->
        [1] Só dá para usar { $name } uma vez por rolagem.
       *[other] Só dá para usar { $name } { $most } vezes por rolagem.
    }

reroll-advice-too-many-dice = A dica de rerrolagem cobre até 1.000 dados em 40 termos, de até 10.000 lados.
reroll-advice-too-many-dice-hint = Use menos dados ou dados menores.
reroll-advice-past-limit = A melhor jogada com estes dados passa do limite de cálculo por comando, que é de cerca de um segundo.
reroll-advice-past-limit-hint = Use menos dados, lados ou rodadas, ou informe `have` e um `limit`. Um total ou uma contagem simples, sem limite, pode ser bem maior.
reroll-advice-inexact = A melhor jogada com estes dados explosivos não tem resposta exata dentro do limite de cálculo.
reroll-advice-inexact-hint = Jogue por um alvo fixo, como `>= 12`, com menos dados. Se for manter ou descartar alguns, exploda com `!!`.
reroll-advice-has-sweep = A dica de rerrolagem não aceita varredura.
reroll-advice-has-sweep-hint = Tire o `for` e troque o nome dele por um número.
reroll-advice-has-given = A dica de rerrolagem não aceita `given`.
reroll-advice-has-given-hint = Tire isso. Os dados já rolados vão em `have`.
reroll-advice-several-items = A dica de rerrolagem é para um item por vez.
reroll-advice-several-items-hint = Deixe só o que importa.
reroll-advice-repeated = A dica de rerrolagem é para uma rolagem por vez.
reroll-advice-repeated-hint = Tire a repetição do começo.
reroll-advice-text = Um texto não diz qual resultado é melhor.
reroll-advice-text-hint = Dê um número a aumentar, como `4d6`, ou uma meta a alcançar, como `4d6 >= 19`.
reroll-advice-choice = A dica de rerrolagem não aceita `choose`.
reroll-advice-choice-hint = Escreva no lugar a opção que você escolheu, ou peça as chances da linha para ver a melhor jogada.
reroll-advice-cards = A dica de rerrolagem é para dados, e isto compra cartas.
reroll-advice-cards-hint = Para avaliar uma nova compra, escreva com `choose` e peça as chances.
reroll-advice-looped = A dica de rerrolagem é para dados rolados uma só vez.
reroll-advice-looped-hint = Escreva os dados, como `4d6`, fora de qualquer `repeat` ou `loop`.
reroll-advice-already-rerolls = A dica de rerrolagem não acompanha o jeito como estes dados já rerrolam ou explodem.
reroll-advice-already-rerolls-hint = Use um só `ro` ou `rr`, ou `!` na maior face, antes de qualquer outro modificador.
reroll-advice-explodes = A dica para dados explosivos precisa das faces em `have` e cobre uma rodada.
reroll-advice-no-dice = Não há dados para rerrolar.
reroll-advice-no-dice-hint = Informe os dados, como `4d6` ou `4d6 >= 19`.
reroll-advice-game-dice = A dica de rerrolagem não acompanha o jeito como `{ $game }` rola de novo aqui.
reroll-advice-game-dice-hint = Escreva os dados que você pode rerrolar, como `5d10t6`.
reroll-advice-two-calls = { $name } vale para uma rolagem do jogo, e esta linha tem mais.
reroll-advice-two-calls-hint = Deixe uma chamada só, ou ponha a do oponente depois de `vs`.
reroll-advice-opposed = As regras não permitem { $name } em rolagem resistida.
reroll-advice-opposed-hint = Pergunte só sobre a rolagem de um lado.
reroll-advice-barred = Com estas opções, as regras não permitem { $name }, ou a rolagem já usou isso.
reroll-advice-barred-hint = Informe a rolagem simples, antes de gastar qualquer coisa nela.
reroll-advice-not-for = A dica de rerrolagem não sabe o que { $name } faz com `{ $result }`.
reroll-advice-not-for-hint = Jogue só por `{ $first }`.

reroll-advice-negative-limit = `limit` não pode ser negativo.
reroll-advice-negative-limit-hint = Informe o máximo de dados a rerrolar por rodada, ou omita para permitir todos.
reroll-advice-negative-rounds = `rerolls` não pode ser negativo.
reroll-advice-negative-rounds-hint = Informe o número de rodadas após a primeira rolagem, ou omita para uma só.
reroll-advice-too-many-rounds = O máximo é de 100 rodadas de rerrolagem.
reroll-advice-too-many-rounds-hint = Diminua `rerolls`.
reroll-advice-have-not-numbers = `have` só aceita números inteiros.
reroll-advice-have-wrong-count =
    `have` lista { $listed ->
        [1] { $listed } dado
       *[other] { $listed } dados
    }, mas a linha rola { $rolled ->
        [1] { $rolled } dado
       *[other] { $rolled } dados
    }.
reroll-advice-have-wrong-face = `have` lista { $value }, que não é uma face destes dados.
reroll-advice-have-wrong-die = `have` lista { $value } para { $die }, que não tem essa face.
reroll-advice-have-unexploded = `have` lista { $value }, que explode.
reroll-advice-have-hint = Liste a face de cada dado como caiu, inclusive os descartados, como em `{ $example }`.
reroll-advice-have-order-hint = Liste todas as faces na ordem { $order }, como em `{ $example }`.
reroll-advice-have-total-hint = Se um dado explodiu, liste o total dele: { $total } para { $first } e depois { $then }.
