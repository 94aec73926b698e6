data-command = O que o bot guarda sobre você
data-export-command = Baixe suas configurações, macros e histórico em um arquivo
data-import-command = Traga de volta o que você exportou
data-import-option-file = O arquivo de /data export
data-forget-command = Apague tudo o que o bot guarda sobre você

data-exported =
    Aqui estão suas configurações, { $macros ->
        [1] { $macros } macro
       *[other] { $macros } macros
    } e { $entries ->
        [1] { $entries } registro
       *[other] { $entries } registros
    } de histórico.
data-exported-newest = São os mais recentes: os antigos não cabem no arquivo.
data-exported-also = O arquivo também traz { $things }.
data-exported-characters =
    { $count } { $count ->
        [1] personagem
       *[other] personagens
    }
data-exported-tables =
    { $count } { $count ->
        [1] tabela aleatória
       *[other] tabelas aleatórias
    }
data-exported-games =
    { $count } { $count ->
        [1] jogo
       *[other] jogos
    }
data-exported-parts-left-out = Faltou espaço no arquivo para { $count } dos seus painéis, combates e outros itens compartilhados.
data-exported-contents = Ele inclui suas rolagens secretas, mas não as feitas às cegas. `/data import` traz tudo de volta.

data-imported =
    { $has_settings ->
        [yes] Você importou suas configurações, { $macros ->
                [1] { $macros } macro
               *[other] { $macros } macros
            } e { $entries ->
                [1] { $entries } registro
               *[other] { $entries } registros
            } de histórico.
       *[no] Você importou { $macros ->
                [1] { $macros } macro
               *[other] { $macros } macros
            } e { $entries ->
                [1] { $entries } registro
               *[other] { $entries } registros
            } de histórico.
    }
data-imported-history = O histórico importado só aparece para você e não conta para a sorte.
data-imported-replaced = Macros substituídas: { $macros }.
data-imported-from-another = O arquivo é de outra pessoa, então só vieram as configurações e macros pessoais.
data-skipped-taken = De fora, pois outra pessoa já salvou o nome aqui: { $names }.
data-skipped-elsewhere =
    De fora: { $count ->
        [1] { $count } macro
       *[other] { $count } macros
    } de outro canal ou de um servidor. Importe o arquivo de novo naquele canal, ou naquele servidor com Gerenciar servidor.
data-skipped-expired =
    { $count ->
        [1] De fora: { $count } registro antigo demais.
       *[other] De fora: { $count } registros antigos demais.
    }
data-skipped-shared = Iniciativas, disputas, baralhos e quem é o Mestre pertencem à mesa toda e não são importados.

data-file-refused = Não dá para importar esse arquivo: { $cause }
data-file-refused-hint = Nada foi alterado. Corrija o arquivo, ou gere outro com `/data export`.
data-file-not-text = a linha { $line } não é texto simples em UTF-8 nem UTF-16.
data-file-empty = ele está vazio.
data-file-foreign = ele não foi exportado por este bot.
data-file-newer = ele é de uma versão mais nova deste bot (formato { $format }).
data-file-truncated = ele está cortado na linha { $line }.
data-file-damaged = ele está corrompido na linha { $line }, coluna { $column } ({ $cause }).
data-file-bad-scope = cada grupo de `shared_macros` precisa de um servidor ou canal próprio.
data-file-bad-setting =
    { $setting ->
        [game] `{ $value }` não é o nome de um jogo.
        [dialect] `{ $value }` não é um dialeto.
        [ties] `{ $value }` não é uma regra de empate.
        [style] `{ $value }` não é um estilo de resposta.
       *[gm] `{ $value }` não é o nome de uma pessoa.
    }
data-file-too-many-entries = ele tem { $count } registros de histórico, e o limite é { $most }.
data-file-too-many-macros = ele tem { $count } macros em um só escopo, e o limite é { $most }.
data-file-bad-macro = a macro `{ $name }` está corrompida. { $fault }
data-file-bad-entry = no registro { $number } do histórico, { $fault }.
data-macro-repeated = Ela aparece duas vezes.
data-macro-unknown-dialect = Este bot não conhece o dialeto dela.
data-unknown-language = O texto está em um idioma que este bot não conhece.
data-macro-recursive = Ela chama a si mesma.
data-entry-future = a data está no futuro
data-entry-blind = há uma rolagem às cegas, que nunca é exportada
data-entry-long-line = uma linha é longa demais
data-entry-long-name = um nome é longo demais

data-forget-question = Apagar tudo o que está guardado sobre você, em todos os servidores?
data-forget-contents = Isso inclui suas configurações, toda macro, tabela aleatória e jogo que você salvou (inclusive para um canal ou servidor), seus personagens, seu histórico e os botões dele, sua parte em iniciativas, disputas e baralhos, e seu posto de Mestre.
data-forget-warning = Não dá para desfazer, e as mensagens já enviadas ficam no Discord. `/data export` gera uma cópia antes.
data-forget-button-confirm = Sim, apagar tudo
data-forget-button-cancel = Cancelar
data-forget-cancelled = Nada foi apagado.
data-forget-expired = Esse botão expirou, então nada foi apagado.
data-forget-expired-hint = Digite `/data forget` de novo.
data-forget-failed = Não foi possível apagar todas as suas informações: { $cause }.
data-forget-failed-tell-host = Avise quem hospeda o bot.
data-forget-failed-retry = Aperte o botão de novo daqui a pouco.
data-forgotten = Tudo o que estava guardado sobre você foi apagado.
