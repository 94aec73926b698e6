help-title-rolling = Rolar dados
help-does-words = também entende palavras
help-does-panel = posta um botão para cada dado comum
help-footer-rolling = Procure um jogo ou recurso, como em `/help topic:dnd`, `character`, `initiative` ou `secret`.

help-title-dnd = D&D
help-does-advantage = rola com vantagem, ou `dis` com desvantagem
help-does-attack = rola o ataque e o dano
help-does-half = mostra a metade para quem resistir
help-does-scores = rola atributos
help-does-attack-odds = dá a chance de acertar e o dano médio
help-footer-dnd = `/character set` guarda seus bônus, `/init` os turnos e `/track` os PV. `/help topic:dnd_attack` tem críticos e mais.

help-title-characters = Personagens
help-does-character-set = cria o seu neste canal
help-does-entry = rola um campo da ficha
help-does-character-show = dá um botão para cada rolagem
help-does-character-use = leva-o para outro canal
help-does-entry-odds = lê qualquer personagem daqui
help-footer-characters = Omita `sheet` para editar em um formulário. `/track` muda um contador como `hp 24/24`.

help-title-track = Pontos de vida
help-does-track = tira 7 dos seus
help-does-track-dice = rola a mudança
help-does-track-full = enche de novo, e `=12` define
help-does-track-others = muda os dos outros
help-footer-track = Um contador vem de `hp 24/24` em `/character set`, ou de `hp` em `/init add`. Toda mudança tem Desfazer.

help-title-initiative = Iniciativa
help-does-init-add = entra no combate
help-does-init-monsters = adiciona três monstros
help-does-init-next = começa o próximo turno
help-does-init-status = anota uma condição
help-does-init-clear = encerra o combate
help-footer-initiative = `dice:card` tira a iniciativa do baralho. Para uma rolagem a que outros respondem, use `/contest`.

help-title-panels = Painéis
help-does-panel-dice = posta um botão para cada um
help-does-panel-check = pede um teste ao grupo
help-footer-panels = O botão rola com o personagem e as macros de quem aperta. Para rolar `[d20+5]` em uma mensagem sua, escolha Apps › Roll this nela.

help-title-tables = Tabelas aleatórias
help-does-table-save = salva uma
help-does-table-roll = mostra só o que saiu
help-does-table-show = dá a chance de cada entrada
help-footer-tables = Omita `entries` para colar a tabela em um formulário. Sem intervalos, as entradas têm a mesma chance. `[clima]` rola outra tabela.

help-title-decks = Baralhos
help-does-deck-new = dá 52 cartas a este canal, ou `cards:tarot` um tarô
help-does-deck-draw = dá a você uma mão oculta
help-does-deck-show = mostra o que resta, o descarte e a sua mão
help-does-deck-shuffle = devolve tudo
help-footer-decks = Em `/odds`, `deck` são as cartas que você não viu: `count(draw(3, deck), "ace") >= 1`.

help-title-macros = Macros
help-does-macro-save = salva dados com um nome
help-does-macro-roll = rola esses dados
help-does-macro-list = lista as suas
help-footer-macros = A macro vai com você a todo servidor. Com `scope:channel`, vale para todos aqui.

help-title-secret = Rolagens secretas
help-does-secret = é só para você, até você revelar
help-does-to-gm = é para você e o Mestre
help-does-blind = é só para o Mestre
help-footer-secret = Indique o Mestre com `/settings gm:@nome`. Chances, cartas e monstros também aceitam `secret`.

help-title-dialects = Outros bots
help-does-as-is = funciona assim mesmo, como quase tudo do Avrae, Roll20, Foundry e Dice Maiden
help-does-dialect = lê o resto como o Avrae. Também há `roll20`, `foundry` e `maiden`
help-footer-dialects = Fichas vão em `/character set`, aliases em `/macro save` e combate em `/init`.

help-title-settings = Configurações
help-does-style = deixa só o resultado e os dados, e `full` explica cada rolagem
help-does-game = faz de `/roll 8` uma rolagem desse jogo
help-does-history = lista as últimas rolagens, e `/luck` diz quem anda com sorte
help-does-data = entrega o que está guardado sobre você, e `/data forget` apaga
help-footer-settings = `/settings` sozinho mostra o que está definido.
