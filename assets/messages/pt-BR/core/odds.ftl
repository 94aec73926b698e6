odds-given-never-holds = A condição depois de `given` nunca acontece.
odds-given-never-holds-hint = Afrouxe a condição, para que alguma rolagem a cumpra.
odds-always-ties = Os dois lados sempre empatam, então rerrolar empates nunca acabaria.
odds-always-ties-hint = Escolha outra regra de empate.
odds-endless-loop = Este loop pode rodar para sempre, sem saída.
odds-endless-loop-hint = Confira se o `until` pode se cumprir, aonde quer que os passos levem.
odds-given-too-unlikely = A condição depois de `given` nunca acontece, ou é rara demais para o limite de cálculo.
odds-given-too-unlikely-hint = Afrouxe a condição, ou use menos dados.
odds-too-many-cases = A melhor jogada tem casos demais para calcular aqui.
odds-too-many-cases-hint = Use números menores, e limite no `until` todo nome que possa crescer sem parar, como em `or n == 20`.
odds-inexact = Isto não tem forma exata.
odds-suspect-die = Este dado pode ser impossível, ou nunca parar.

odds-difference = { $left } menos { $right }
odds-notation = { $notation }
