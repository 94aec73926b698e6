panel-command = Publica botones que tiran por quien los pulse
panel-option-dice = Un botón por tirada, como d6; d20; percepción cd 15
panel-option-title = Un título sobre los botones

panel-heading = Pulsa para tirar.
panel-title-too-long = El título de un panel admite hasta { $most } caracteres.
panel-too-long = Los dados de un panel admiten hasta { $most } caracteres. Guarda los largos con `/macro save`.
panel-button-count = Un panel tiene de 1 a { $most } botones.
panel-button-count-hint = Escríbelos así: `d6; d20; percepción cd 15`.
panel-sweep = Una línea con `for` tiene probabilidades, pero no se puede tirar. Usa `/odds`.
panel-gone = Ese panel ya no se guarda.
panel-gone-hint = Publica otro con `/panel`. Duran { $days } días desde su último uso.

panel-name-missing = Aquí no tienes `{ $name }`.
panel-name-missing-hint = Añádelo a tu personaje con `/character set name:… sheet:{ $name } { $example }`, y vuelve a pulsar.
panel-function-missing-hint = Guarda tu propia macro con `/macro save`, y vuelve a pulsar.
panel-sheet-missing = Esa tirada usa `{ $name }`, un nombre que aquí no se conoce.
