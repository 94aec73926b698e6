table-command = Tabelas aleatórias
table-save-command = Salve uma tabela aleatória
table-option-name = O nome da tabela
table-save-option-entries = Ex.: 1-3 lobos; 4-6 ursos. Omita para colar linhas
table-save-option-file = Um arquivo de texto ou CSV
table-roll-command = Role em uma tabela
table-roll-option-count = Quantas vezes
table-show-command = Suas tabelas, ou uma delas com as chances
table-delete-command = Apague uma tabela
table-delete-option-scope = De quem ela é

table-form = Tabela aleatória
table-field-name = Nome
table-field-entries = Entradas, uma por linha
table-field-entries-example = 1-3 [2d4] lobos; 4-5 um urso; 6 [clima]
table-button-again = Rolar de novo
table-commas = Vírgulas não separam entradas. Ponha `;` ou uma quebra de linha entre elas.

table-saved =
    { $is_replaced ->
        [yes] Tabela `{ $name }` substituída para { $scope }: { $contents }.
       *[no] Tabela `{ $name }` salva para { $scope }: { $contents }.
    }
table-on-die =
    { $count ->
        [1] { $count } entrada em `{ $die }`
       *[other] { $count } entradas em `{ $die }`
    }
table-equally-likely =
    { $count ->
        [1] { $count } entrada
       *[other] { $count } entradas, com a mesma chance
    }
table-heading-skipped = Ignorado como cabeçalho: { $text }
table-first-entry = A primeira entrada é `{ $text }`. Se for um cabeçalho, apague essa linha e salve de novo.
table-unrolled-dice = Só os dados entre colchetes são rolados, como `[{ $dice }]`.
table-lines-joined =
    { $count ->
        [1] A { $place } foi unida à entrada acima dela.
       *[other] { $count } linhas foram unidas às entradas acima delas. A última é a { $place }.
    }
table-missing = Ainda não há tabela { $names } para { $scope }, então isso aparece como foi escrito.
table-shadowed = Também há uma tabela com esse nome para { $scope }, e ela tem prioridade.
table-deleted = Tabela `{ $name }` apagada para { $scope }.
table-copy = Aqui está uma cópia, que `/table save` aceita como arquivo.
table-list = **Para { $scope }:** { $names }
table-none-yet = Você ainda não tem tabelas. Experimente `/table save name:clima entries:sol; chuva; neblina`.
table-imported =
    { $count ->
        [1] { $count } tabela aleatória importada.
       *[other] { $count } tabelas aleatórias importadas.
    }
table-not-imported =
    De fora: { $count ->
        [1] { $count } tabela aleatória
       *[other] { $count } tabelas aleatórias
    } de outro canal ou de um servidor, ou com um nome que outra pessoa já usa.

table-not-found = Não há tabela `{ $name }` aqui.
table-which = Informe o `name` da tabela a apagar.
table-list-hint = `/table show` lista as tabelas.
table-bad-name = Uma tabela não pode se chamar `{ $name }`.
table-bad-name-hint = Use palavras com até { $most } caracteres ao todo, sem dados no meio.
table-two-sources = Informe `entries` ou `file`, não os dois.
table-no-room = O limite para { $scope } é de { $most } tabelas e { $kilobytes } KB ao todo.
table-no-room-hint = Nada foi alterado. Abra espaço com `/table delete`.
table-import-refused = Não dá para importar a tabela `{ $name }`. { $cause }
table-bad-count = Role de 1 a { $most } vezes.
table-too-much = Isso dá mais de { $most } rolagens, ou texto demais.
table-too-much-hint = Role menos por vez, ou ponha menos colchetes nas entradas.
table-too-deep = Tabelas podem rolar umas às outras em até { $most } níveis, e `{ $name }` passa disso.
table-dice-failed = Não deu para rolar `{ $dice }` na tabela. { $cause }
table-circle = Estas tabelas rolariam umas às outras para sempre: { $chain }.
table-circle-arrow = { " → " }
table-circle-hint = Tire `[{ $inner }]` da entrada { $number } de `{ $name }`.

table-place-line = linha { $number }
table-place-entry = entrada { $number }
table-fault = Na { $place } (`{ $text }`): { $fault }
table-date = uma planilha transformou este intervalo em data.
table-date-hint = Formate essa coluna como texto simples, digite os intervalos de novo e salve.
table-no-range = as outras entradas começam com um número, e esta não.
table-no-range-hint = Numere todas as entradas, ou nenhuma.
table-long-entry = uma entrada pode ter até { $most } caracteres.
table-backwards = o intervalo { $first }-{ $last } está invertido.
table-overlap = { $number } já está na { $other }.
table-out-of-reach = { $number } não pode sair em `{ $die }`.
table-gap =
    { $is_before ->
        [yes] Nada cobre { $numbers } em `{ $die }`, antes da { $place }.
       *[no] Nada cobre { $numbers } em `{ $die }`, depois da { $place }.
    }
table-gap-hint = Amplie um intervalo, ou adicione uma entrada. Se os números são quantidades, comece cada entrada com `-` e um espaço.
table-name-die-hint = Se ela é rolada com dados como `2d6`, ponha-os antes da primeira entrada.
table-open-end = O último intervalo não tem fim, então não se sabe qual é o dado.
table-no-text = O intervalo na { $place } não tem texto.
table-unclosed-quote = As aspas abertas na { $place } não foram fechadas.
table-wrong-count = `{ $die }` tem { $results } resultados, mas as entradas somam { $count }.
table-wrong-count-hint = Dê um intervalo a cada entrada, como `1-3 lobos`, ou tire o dado.
table-bad-die = `{ $die }` não pode ser o dado de uma tabela.
table-bad-die-hint = Use dados como `d20` ou `2d6`, com até { $most } resultados.
table-empty = Isso não tem entradas.
table-entries-hint = Escreva como `sol; chuva; neblina`, ou `1-3 lobos; 4-6 ursos`.
table-too-many-entries = Uma tabela tem até { $most } entradas.
table-one-line = A tabela inteira chegou em uma linha só.
table-one-line-hint = Omita `entries` e cole no formulário, ou ponha `;` entre as entradas.
table-not-text = A linha { $line } desse arquivo não é texto em UTF-8 nem UTF-16.
table-not-text-hint = Salve como “CSV UTF-8”, ou cole no formulário.
