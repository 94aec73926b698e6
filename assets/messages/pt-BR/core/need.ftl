need-unsteady = A chance oscila: ela fica abaixo da meta em { $name } = { $value }.
need-search-stops = A busca para em 1.000, então um valor maior também pode servir.
need-values-skipped = Testar todo { $name } de { $low } a { $high } passa do limite de cálculo, então alguns foram pulados.
need-too-close = Em { $name } = { $value }, a chance fica perto demais da meta para saber de que lado está.
need-under-one-percent = A chance é em porcentagem, então isto é menos de 1%. Para três em quatro, informe 75.

need-bad-chance = A chance deve ir de 0 a 100.
need-bad-chance-hint = Informe em porcentagem, como `75`.
need-no-free-name = Esta linha não tem uma incógnita para encontrar.
need-no-free-name-hint = Ponha uma letra no lugar do número desconhecido, como em `Nd6>=5 >= 3` ou `1d20+b >= 15`.
need-has-sweep = A busca já testa os valores, então não pode ter varredura.
need-has-sweep-hint = Tire o `for`, ou peça as chances da linha para ver a tabela toda.
need-several-items = A busca é para um item por vez.
need-several-items-hint = Deixe só um, ou junte-os com `and` ou `or`.
need-not-a-question = Isto não dá sucesso nem falha, então não há chance a alcançar.
need-not-a-question-hint = Diga o que conta como sucesso, como em `Nd6 >= 20` ou `Nd6>=5 vs 8d6>=5`.
need-two-names = `{ $first }` e `{ $second }` são incógnitas, e a busca só encontra uma.
need-two-names-hint = Troque uma delas por um número, ou ponha `let { $second } = 3;` na frente.
need-value-past-limit = A busca precisou testar { $name } = { $value }. { $error }
need-value-past-limit-hint = Use menos dados ou dados menores.
