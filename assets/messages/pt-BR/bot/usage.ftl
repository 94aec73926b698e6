usage-about = Um bot de dados para Discord, com uma só notação para rolagens e chances exatas
usage-about-long =
    Um bot de dados para Discord, com uma só notação para rolagens e chances exatas.

    Sem comando, roda o bot se DISCORD_TOKEN estiver definido; senão, abre o console.
usage-serve = Roda o bot do Discord, com DISCORD_TOKEN do ambiente ou do .env
usage-serve-long =
    Roda o bot do Discord, com DISCORD_TOKEN do ambiente ou do .env

    Outras configurações: DATABASE_URL, DISCORD_GUILD_ID, DISCORD_API_BASE, ODDSMITH_GAMES, ODDSMITH_SHARDS, ODDSMITH_METRICS e ODDSMITH_LOG_FORMAT. docs/discord.md explica cada uma.
usage-json = Imprime só JSON, inclusive os erros
usage-dialect = Lê os dados como outro bot
usage-doctor = Verifica as configurações, o banco e o aplicativo do Discord, e imprime o link de convite
usage-console = Usa os comandos de barra do bot neste terminal
usage-roll = Rola dados
usage-odds = Calcula as chances de uma linha
usage-odds-line = Dados ou uma pergunta, como "pelo menos um 6 em 4d6" ou "4d6 descarta o menor"
usage-stdin = Responde a cada linha da entrada padrão assim que ela chega
usage-vs = Calcula quem vence uma rolagem resistida
usage-vs-attacker = Dados, ou um número de d6 com sucesso em 5 ou 6
usage-vs-defender = Idem; contra dados, um número é um alvo a alcançar
usage-need = Acha os dados, o bônus ou o alvo para alcançar uma chance
usage-reroll = Calcula quais dados rerrolar, e o que se ganha com isso
usage-games = Lista os jogos, ou explica um
usage-games-name = A chamada ou o título de um jogo, como sr5 ou call of cthulhu
usage-backup = Faz backup do banco SQLite, mesmo com o bot rodando
usage-backup-file = Um arquivo novo para gravar
usage-copy-store = Copia o banco SQLite para um banco PostgreSQL vazio
usage-copy-store-to = Ex.: postgres://user:password@host/database
usage-completions = Imprime um script que autocompleta estes comandos no shell
usage-roll-line = Dados, como "d20+5", "4d6 descarta o menor" ou "sr5 12 limite 5"
usage-roll-seed = Repete uma execução exatamente
usage-roll-times = Rola a linha este número de vezes
usage-odds-view = Qual chance o gráfico dá para cada resultado
usage-ties = Quem leva o empate em uma rolagem resistida
usage-chart = Salva também o gráfico como imagem
usage-odds-csv = Imprime uma tabela para planilha
usage-odds-policy = Imprime a melhor jogada em cada caso, para planilha
usage-odds-working = Mostra os passos até a resposta
usage-odds-fractions = Dá cada valor exato também como fração
usage-need-line = Um teste com um nome no lugar do número a achar, como "d20+n pelo menos 15"
usage-need-chance = A chance a alcançar
usage-reroll-line = O que você quer: um total alto, como "4d6", ou uma meta, como "4d6 pelo menos 19"
usage-reroll-have = As faces já roladas
usage-reroll-limit = O máximo de dados a rerrolar por rodada [padrão: todos]
usage-reroll-rerolls = Quantas rodadas de rerrolagem [padrão: 1]
