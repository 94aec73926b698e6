track-command = Mude os pontos de vida ou outro contador
track-option-what = O contador, como hp
track-option-change = Ex.: -7, +2d4+2, -8d6/2, =12 ou full
track-option-who = Um nome ou vários. O seu, se não escolher

track-changed = { $name } · { $counter } { $before } → **{ $after }**/{ $top }
track-monster-changed = { $name } · PV { $amount } → **{ $condition }**
track-monster-is = { $name } · **{ $condition }**
track-button-undo = Desfazer
track-undone = Desfeito por { $person }

track-needs-sign = Diga se o contador sobe ou desce.
track-needs-sign-hint = Digite `-{ $amount }` para tirar, `+{ $amount }` para somar, `={ $amount }` para definir, ou `full`.
track-not-a-number = A mudança tem que dar um número, como `-7` ou `+2d4+2`.
track-half-in-words = Para tirar a metade, escreva como em `-8d6/2`.
track-name-someone = Indique alguém em `who`.
track-no-counter = **{ $name }** não tem o contador `{ $counter }`.
track-plain-number = É um número simples. Para virar contador, escreva como `{ $entry }` em `/character set`.
track-no-counters = Um contador é um campo com máximo, como `hp 24/24`. Crie um com `/character set`.
track-monster-only-hit = Só o Mestre pode fazer isso com { $name }. Você pode somar ou tirar PV.
track-entry-has-no-counters = { $name } ainda não tem PV.
track-entry-has-no-counters-hint = Defina com `/init set`, como em `hp:7`.
track-undone-already = Isso já foi desfeito, ou é antigo demais. Dá para desfazer por até { $days } dias.
track-undo-not-yours = Só quem fez a mudança, o dono ou o Mestre pode desfazer.
track-undo-gone = Esse contador não está mais em jogo aqui.
