need-unsteady = La probabilidad sube y baja: se queda corta con { $name } = { $value }.
need-search-stops = La búsqueda se detiene en 1000, así que quizá sirva también un valor mayor.
need-values-skipped = Probar cada { $name } de { $low } a { $high } supera el límite de cálculo, así que se omitieron algunos.
need-too-close = Con { $name } = { $value }, la probabilidad queda demasiado cerca de la meta para saber si llega.
need-under-one-percent = La probabilidad va en porcentaje, así que esto es menos del 1 %. Para tres de cada cuatro, pon 75.

need-bad-chance = La probabilidad debe ir de 0 a 100.
need-bad-chance-hint = Ponla en porcentaje, como `75`.
need-no-free-name = Esta línea no tiene ninguna incógnita que buscar.
need-no-free-name-hint = Pon una letra donde va el número que buscas, como en `Nd6>=5 >= 3` o `1d20+b >= 15`.
need-has-sweep = Una búsqueda ya prueba los valores, así que no admite un barrido.
need-has-sweep-hint = Quita el `for`, o pide las probabilidades de la línea para ver toda la tabla.
need-several-items = Una búsqueda es para un solo elemento.
need-several-items-hint = Deja uno, o únelos con `and` u `or`.
need-not-a-question = Esto no da éxito ni fallo, así que no hay probabilidad que alcanzar.
need-not-a-question-hint = Di qué cuenta como éxito, como en `Nd6 >= 20` o `Nd6>=5 vs 8d6>=5`.
need-two-names = Hay dos incógnitas, `{ $first }` y `{ $second }`, y solo se puede buscar una.
need-two-names-hint = Cambia una por un número, o pon delante `let { $second } = 3;`.
need-value-past-limit = La búsqueda tuvo que probar { $name } = { $value }. { $error }
need-value-past-limit-hint = Usa menos dados o más pequeños.
