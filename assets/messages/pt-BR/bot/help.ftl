help-command = Como escrever dados, com exemplos para testar
help-option-topic = Um assunto ou um jogo

help-no-such-topic = Não há ajuda sobre isso.
help-topics = Os assuntos são { $topics }, e cada jogo pelo nome.

help-title-topics = Todos os assuntos
help-games-opening = São { $count } jogos. Aperte a inicial do seu, ou digite parte do título, como em `/help topic:cthulhu`.
help-games-homebrew = **Da casa:** { $calls }
help-topics-page = Aperte um assunto, ou digite uma palavra, como `/help topic:initiative`.
help-see-random-tables = Para tabelas aleatórias com `/table`, veja `/help topic:table`.

help-title-commands = Chances
help-plain-words = Digite como você falaria, e a resposta mostra a notação. Os jogos têm palavras próprias: `sr5 12 limite 5`.
help-button-try = Testar /{ $command }

help-does-roll = rola, assim como /r
help-does-odds = dá a chance, com gráfico
help-does-vs = diz quem vence
help-does-need = acha quantos dados bastam
help-does-reroll = escolhe o que rerrolar

help-footer-commands = Aperte um exemplo para testar. Com `secret`, só você vê a resposta.
help-footer-notation = Tudo isto funciona em `/roll` e em `/odds`.
help-footer-cookbook = Aperte uma pergunta para ver a resposta.
help-footer-games = `/help sr5` dá os parâmetros e resultados de um jogo. Após `/settings game`, `/roll 8` rola o jogo. `/game upload` adiciona o seu.

help-title-games = Jogos
help-button-roll-first = Rolar o primeiro
help-button-in-full = Todas as opções

help-title-dice = Dados
help-line-label = um rótulo, e vantagem
help-line-drop = ou mantém os 3 maiores
help-line-hits = conta os dados com 5 ou mais
help-line-check = sucesso ou falha
help-line-game = um jogo, nos termos dele
help-line-explode = rola mais um na maior face
help-line-reroll = uma vez cada
help-line-repeat = rola seis vezes
help-line-several = várias rolagens de uma vez
help-line-opposed = rolagem resistida
help-line-half = mostra também a metade
help-line-sentence = resultados dentro de uma frase

help-title-short = Notação curta
help-line-short-label = vantagem, e um rótulo
help-line-short-check = igualar ou superar 15
help-line-short-keep = mantém os três maiores
help-line-short-hits = conta os dados com 5 ou mais
help-line-short-explode = explode na maior face
help-line-short-total = com espaços, compara o total
help-line-short-reroll = rerrola 1 e 2, uma vez
help-line-short-repeat = rola seis vezes
help-line-short-tags = marca cada tipo de dano
help-line-short-several = várias rolagens de uma vez
help-line-short-custom = dados Fate, percentuais e próprios
help-line-short-opposed = rolagem resistida

help-title-names = Nomes e funções
help-line-let = rola uma vez, pergunta duas
help-line-function = uma função, rolada a cada uso
help-line-if = dano só se acertar
help-line-given = só as rolagens em que algo acontece
help-line-matches = o maior conjunto de dados iguais
help-line-straight = a maior sequência
help-line-count = quantos dados passam no teste
help-line-pairs = duelos vencidos, maior contra maior
help-line-draw = ases em uma mão de cartas
help-line-lookup = rolagem em uma tabela
help-line-groups = grupos que somam 10 cada
help-line-each = opera em cada dado
help-line-loop = rodadas até cair
