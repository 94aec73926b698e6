store-error-unavailable = o banco de dados está inacessível
store-error-broken = o banco de dados tem um problema que só quem hospeda o bot pode resolver
store-error-uncertain = o banco de dados não confirmou um commit
store-error-conflict = outro processo alterou isso na mesma hora
store-error-unreadable = esta versão não consegue ler o que está guardado
store-error-too-large = é grande demais para guardar

store-expected-id = era esperado um ID do Discord
store-expected-key = era esperada uma chave de 32 dígitos hexadecimais
store-roll-long-text = uma rolagem tem um texto de mais de { $most } caracteres
store-roll-too-many-dice = uma rolagem tem mais dados do que um comando pode rolar
store-roll-impossible-faces = uma rolagem tem um dado com faces impossíveis
store-roll-impossible-chances = uma rolagem tem chances que somam mais de 1
store-roll-too-many-moves = uma rerrolagem conta os usos de mais de { $most } manobras
store-roll-reroll-zero = uma rerrolagem tem o número 0

store-url-malformed = DATABASE_URL está malformada.
store-url-unknown-scheme = DATABASE_URL não indica SQLite nem PostgreSQL.
store-url-no-file = DATABASE_URL não indica um arquivo.
store-url-hint = Escreva `sqlite://oddsmith.db` ou `postgres://user:password@host/database`, ou deixe sem definir.
store-newer = O banco foi gravado por uma versão mais nova do oddsmith: tem a migração { $migration }, que esta versão não conhece. Atualize o oddsmith, ou aponte DATABASE_URL para outro banco.
store-foreign = O banco não é do oddsmith: a migração { $migration } é diferente. Aponte DATABASE_URL para outro.

store-check-postgres = O banco é PostgreSQL.
store-check-file = O banco é o arquivo SQLite `{ $file }`.
store-check-memory = O banco é SQLite em memória, então não guarda nada quando o bot para.
store-check-no-file = Ele ainda não existe. A pasta permite gravação, e o bot vai criá-lo.
store-check-usable = Ele permite leitura e gravação, e uma ida e volta leva { $milliseconds } ms.
store-check-no-tables = O bot vai criar as tabelas ao iniciar.

store-transfer-not-sqlite = DATABASE_URL deve indicar o arquivo SQLite a ler. Para um banco PostgreSQL, use `pg_dump`.
store-transfer-no-store = Não há banco do oddsmith em `{ $file }`. Rode isto na pasta do bot, ou defina DATABASE_URL.
store-transfer-exists = `{ $file }` já existe, e um backup nunca sobrescreve um arquivo. Escolha outro nome.
store-transfer-not-postgres = `--to` deve ser uma URL como `postgres://user:password@host/database`.
store-transfer-not-empty = O destino já tem dados, na tabela `{ $table }`. Copie para um banco novo e vazio.
store-transfer-not-read = Não foi possível ler o banco SQLite. { $fault }
store-transfer-not-written = Não foi possível gravar a cópia. { $fault }
store-transfer-miscounted = Não foi possível gravar a cópia: `{ $table }` tem { $read } linhas, mas chegaram { $written }.

store-setting-url = DATABASE_URL
store-setting-to = `--to`
store-setting-backup = seu caminho de backup

store-fault-no-folder = A pasta `{ $folder }` não existe. Crie-a, ou corrija { $setting }.
store-fault-folder-not-writable = A pasta `{ $folder }` não permite gravação. Dê permissão de gravação ao usuário que roda o oddsmith, ou indique outra pasta em { $setting }.
store-fault-no-file = O arquivo `{ $file }` não existe, e o `mode` em { $setting } proíbe criá-lo. Corrija o caminho, ou tire o `mode`.
store-fault-file-is-folder = `{ $file }` é uma pasta. Indique em { $setting } um arquivo dentro dela.
store-fault-file-not-readable = Não foi possível abrir o arquivo `{ $file }`. Dê ao usuário que roda o oddsmith permissão de leitura e gravação nele, nos arquivos `-wal` e `-shm` e na pasta.
store-fault-not-a-database = O arquivo `{ $file }` não é um banco SQLite, ou o início dele está corrompido. Aponte { $setting } para outro arquivo, ou restaure um backup.
store-fault-damaged-file = O arquivo `{ $file }` está corrompido. Pare o bot e restaure um backup, ou mova o arquivo, com os `-wal` e `-shm`, para começar do zero.
store-fault-damaged = O PostgreSQL relata dados corrompidos. Leia o log dele e restaure um backup.
store-fault-read-only-file = O arquivo `{ $file }` é somente leitura. Dê ao usuário que roda o oddsmith permissão de gravação nele e nos arquivos `-wal` e `-shm`, e tire `mode=ro` de { $setting }.
store-fault-read-only = O banco PostgreSQL é somente leitura. Aponte { $setting } para o servidor primário, ou desative `default_transaction_read_only`.
store-fault-disk-full =
    { $is_file ->
        [yes] O disco de `{ $file }` está cheio. Libere espaço nele.
       *[no] O disco do banco está cheio. Libere espaço nele.
    }
store-fault-disk-failed =
    { $is_file ->
        [yes] O disco de `{ $file }` falhou ao ler ou gravar. Confira o espaço livre, a cota e o log do sistema.
       *[no] O disco do banco falhou ao ler ou gravar. Confira o espaço livre, a cota e o log do sistema.
    }
store-fault-locked =
    { $is_file ->
        [yes] Outro programa está bloqueando `{ $file }`. Se continuar, encerre esse programa.
       *[no] Outro programa está bloqueando o banco. Se continuar, encerre esse programa.
    }
store-fault-wrong-password = O PostgreSQL recusou a senha ou não conhece o usuário. Corrija-os em { $setting }, com todo `@`, `/`, `#` ou `%` da senha em codificação percentual.
store-fault-unknown-role = O usuário em { $setting } não existe no PostgreSQL, ou não pode fazer login. Corrija o nome, ou crie a role com `createuser`.
store-fault-not-admitted = O PostgreSQL não aceita este usuário a partir desta máquina. Libere-o em `pg_hba.conf`, e confira o usuário e o `sslmode` em { $setting }.
store-fault-unknown-database = O banco em { $setting } não existe. Corrija o nome, ou crie-o com `createdb`.
store-fault-no-privilege = O PostgreSQL negou permissão ao usuário em { $setting }. Torne-o dono do banco, ou conceda os privilégios: CONNECT, USAGE e CREATE no esquema, e SELECT, INSERT, UPDATE e DELETE nas tabelas.
store-fault-no-schema = O usuário em { $setting } não tem esquema que possa usar. Crie o que está no `search_path` dele e conceda ali os privilégios USAGE e CREATE.
store-fault-wrong-tables = As tabelas do banco não são as que o oddsmith cria. Aponte { $setting } para um banco só dele, ou restaure um backup.
store-fault-connection-refused = O host do PostgreSQL recusou a conexão. Inicie o servidor, ou corrija o host e a porta em { $setting }.
store-fault-unknown-host = O nome do host em { $setting } não foi resolvido. Corrija-o, ou confira o DNS desta máquina.
store-fault-no-route = Não há rota até o host do PostgreSQL. Confira a rede e o host em { $setting }.
store-fault-tls = O TLS com o PostgreSQL falhou: { $detail }. Confira o certificado do servidor, e `sslmode` e `sslrootcert` em { $setting }.
store-fault-no-certificate-or-socket = Um certificado TLS, chave ou socket indicado em { $setting } não existe. Corrija o caminho.
store-fault-too-many-connections = O PostgreSQL tem conexões demais. Feche algumas, ou aumente o limite do servidor, da role ou do pooler: cada processo do oddsmith usa até 10.
store-fault-starting = O PostgreSQL está iniciando ou parando. Se continuar, leia o log dele.
store-fault-pooler = O pooler de conexões rejeita os parâmetros de início do bot ou perde os prepared statements. Configure-o como diz docs/hosting.md, ou conecte direto ao PostgreSQL.
store-fault-connection-lost = A conexão com o PostgreSQL foi fechada. Se continuar, leia o log do servidor e confira a porta em { $setting }.
store-fault-no-answer-file = O arquivo `{ $file }` não respondeu a tempo. Se continuar, confira a carga da máquina e do disco.
store-fault-no-answer = O PostgreSQL não respondeu a tempo. Se continuar, confira a carga dele, o firewall, e o host e a porta em { $setting }.
store-fault-other =
    { $is_file ->
        [yes] Falha ao usar `{ $file }`: { $detail }. Confira se { $setting } indica o banco certo.
       *[no] Falha ao usar o banco: { $detail }. Confira se { $setting } indica o banco certo.
    }
store-fault-pooler-requires-tls = o pooler exige TLS
store-fault-path-not-unicode = o caminho não é Unicode
