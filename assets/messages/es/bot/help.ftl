help-command = Cómo escribir tiradas, con ejemplos que puedes probar
help-option-topic = Un tema o un juego

help-no-such-topic = No hay ayuda sobre eso.
help-topics = Los temas son { $topics }, y cada juego por su nombre.

help-title-topics = Todos los temas
help-games-opening = Hay { $count } juegos. Pulsa la inicial del tuyo, o escribe parte de su título, como en `/help topic:cthulhu`.
help-games-homebrew = **Caseros:** { $calls }
help-topics-page = Pulsa un tema, o escribe una palabra, como en `/help topic:initiative`.
help-see-random-tables = Para las tablas aleatorias de `/table`, mira `/help topic:table`.

help-title-commands = Probabilidades
help-plain-words = Escríbelo como lo dirías, y la respuesta muestra la notación. Cada juego tiene sus palabras: `sr5 12 límite 5`.
help-button-try = Probar /{ $command }

help-does-roll = tira, igual que /r
help-does-odds = da la probabilidad, con gráfico
help-does-vs = dice quién gana
help-does-need = calcula cuántos dados hacen falta
help-does-reroll = elige qué dados relanzar

help-footer-commands = Pulsa un ejemplo para probarlo. Con `secret`, solo tú ves la respuesta.
help-footer-notation = Todo esto sirve en `/roll` y en `/odds`.
help-footer-cookbook = Pulsa una pregunta para ver su respuesta.
help-footer-games = `/help sr5` da los parámetros y resultados de un juego. Tras `/settings game`, `/roll 8` lo tira. `/game upload` añade el tuyo.

help-title-games = Juegos
help-button-roll-first = Tirar el primero
help-button-in-full = Todas las opciones

help-title-dice = Dados
help-line-label = una etiqueta, y ventaja
help-line-drop = o conserva los 3 mejores
help-line-hits = cuenta los dados con 5 o más
help-line-check = éxito o fallo
help-line-game = un juego, con sus palabras
help-line-explode = otro dado con la cara más alta
help-line-reroll = una vez cada uno
help-line-repeat = lo tira seis veces
help-line-several = varias tiradas a la vez
help-line-opposed = una tirada enfrentada
help-line-half = muestra también la mitad
help-line-sentence = resultados dentro de una frase

help-title-short = Notación corta
help-line-short-label = ventaja, y una etiqueta
help-line-short-check = igualar o superar 15
help-line-short-keep = conserva los tres mayores
help-line-short-hits = cuenta los dados con 5 o más
help-line-short-explode = explota con la cara más alta
help-line-short-total = con espacios, compara el total
help-line-short-reroll = relanza los 1 y 2, una vez
help-line-short-repeat = lo tira seis veces
help-line-short-tags = marca cada tipo de daño
help-line-short-several = varias tiradas a la vez
help-line-short-custom = dados Fate, porcentuales y a medida
help-line-short-opposed = una tirada enfrentada

help-title-names = Nombres y funciones
help-line-let = una tirada, dos preguntas
help-line-function = una función, que tira cada vez
help-line-if = daño solo si impacta
help-line-given = solo las tiradas que cumplen algo
help-line-matches = el mayor grupo de dados iguales
help-line-straight = la escalera más larga
help-line-count = cuántos dados cumplen algo
help-line-pairs = pares ganados, mayor contra mayor
help-line-draw = ases en una mano de cartas
help-line-lookup = una tirada en una tabla
help-line-groups = grupos que suman 10 cada uno
help-line-each = opera con cada dado
help-line-loop = rondas hasta que cae
