init-command = Controle a ordem de iniciativa
init-add-command = Role a iniciativa e entre no combate
init-add-option-name = Um personagem ou monstro
init-add-option-dice = Um número que você rolou, card, ou dados como d20+3
init-add-option-count = Vários do mesmo tipo, numerados e rolados um a um
init-add-option-secret = Ocultar de todos, menos de você e do Mestre
init-add-option-hp = Pontos de vida: um número, ou dados rolados para cada um
init-add-option-character = Um personagem para copiar. Cada cópia tem seus contadores
init-add-option-group = Com count: todos dividem uma rolagem e um turno
init-next-command = Comece o próximo turno
init-next-option-passes = Passos de Shadowrun neste combate: tira 10, e quem fica acima de 0 age de novo
init-show-command = Mostre a ordem de iniciativa
init-set-command = Altere um combatente da iniciativa
init-set-option-name = O combatente a alterar, ou um tipo para todos dele
init-set-option-value = Uma nova iniciativa: um número ou novos dados
init-set-option-change = Somar à iniciativa, como -5 ou +1d6
init-set-option-rename = Um novo nome
init-set-option-secret = Ocultar, ou, com False, mostrar a todos
init-set-option-player = Quem joga com ele e é mencionado no turno
init-set-option-turn = Deixar que aja agora
init-set-option-status = Ex.: caído, ou envenenado 3 para três rodadas. -caído remove
init-set-option-rounds = Quantas rodadas a condição dura
init-reroll-command = Role a iniciativa de novo, para um ou para todos
init-reroll-option-name = Omita para rerrolar todos
init-remove-command = Tire um combatente da iniciativa
init-remove-option-name = O combatente a tirar, ou um tipo para todos dele
init-clear-command = Encerre o combate. Dá para desfazer

init-button-join = Entrar
init-button-show = Ordem
init-button-next = Próximo
init-button-undo = Desfazer
init-form-title = Entrar na iniciativa
init-form-name = Nome
init-form-dice = Iniciativa
init-form-dice-example = 1d20+3, ou um número

init-heading = **Iniciativa** · { $state }
init-paused = em pausa
init-not-begun = não começou
init-round = Rodada { $round }
init-round-and-pass = Rodada { $round }, passo { $pass }
init-row =
    { $stage ->
        [acting] **{ $score } · { $name }** ◀ agora
        [done] { $score } · { $name } ✓
        [late] { $score } · { $name } (entrou depois)
        [next-round] { $score } · { $name } (próxima rodada)
       *[waiting] { $score } · { $name }
    }
init-marked-hidden = { $entry } (oculto)
init-kind =
    { $hidden ->
        [yes] { $name } (todos os ocultos)
       *[no] { $name } (todos)
    }
init-hp = { $value }/{ $top } PV
init-condition =
    { $condition ->
        [down] abatido
        [bloodied] sangrando
        [hurt] ferido
       *[unhurt] ileso
    }
init-status =
    { $rounds ->
        [0] { $name }
        [1] { $name } (1 rodada)
       *[other] { $name } ({ $rounds } rodadas)
    }
init-state = { $parts }
init-state-of = #{ $numbers } { $state }
init-empty = A iniciativa está vazia. Aperte Entrar, ou use `/init add`.
init-see-show = `/init show` lista a iniciativa.

init-turn = **Vez de { $name }** ({ $score })
init-upcoming =
    { $more ->
        [0] depois, { $names }
       *[other] depois, { $names } e mais { $more }
    }
init-pause = **Pausa.** Aperte Próximo quando o Mestre estiver pronto.
init-hidden-turn = Está oculto, então a mesa não foi avisada.
init-stale-button = Esse botão era de um turno anterior, então nada mudou.
init-new-round = **Nova iniciativa**
init-new-round-roll-failed = { $name }: o valor fica, pois não deu para rolar nem dar a carta.
init-dealt = { $name } **{ $card }**
init-round-restarts = A rodada recomeça, na nova ordem.

init-joins-with =
    { $count ->
        [1] { $name } entra:
       *[other] { $name } entram:
    }
init-rolls =
    { $count ->
        [1] { $name } rola:
       *[other] { $name } rolam:
    }
init-adds =
    { $count ->
        [1] { $name } soma:
       *[other] { $name } somam:
    }
init-rerolls =
    { $count ->
        [1] { $name } rerrola:
       *[other] { $name } rerrolam:
    }
init-draws =
    { $count ->
        [1] { $name } compra:
       *[other] { $name } compram:
    }
init-new-round-roll = { $name }:

init-fixed = **{ $value }** (fixo)
init-passes-take-off = Os passos até aqui tiram { $penalty }.
init-hidden-from =
    { $gm_sees ->
        [yes] Só você e o Mestre veem.
       *[no] Só você vê.
    }
init-played-by = Quem joga: { $player }
init-unhidden =
    { $count ->
        [1] { $name } entra na iniciativa.
       *[other] { $name } entram na iniciativa.
    }
init-unhidden-under-new-name = A mesa só vê o novo nome.
init-hidden =
    { $count ->
        [1] { $name } não aparece mais para a mesa.
       *[other] { $name } não aparecem mais para a mesa.
    }
init-renamed = { $old } agora se chama { $name }.
init-new-player =
    { $count ->
        [1] { $name } agora fica com { $player }.
       *[other] { $name } agora ficam com { $player }.
    }
init-secret-dice-not-kept = Dados que leem um personagem secreto não são repassados, então o valor agora é fixo.
init-moved =
    { $count ->
        [1] { $name } vai de { $before } para **{ $after }**.
       *[other] { $name } vão de { $before } para **{ $after }**.
    }
init-removed =
    { $count ->
        [1] { $name } sai da iniciativa.
       *[other] { $name } saem da iniciativa.
    }
init-removed-while-acting = Próximo começa o turno seguinte.
init-hp-set = { $name }: **{ $value }**/{ $top } PV
init-status-set = { $name }: **{ $status }**
init-status-ended = { $name }: fim da condição { $status }.
init-statuses-ended = { $name }: sem condições.
init-deck-shuffled = As cartas foram embaralhadas.
init-deck-no-jokers = Este baralho não tem curingas. `/deck new cards:cards54` tem.
init-cleared = A iniciativa foi encerrada.
init-cleared-undo = Desfazer a traz de volta como estava, até outra ser encerrada.
init-restored = { $person } trouxe a iniciativa de volta.

init-may-not-clear = Só o Mestre ou quem gerencia este canal pode encerrar a iniciativa.
init-may-not-undo = Só o Mestre ou quem gerencia este canal pode trazer a iniciativa de volta.
init-may-not-give-turn = Só o Mestre ou quem gerencia este canal pode dar a vez a alguém.
init-may-not-change = Só o Mestre ou quem gerencia este canal pode alterar o combatente de outra pessoa.
init-may-not-set-passes = Só o Mestre ou quem gerencia este canal pode ligar ou desligar os passos.
init-may-not-hint = `/settings` mostra quem é o Mestre.
init-may-not-hide = Só o dono ou o Mestre do canal pode ocultar um combatente.
init-may-not-hand-over = Só o Mestre do canal pode repassar um combatente oculto.
init-may-not-hand-over-monster = Só o dono ou o Mestre do canal pode repassar um monstro.
init-may-not-set-hp = Só o dono ou o Mestre do canal pode definir os PV de um monstro.
init-hp-apart = Estes PV são separados dos da ficha de { $name }. Para partir da ficha, use `character:{ $name }` no lugar de `hp`.
init-hp-open = Todos veem estes PV. Os do Mestre ficam ocultos: defina um com `/settings gm`.
init-hp-on-sheet = Os PV vêm da ficha do personagem, não de `hp`. Mude com `/track`.
init-rename-one = Renomeie um por vez, como `{ $name }`.
init-bad-hp = Os PV são um número de 1 a { $most }.
init-bad-hp-hint = Escreva `hp:7`, `hp:2d6`, ou `hp:10/24` para quem está ferido.
init-rounds-without-status = `rounds` precisa de uma condição, como em `status:envenenado rounds:3`.
init-bad-rounds = Uma condição dura de 1 a { $most } rodadas.
init-too-many-statuses = Um combatente pode ter até { $most } condições.
init-status-off-hint = `status:-caído` remove uma, e `status:none`, todas.
init-no-such-status = { $name } não tem a condição `{ $status }`.
init-deck-unranked = O baralho deste canal tem cartas sem número, então não serve para iniciativa.
init-deck-too-small = O baralho não tem cartas para todos.
init-deck-hint = `/deck new cards:cards54` cria um baralho completo com curingas. Com `group:True`, vários dividem uma carta.
init-nobody = Não há ninguém na iniciativa aqui.
init-nobody-hint = Adicione alguém, como em `/init add name:Goblin dice:1d20+2`.
init-no-such-entry = `{ $name }` não está na iniciativa.
init-no-such-entry-hint = `/init show` mostra quem está.
init-bad-count = `count` é um número de 1 a { $most }.
init-name-length = Um nome tem de 1 a { $most } caracteres, e esse tem { $length }.
init-name-taken = `{ $name }` já está na iniciativa.
init-name-taken-add-hint = Para outro do mesmo tipo, use `/init add` com `count:1`. Para alterar, use `/init set`.
init-name-taken-rename-hint = Escolha outro nome.
init-full =
    { $are_hidden ->
        [yes] Cabem na iniciativa até { $most } combatentes ocultos por pessoa.
       *[no] Cabem na iniciativa até { $most } combatentes.
    }
init-full-hint = Tire alguns com `/init remove`, ou use um só para um grupo.
init-no-change = Isso não mudaria nada.
init-no-change-hint = Inclua uma opção, como `value:15`, `change:-5` ou `status:caído`.
init-value-overflow = Essa iniciativa está longe demais de 0 para guardar.
init-not-a-number = A iniciativa é um número, e essa linha só dá sucesso ou falha.
init-not-a-number-hint = Tire a comparação, como em `1d20+3`.
init-bare-bonus = `+{ $bonus }` não tem dados a que se somar.
init-bare-bonus-hint = Escreva `1d20+{ $bonus }` para rolar, ou `{ $bonus }` para usar esse valor. `/init set change:+{ $bonus }` soma à de um combatente.
init-entry-has-no-dice = Esse combatente tem valor fixo, sem dados para rolar.
init-no-entry-has-dice = Nenhum combatente que você pode alterar tem dados para rolar.
init-no-dice-hint = Defina os dados com `/init set`, como em `value:1d20+2`.
init-error-in-entry = `{ $name }`: { $error }
init-nothing-to-undo = Essa iniciativa já voltou, ou não está mais guardada.
init-nothing-to-undo-hint = `/init show` mostra a atual.
