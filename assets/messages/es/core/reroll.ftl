reroll-advice-grouped = { $dice } ({ $group })
reroll-advice-group = grupo { $number }

reroll-advice-thresholds-past-limit = Probar además cada umbral supera el límite de cálculo.
reroll-advice-plays-for-chance =
    { $ties_succeed ->
        [yes] Esto busca la probabilidad de que el lado izquierdo iguale o supere al derecho, no el margen.
       *[no] Esto busca la probabilidad de que el lado izquierdo supere al derecho, no el margen.
    }
reroll-advice-opposing-dice = No puedes relanzar los dados del otro bando. Si ya se tiraron, escribe su resultado como un número.
reroll-advice-later-dice = Los dados a los que dé lugar esta tirada se tiran después de que elijas.
reroll-advice-keeps-better = Estas cifras toman la nueva tirada. Con «{ $name }» conservas la mejor, así que puedes ganar más.
reroll-advice-limit-ignored = «{ $name }» relanza todos los dados que puede, así que `limit` no se aplica.
reroll-advice-rounds-capped =
    { $most ->
        [one] «{ $name }» solo se puede usar una vez por tirada.
       *[other] «{ $name }» solo se puede usar { $most } veces por tirada.
    }

reroll-advice-too-many-dice = El consejo para relanzar admite hasta 1000 dados en 40 términos, de hasta 10 000 caras.
reroll-advice-too-many-dice-hint = Usa menos dados o más pequeños.
reroll-advice-past-limit = La mejor jugada con estos dados supera el límite de cálculo por comando, que es de un segundo más o menos.
reroll-advice-past-limit-hint = Usa menos dados, caras o rondas, o indica `have` y `limit`. Un total o un recuento simple sin límite puede ser mucho mayor.
reroll-advice-inexact = La mejor jugada con estos dados explosivos no se puede calcular con exactitud dentro del límite.
reroll-advice-inexact-hint = Busca un objetivo fijo, como `>= 12`, con menos dados. Si conservas o descartas algunos, hazlos explotar con `!!`.
reroll-advice-has-sweep = El consejo para relanzar no admite barridos.
reroll-advice-has-sweep-hint = Quita el `for`, y pon un número en lugar de su nombre.
reroll-advice-has-given = El consejo para relanzar no admite `given`.
reroll-advice-has-given-hint = Quítalo. Los dados ya tirados van en `have`.
reroll-advice-several-items = El consejo para relanzar es para un solo elemento.
reroll-advice-several-items-hint = Deja solo el que quieras mejorar.
reroll-advice-repeated = El consejo para relanzar es para una sola tirada.
reroll-advice-repeated-hint = Quita la repetición del principio.
reroll-advice-text = Un texto no dice qué resultado es mejor.
reroll-advice-text-hint = Da un número que subir, como `4d6`, o una meta, como `4d6 >= 19`.
reroll-advice-choice = El consejo para relanzar no admite `choose`.
reroll-advice-choice-hint = Pon en su lugar la opción que elegiste, o pide las probabilidades de la línea para ver su mejor jugada.
reroll-advice-cards = El consejo para relanzar es para dados, y esto roba cartas.
reroll-advice-cards-hint = Para saber si conviene robar otra vez, escríbelo con `choose` y pide las probabilidades.
reroll-advice-looped = El consejo para relanzar es para dados que se tiran una vez.
reroll-advice-looped-hint = Escríbelos, como `4d6`, fuera de todo `repeat` o `loop`.
reroll-advice-already-rerolls = El consejo para relanzar no admite la forma en que estos dados ya se relanzan o explotan.
reroll-advice-already-rerolls-hint = Usa un solo `ro` o `rr`, o `!` en la cara más alta, antes de cualquier otro modificador.
reroll-advice-explodes = Con dados que explotan, el consejo necesita sus caras en `have` y cubre una sola ronda.
reroll-advice-no-dice = No hay dados que relanzar.
reroll-advice-no-dice-hint = Pon algunos dados, como `4d6` o `4d6 >= 19`.
reroll-advice-game-dice = El consejo para relanzar no admite la forma en que `{ $game }` vuelve a tirar aquí.
reroll-advice-game-dice-hint = Escribe los dados que puedes relanzar, como `5d10t6`.
reroll-advice-two-calls = «{ $name }» es para una sola tirada de un juego, y esta línea tiene más.
reroll-advice-two-calls-hint = Deja una, o pon la del rival después de `vs`.
reroll-advice-opposed = Las reglas no permiten «{ $name }» en una tirada enfrentada.
reroll-advice-opposed-hint = Pregunta solo por la tirada de un bando.
reroll-advice-barred = Con estas opciones, las reglas no permiten «{ $name }», o ya se usó en la tirada.
reroll-advice-barred-hint = Pon la tirada tal como es antes de gastar nada en ella.
reroll-advice-not-for = El consejo para relanzar no sabe cómo afecta «{ $name }» a `{ $result }`.
reroll-advice-not-for-hint = Busca solo `{ $first }`.

reroll-advice-negative-limit = `limit` no puede ser negativo.
reroll-advice-negative-limit-hint = Pon cuántos dados puedes relanzar por ronda, u omítelo para permitir todos.
reroll-advice-negative-rounds = `rerolls` no puede ser negativo.
reroll-advice-negative-rounds-hint = Pon cuántas rondas siguen a la primera tirada, u omítelo si es una.
reroll-advice-too-many-rounds = Se puede relanzar durante 100 rondas como máximo.
reroll-advice-too-many-rounds-hint = Baja `rerolls`.
reroll-advice-have-not-numbers = `have` solo admite números enteros.
reroll-advice-have-wrong-count =
    `have` tiene { $listed ->
        [one] { $listed } dado
       *[other] { $listed } dados
    }, pero la línea tira { $rolled ->
        [one] { $rolled } dado
       *[other] { $rolled } dados
    }.
reroll-advice-have-wrong-face = `have` incluye { $value }, que no es una cara de estos dados.
reroll-advice-have-wrong-die = `have` incluye { $value } para { $die }, que no tiene esa cara.
reroll-advice-have-unexploded = `have` incluye { $value }, que explota.
reroll-advice-have-hint = Pon la cara de cada dado tal como salió, también los descartados, como en `{ $example }`.
reroll-advice-have-order-hint = Pon todas las caras en el orden { $order }, como en `{ $example }`.
reroll-advice-have-total-hint = Si un dado explotó, pon su total: { $total } para un { $first } y luego un { $then }.
