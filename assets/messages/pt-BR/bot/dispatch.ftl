dispatch-no-such-command = O comando `/{ $name }` não existe.
dispatch-nearest-command = Você quis dizer `/{ $name }`?
dispatch-commands-listed = `/help` lista os comandos.
dispatch-rolled-by = Rolado por { $name }
dispatch-button-expired = Esse botão expirou.
dispatch-button-expired-hint =
    { $days ->
        [1] Os botões duram até { $days } dia. Digite o comando de novo.
       *[other] Os botões duram até { $days } dias. Digite o comando de novo.
    }
dispatch-personal-texts = Só quem rolou pode ver estas chances, pois elas listam os textos de uma macro pessoal.

dispatch-game-uninstalled = O jogo de `/settings`, `{ $game }`, não está instalado aqui, então nenhum foi usado.
dispatch-last-known-settings = O bot está sem acesso ao banco de dados, então usou as últimas configurações e macros que conhecia.
dispatch-partial-settings = O bot está sem acesso ao banco de dados, então podem faltar configurações, macros e jogos deste servidor. Isto foi lido no dialeto { $dialect }.
dispatch-partial-settings-no-dialect = O bot está sem acesso ao banco de dados, então podem faltar configurações, macros e jogos deste servidor. Isto foi lido sem dialeto.

dispatch-store-unavailable = O bot está sem acesso ao banco de dados agora, então nada foi alterado.
dispatch-store-unavailable-hint = Tente de novo daqui a pouco. Rolagens simples e chances ainda funcionam.
dispatch-store-broken = O banco de dados do bot precisa de conserto, então nada foi alterado.
dispatch-store-broken-hint = Avise quem hospeda o bot. Rolagens simples e chances ainda funcionam.
dispatch-store-uncertain = O banco de dados do bot parou de responder, então isso pode ou não ter sido salvo.
dispatch-store-uncertain-hint = Confira daqui a pouco, antes de tentar de novo.
dispatch-store-conflict = Outra pessoa mexeu nisso na mesma hora, então nada foi alterado.
dispatch-store-conflict-hint = Tente de novo.
dispatch-store-unreadable = O bot não consegue ler o que está guardado sobre isso, então nada foi alterado.
dispatch-store-unreadable-hint = Pode ter sido salvo por uma versão mais nova. Avise quem hospeda o bot.
dispatch-store-too-large = Isso é mais do que o bot guarda em um lugar só, então nada foi alterado.
dispatch-store-too-large-hint = Remova algo antes.

dispatch-no-gm-hint =
    { $in_server ->
        [yes] Quem tem Gerenciar canais pode indicar um com `/settings gm:@nome scope:channel`, ou você indica o seu com `scope:me`.
       *[no] Indique o seu com `/settings gm:@nome`.
    }
dispatch-gm-roll-made =
    { $blind ->
        [yes] { $roller } rolou às cegas para o Mestre, { $gm }.
       *[no] { $roller } rolou para o Mestre, { $gm }.
    }
dispatch-gm-roll-readers =
    { $blind ->
        [yes] Só o Mestre pode ver.
       *[no] Só quem rolou e o Mestre podem ver.
    }
dispatch-gm-roll-not-kept =
    { $lasting ->
        [yes] O bot está sem acesso ao banco de dados, então não pode guardar uma rolagem para o Mestre.
       *[no] O bot está sem acesso ao banco de dados agora, então não pode guardar uma rolagem para o Mestre.
    }
dispatch-gm-roll-not-kept-hint =
    { $lasting ->
        [yes] Avise quem hospeda o bot. Rolar com `secret` ainda funciona.
       *[no] Tente de novo daqui a pouco. Rolar com `secret` ainda funciona.
    }
dispatch-blind-roll-failed = Não deu para calcular com os dados que saíram.
dispatch-shown-privately = Neste servidor, só você vê as respostas dos seus próprios apps.
dispatch-cannot-reveal = O banco de dados não guardou esta rolagem, então ela não pode ser revelada.
dispatch-private-only = Ninguém mais veria isso: neste servidor, só você vê as respostas dos seus próprios apps.
dispatch-private-only-hint = Peça a um admin para convidar o bot, ou para dar a você Usar apps externos.
dispatch-no-gm = Este canal não tem Mestre, então nada foi rolado.
dispatch-button-reveal = Revelar
dispatch-button-show-roll = Ver rolagem

dispatch-single-too-large = Isso é demais para rolar em uma iniciativa ou disputa.
dispatch-single-too-large-hint = Use no máximo alguns milhares de dados, e confira se todo `loop` pode terminar.
dispatch-single-game-uninstalled = Esses dados eram de um jogo que não está mais instalado.

dispatch-which-reading = **O que você quis dizer?** Nada foi rolado ainda.
dispatch-type-the-reading = Digite a opção que você quer.
dispatch-sent-to-channel = Enviado ao canal.
dispatch-already-answered = Você já respondeu a isso, então nada mais foi rolado.

dispatch-form-roll = Editar a rolagem
dispatch-form-question = Editar a pergunta
dispatch-field-dice = Dados
dispatch-field-attacker = Atacante
dispatch-field-defender = Defensor

dispatch-scope =
    { $scope ->
        [me] você
        [thread] este tópico
        [parent] o canal deste tópico
        [server] este servidor
       *[channel] este canal
    }
dispatch-scope-needs-server-right =
    { $changing ->
        [macros] Mudar macros para { $scope } exige a permissão Gerenciar servidor.
        [tables] Mudar tabelas para { $scope } exige a permissão Gerenciar servidor.
       *[settings] Mudar configurações para { $scope } exige a permissão Gerenciar servidor.
    }
dispatch-scope-needs-channel-right =
    { $changing ->
        [macros] Mudar macros para { $scope } exige a permissão Gerenciar canais.
       *[settings] Mudar configurações para { $scope } exige a permissão Gerenciar canais.
    }
dispatch-scope-needs-right-hint = Com `scope:me`, vale só para você e não exige permissão.
dispatch-scope-no-server = Uma mensagem direta não fica em nenhum servidor.
dispatch-scope-no-server-hint = Use `scope:me` ou `scope:channel`.
