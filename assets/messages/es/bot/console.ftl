console-welcome = Escribe dados como `2d6+3`, o un comando como `/odds al menos un 6 en 4d6`. Un número pulsa ese botón, y con `/as Ana` eres otra persona. En `/help` hay más, y con `/quit` sales.
console-cannot-start = No se puede iniciar la consola: { $error }.
console-store-fault = La base de datos tiene un problema. { $fault }
console-private = Solo tú puedes ver esto.

console-you = Jugador
console-as-yourself = Eres tú. Con `/as Ana` eres otra persona.
console-as-other = Ahora eres **{ $name }**. Vuelve con `/as me`.
console-name-length = El nombre de una persona tiene de 1 a { $most } caracteres, como `Ana`.

console-no-button = No existe el botón { $number }.
console-no-button-hint = Para tirar un dado con esas caras, escribe `d{ $number }`.
console-menu-prompt = Letras
console-menu-no-entry = El menú no tiene la entrada `{ $word }`.
console-menu-choose-exactly = Elige { $count } de las entradas.
console-menu-choose-between = Elige de { $fewest } a { $most } entradas.
console-menu-hint = Escribe otra vez el número del menú, y luego letras como `a c`.
console-field-optional = { $label } (opcional)
console-field-with-example = { $label } ({ $example })
console-field-optional-with-example = { $label } (opcional; { $example })

console-cannot-read = No se puede leer `{ $name }`: { $error }.
console-cannot-read-hint = Indica la ruta de un archivo.
console-cannot-save = No se puede guardar `{ $name }`: { $error }.
console-cannot-save-hint = Inicia la consola en una carpeta donde puedas escribir.
console-saved = Se guardó como `{ $name }` en esta carpeta.
console-csv-hint = `oddsmith odds --csv` imprime esto para una hoja de cálculo.

console-needs-subcommand = `/{ $name }` necesita una segunda palabra.
console-subcommands = Elige entre { $commands }.
console-no-option = `/{ $command }` no tiene la opción `{ $word }`.
console-takes-no-options = No tiene ninguna.
console-options = Sus opciones: { $options }. Una etiqueta con dos puntos va después de `#`.
console-option-twice = La opción `{ $option }` aparece dos veces.
console-option-takes-flag = La opción `{ $option }` admite `true` o `false`.
console-option-takes-integer = La opción `{ $option }` admite un número entero.
console-option-takes-number = La opción `{ $option }` admite un número.
