dispatch-no-such-command = No existe el comando `/{ $name }`.
dispatch-nearest-command = ¿Querías decir `/{ $name }`?
dispatch-commands-listed = `/help` muestra los comandos.
dispatch-rolled-by = Tirada de { $name }
dispatch-button-expired = Ese botón caducó.
dispatch-button-expired-hint =
    { $days ->
        [one] Los botones duran hasta { $days } día. Vuelve a escribir el comando.
       *[other] Los botones duran hasta { $days } días. Vuelve a escribir el comando.
    }
dispatch-personal-texts = Solo quien tiró puede ver estas probabilidades, porque muestran los textos de una macro personal.

dispatch-game-uninstalled = El juego de `/settings`, `{ $game }`, no está instalado aquí, así que no se usó ninguno.
dispatch-last-known-settings = El bot no llega a su base de datos, así que usó los últimos ajustes y macros que conocía.
dispatch-partial-settings = El bot no llega a su base de datos: pueden faltar ajustes, macros y juegos de este servidor. Esto se leyó con el dialecto { $dialect }.
dispatch-partial-settings-no-dialect = El bot no llega a su base de datos: pueden faltar ajustes, macros y juegos de este servidor. Esto se leyó sin dialecto.

dispatch-store-unavailable = Ahora el bot no llega a su base de datos, así que no se cambió nada.
dispatch-store-unavailable-hint = Inténtalo en un momento. Las tiradas simples y las probabilidades siguen funcionando.
dispatch-store-broken = La base de datos del bot necesita un arreglo, así que no se cambió nada.
dispatch-store-broken-hint = Avisa a quien aloja el bot. Las tiradas simples y las probabilidades siguen funcionando.
dispatch-store-uncertain = La base de datos del bot dejó de responder, así que no se sabe si eso se guardó.
dispatch-store-uncertain-hint = Compruébalo en un momento, antes de volver a intentarlo.
dispatch-store-conflict = Otra persona cambió eso al mismo tiempo, así que tu cambio no se aplicó.
dispatch-store-conflict-hint = Inténtalo de nuevo.
dispatch-store-unreadable = El bot no puede leer lo que hay guardado para eso, así que no se cambió nada.
dispatch-store-unreadable-hint = Quizá lo guardó una versión más nueva. Avisa a quien aloja el bot.
dispatch-store-too-large = Eso es más de lo que el bot puede guardar en un solo lugar, así que no se cambió nada.
dispatch-store-too-large-hint = Quita algo primero.

dispatch-no-gm-hint =
    { $in_server ->
        [yes] Alguien con Gestionar canales puede nombrarlo con `/settings gm:@nombre scope:channel`, o puedes nombrar el tuyo con `scope:me`.
       *[no] Nombra el tuyo con `/settings gm:@nombre`.
    }
dispatch-gm-roll-made =
    { $blind ->
        [yes] { $roller } tiró a ciegas para el máster, { $gm }.
       *[no] { $roller } tiró para el máster, { $gm }.
    }
dispatch-gm-roll-readers =
    { $blind ->
        [yes] Solo el máster puede ver la tirada.
       *[no] Solo ellos dos pueden ver la tirada.
    }
dispatch-gm-roll-not-kept =
    { $lasting ->
        [yes] El bot no llega a su base de datos, así que no puede guardar una tirada para el máster.
       *[no] Ahora el bot no llega a su base de datos, así que no puede guardar una tirada para el máster.
    }
dispatch-gm-roll-not-kept-hint =
    { $lasting ->
        [yes] Avisa a quien aloja el bot. Las tiradas con `secret` siguen funcionando.
       *[no] Inténtalo en un momento. Las tiradas con `secret` siguen funcionando.
    }
dispatch-blind-roll-failed = No se pudo calcular con los dados que salieron.
dispatch-shown-privately = En este servidor, solo tú ves las respuestas de tus propias aplicaciones.
dispatch-cannot-reveal = Esta tirada no se pudo guardar, así que no se puede revelar.
dispatch-private-only = Nadie más lo vería: en este servidor, solo tú ves las respuestas de tus propias aplicaciones.
dispatch-private-only-hint = Pide a un admin que invite al bot, o que te dé el permiso Usar aplicaciones externas.
dispatch-no-gm = Este canal no tiene máster, así que no se tiró nada.
dispatch-button-reveal = Revelar
dispatch-button-show-roll = Ver tirada

dispatch-single-too-large = Eso es demasiado para tirarlo en un orden de turnos o un duelo.
dispatch-single-too-large-hint = Usa unos pocos miles de dados como mucho, y revisa que cada `loop` pueda terminar.
dispatch-single-game-uninstalled = Esos dados eran de un juego que ya no está instalado.

dispatch-which-reading = **¿Cuál querías?** Aún no se tiró nada.
dispatch-type-the-reading = Escribe la que quieras.
dispatch-sent-to-channel = Enviado al canal.
dispatch-already-answered = Ya respondiste a eso, así que no se tiró nada más.

dispatch-form-roll = Editar la tirada
dispatch-form-question = Editar la pregunta
dispatch-field-dice = Dados
dispatch-field-attacker = Atacante
dispatch-field-defender = Defensor

# Other messages use it as $scope, always after "para".
dispatch-scope =
    { $scope ->
        [me] ti
        [thread] este hilo
        [parent] el canal de este hilo
        [server] este servidor
       *[channel] este canal
    }
dispatch-scope-needs-server-right =
    { $changing ->
        [macros] Cambiar macros para { $scope } requiere el permiso Gestionar servidor.
        [tables] Cambiar tablas para { $scope } requiere el permiso Gestionar servidor.
       *[settings] Cambiar ajustes para { $scope } requiere el permiso Gestionar servidor.
    }
dispatch-scope-needs-channel-right =
    { $changing ->
        [macros] Cambiar macros para { $scope } requiere el permiso Gestionar canales.
       *[settings] Cambiar ajustes para { $scope } requiere el permiso Gestionar canales.
    }
dispatch-scope-needs-right-hint = Con `scope:me` es solo para ti, y no requiere ninguno.
dispatch-scope-no-server = Un mensaje directo no está en ningún servidor.
dispatch-scope-no-server-hint = Usa `scope:me` o `scope:channel`.
