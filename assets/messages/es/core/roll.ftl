roll-sweep-refused = Un barrido tiene probabilidades, pero no se puede tirar.
roll-sweep-refused-hint = Pide sus probabilidades, o fija un valor poniendo delante `let { $name } = 5;`.
roll-given-never-held = Esto no se cumplió en { $attempts } tiradas. { $error }
roll-given-never-held-hint = Mejor pide sus probabilidades.
roll-too-many-dice = Un comando puede tirar hasta 100 000 dados, contando relanzamientos y explosiones.
roll-too-many-dice-hint = Tira menos dados.
roll-loop-never-ended = Este bucle no había terminado tras { $steps } pasos. { $error }
roll-loop-never-ended-hint = Revisa que su `until` pueda cumplirse.
