store-error-unavailable = no se puede conectar con la base de datos
store-error-broken = la base de datos tiene un problema que solo puede arreglar quien aloja el bot
store-error-uncertain = la base de datos no confirmó una transacción
store-error-conflict = otro proceso lo cambió al mismo tiempo
store-error-unreadable = esta versión no puede leer lo guardado
store-error-too-large = es demasiado grande para guardarlo

store-expected-id = se esperaba un ID de Discord
store-expected-key = se esperaba una clave de 32 dígitos hexadecimales
store-roll-long-text = una tirada tiene un texto de más de { $most } caracteres
store-roll-too-many-dice = una tirada tiene más dados de los que puede tirar un comando
store-roll-impossible-faces = una tirada tiene un dado con caras imposibles
store-roll-impossible-chances = una tirada tiene probabilidades que suman más de 1
store-roll-too-many-moves = un relanzamiento cuenta los usos de más de { $most } movimientos
store-roll-reroll-zero = un relanzamiento lleva el número 0

store-url-malformed = DATABASE_URL está mal escrita.
store-url-unknown-scheme = DATABASE_URL no indica SQLite ni PostgreSQL.
store-url-no-file = DATABASE_URL no indica ningún archivo.
store-url-hint = Escribe `sqlite://oddsmith.db` o `postgres://user:password@host/database`, u omítela.
store-newer = La base de datos es de una versión más nueva de oddsmith: tiene la migración { $migration }, que esta versión no conoce. Actualiza oddsmith, o apunta DATABASE_URL a otra base de datos.
store-foreign = La base de datos no es de oddsmith: su migración { $migration } es distinta. Apunta DATABASE_URL a otra.

store-check-postgres = La base de datos es PostgreSQL.
store-check-file = La base de datos es el archivo SQLite `{ $file }`.
store-check-memory = La base de datos es SQLite en memoria, así que no conserva nada cuando el bot se detiene.
store-check-no-file = Aún no existe. Se puede escribir en su carpeta, y el bot la creará.
store-check-usable = Se puede leer y escribir, y una consulta tarda { $milliseconds } ms.
store-check-no-tables = El bot creará sus tablas al iniciarse.

store-transfer-not-sqlite = DATABASE_URL debe indicar el archivo SQLite que leer. Para PostgreSQL, usa `pg_dump`.
store-transfer-no-store = No hay una base de datos de oddsmith en `{ $file }`. Ejecuta esto en la carpeta del bot, o define DATABASE_URL.
store-transfer-exists = `{ $file }` ya existe, y una copia de seguridad nunca sobrescribe un archivo. Elige otro nombre.
store-transfer-not-postgres = `--to` debe ser una URL como `postgres://user:password@host/database`.
store-transfer-not-empty = El destino ya tiene datos, en su tabla `{ $table }`. Copia a una base de datos nueva y vacía.
store-transfer-not-read = No se puede leer la base de datos SQLite. { $fault }
store-transfer-not-written = No se puede escribir la copia. { $fault }
store-transfer-miscounted = No se puede escribir la copia de `{ $table }`. Filas leídas: { $read }; recibidas: { $written }.

store-setting-url = DATABASE_URL
store-setting-to = `--to`
store-setting-backup = la ruta de la copia

store-fault-no-folder = La carpeta `{ $folder }` no existe. Créala, o corrige { $setting }.
store-fault-folder-not-writable = No se puede escribir en la carpeta `{ $folder }`. Da permiso de escritura al usuario que ejecuta oddsmith, o indica otra carpeta en { $setting }.
store-fault-no-file = El archivo `{ $file }` no existe, y el `mode` de { $setting } impide crearlo. Corrige la ruta, o quita `mode`.
store-fault-file-is-folder = `{ $file }` es una carpeta. Indica un archivo dentro de ella en { $setting }.
store-fault-file-not-readable = No se puede abrir el archivo `{ $file }`. Da al usuario que ejecuta oddsmith permiso de lectura y escritura sobre él, sus archivos `-wal` y `-shm` y su carpeta.
store-fault-not-a-database = El archivo `{ $file }` no es una base de datos SQLite, o su inicio está dañado. Apunta { $setting } a otro archivo, o restaura una copia de seguridad.
store-fault-damaged-file = El archivo `{ $file }` está dañado. Detén el bot y restaura una copia de seguridad, o aparta el archivo con sus `-wal` y `-shm` para empezar de cero.
store-fault-damaged = PostgreSQL informa de datos dañados. Lee su registro, y restaura una copia de seguridad.
store-fault-read-only-file = El archivo `{ $file }` es de solo lectura. Da al usuario que ejecuta oddsmith permiso de escritura sobre él y sus archivos `-wal` y `-shm`, y quita `mode=ro` de { $setting }.
store-fault-read-only = La base de datos PostgreSQL es de solo lectura. Apunta { $setting } al servidor primario, o desactiva `default_transaction_read_only`.
store-fault-disk-full =
    { $is_file ->
        [yes] El disco de `{ $file }` está lleno. Libera espacio.
       *[no] El disco de la base de datos está lleno. Libera espacio.
    }
store-fault-disk-failed =
    { $is_file ->
        [yes] El disco de `{ $file }` falló al leer o escribir. Revisa su espacio libre, su cuota y el registro del sistema.
       *[no] El disco de la base de datos falló al leer o escribir. Revisa su espacio libre, su cuota y el registro del sistema.
    }
store-fault-locked =
    { $is_file ->
        [yes] Algo tiene bloqueado `{ $file }`. Si sigue así, cierra el programa que lo bloquea.
       *[no] Algo tiene bloqueada la base de datos. Si sigue así, cierra el programa que la bloquea.
    }
store-fault-wrong-password = PostgreSQL rechazó la contraseña, o no conoce al usuario. Corrígelos en { $setting }, con cada `@`, `/`, `#` o `%` de la contraseña en codificación de URL.
store-fault-unknown-role = El usuario de { $setting } no existe en PostgreSQL, o no puede iniciar sesión. Corrige el nombre, o crea el rol con `createuser`.
store-fault-not-admitted = PostgreSQL no admite a este usuario desde esta máquina. Permítelo en `pg_hba.conf`, y revisa el usuario y `sslmode` en { $setting }.
store-fault-unknown-database = La base de datos de { $setting } no existe. Corrige el nombre, o créala con `createdb`.
store-fault-no-privilege = PostgreSQL denegó el permiso al usuario de { $setting }. Hazlo dueño de la base de datos, o concédele los privilegios: CONNECT, USAGE y CREATE en el esquema, y SELECT, INSERT, UPDATE y DELETE en las tablas.
store-fault-no-schema = El usuario de { $setting } no tiene ningún esquema que pueda usar. Crea el de su `search_path`, y concédele en él los privilegios USAGE y CREATE.
store-fault-wrong-tables = Las tablas de la base de datos no son las que crea oddsmith. Apunta { $setting } a una base de datos propia, o restaura una copia de seguridad.
store-fault-connection-refused = El host de PostgreSQL rechazó la conexión. Inicia el servidor, o corrige el host y el puerto en { $setting }.
store-fault-unknown-host = El nombre de host de { $setting } no se resuelve. Corrígelo, o revisa el DNS de esta máquina.
store-fault-no-route = No hay ruta al host de PostgreSQL. Revisa la red, y el host en { $setting }.
store-fault-tls = Falló TLS con PostgreSQL: { $detail }. Revisa el certificado del servidor, y `sslmode` y `sslrootcert` en { $setting }.
store-fault-no-certificate-or-socket = No existe un certificado TLS, una clave o un socket que indica { $setting }. Corrige su ruta.
store-fault-too-many-connections = PostgreSQL tiene demasiadas conexiones. Cierra algunas, o sube el límite del servidor, del rol o del pooler: cada proceso de oddsmith usa hasta 10.
store-fault-starting = PostgreSQL se está iniciando o deteniendo. Si sigue así, lee su registro.
store-fault-pooler = El pooler de conexiones rechaza los parámetros de inicio del bot o pierde sus sentencias preparadas. Configúralo como dice docs/hosting.md, o conecta directamente con PostgreSQL.
store-fault-connection-lost = Se cerró la conexión con PostgreSQL. Si sigue así, lee el registro del servidor y revisa el puerto en { $setting }.
store-fault-no-answer-file = El archivo `{ $file }` no respondió a tiempo. Si sigue así, revisa la carga de la máquina y de su disco.
store-fault-no-answer = PostgreSQL no respondió a tiempo. Si sigue así, revisa su carga, el firewall, y el host y el puerto en { $setting }.
store-fault-other =
    { $is_file ->
        [yes] Falló el uso de `{ $file }`: { $detail }. Revisa que { $setting } indique la base de datos correcta.
       *[no] Falló el uso de la base de datos: { $detail }. Revisa que { $setting } indique la correcta.
    }
store-fault-pooler-requires-tls = el pooler lo exige
store-fault-path-not-unicode = su ruta no es Unicode
