someone = alguém
just-now = agora mesmo
days-ago =
    { $count ->
        [1] há { $count } dia
       *[other] há { $count } dias
    }
hours-ago =
    { $count ->
        [1] há { $count } hora
       *[other] há { $count } horas
    }
minutes-ago =
    { $count ->
        [1] há { $count } minuto
       *[other] há { $count } minutos
    }
option-secret = Mostrar a resposta só para você
option-ties = Quem leva o empate
remedy-choose-dialect = Para ler como no { $dialects }, escolha isso em `/settings dialect` ({ $flags } na linha de comando).
remedy-break-macro-cycle = Mude uma delas com `/macro save`, ou apague a que esconde outra.
remedy-restore-name = Adicione `{ $missing }` de novo, ou mude `{ $caller }` com `/macro save`.
option-to = Mostrar só para o Mestre e você (gm), ou só para o Mestre (blind)

options-problem-in =
    { $option ->
        [attacker] No atacante: { $problem }
       *[defender] No defensor: { $problem }
    }
options-missing = Falta a opção `{ $name }`.
options-missing-hint = `/help` tem exemplos.
options-not-a-choice = Esse valor não serve para `{ $name }`.
options-choose-from = As opções são: { $choices }.
options-file-too-large =
    { $unit ->
        [kilobytes] Esse arquivo é grande demais: o limite é { $size } KB. Nada foi alterado.
       *[megabytes] Esse arquivo é grande demais: o limite é { $size } MB. Nada foi alterado.
    }
