track-command = Cambia los puntos de golpe u otro contador
track-option-what = El contador, como hp
track-option-change = Como -7, +2d4+2, -8d6/2, =12 o full
track-option-who = Un nombre o varios. El tuyo, si no eliges

track-changed = { $name } · { $counter } { $before } → **{ $after }**/{ $top }
track-monster-changed = { $name } · PG { $amount } → **{ $condition }**
track-monster-is = { $name } · **{ $condition }**
track-button-undo = Deshacer
track-undone = Deshecho por { $person }

track-needs-sign = Di si el contador sube o baja.
track-needs-sign-hint = Escribe `-{ $amount }` para restar, `+{ $amount }` para sumar, `={ $amount }` para fijarlo, o `full`.
track-not-a-number = Un cambio debe dar un número, como `-7` o `+2d4+2`.
track-half-in-words = Para restar la mitad, escríbelo así: `-8d6/2`.
track-name-someone = Nombra a alguien con `who`.
track-no-counter = **{ $name }** no tiene el contador `{ $counter }`.
track-plain-number = Es un número simple. Para que sea un contador, escríbelo como `{ $entry }` en `/character set`.
track-no-counters = Un contador es una entrada con un máximo, como `hp 24/24`. Añade uno con `/character set`.
track-monster-only-hit = Solo el máster puede hacerle eso a { $name }. Tú puedes sumarle o restarle puntos de golpe.
track-entry-has-no-counters = { $name } aún no tiene puntos de golpe.
track-entry-has-no-counters-hint = Dáselos con `/init set`, como en `hp:7`.
track-undone-already = Eso ya se deshizo, o es demasiado antiguo. Deshacer funciona hasta { $days } días.
track-undo-not-yours = Solo puede deshacerlo quien hizo el cambio, el dueño o el máster.
track-undo-gone = Ese contador ya no está en juego aquí.
