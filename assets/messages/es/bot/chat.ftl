chat-no-dice = Ese mensaje no tiene dados entre corchetes.
chat-no-dice-hint = Escríbelos así: `Salto [d20+5] y apuñalo [1d6+3]`.
chat-not-author = Ese mensaje no se ha tirado, y solo su autor puede tirarlo.
chat-cannot-join = Esos corchetes no se pueden tirar juntos. Quítales las etiquetas, o envía cada uno en su propio mensaje.
chat-already-rolled = Ya se tiró { $time }:
chat-result-unavailable = Ese mensaje ya se tiró, y su resultado es privado o ya no se guarda.
chat-too-old = Ese mensaje es demasiado antiguo para tirarlo.
chat-new-message-hint = Envía los dados en un mensaje nuevo.

chat-inline-error = No se tiró. { $error }
chat-inline-refused = No se tiró. Para ver por qué, elige **Aplicaciones › Roll this** en tu mensaje.
chat-inline-private = Tirada hecha. Para verla, elige **Aplicaciones › Roll this** en tu mensaje.

settings-option-inline = Tira los [[dados]] de los mensajes de este canal
settings-title-inline = Tiradas en mensajes
settings-inline-not-personal = Las tiradas en mensajes se activan para un canal o un servidor. Omite `scope`.
settings-inline-servers-only = El bot solo lee mensajes en servidores. **Aplicaciones › Roll this** en un mensaje funciona en todas partes.
settings-inline-unheard = Este bot no lee mensajes hasta que quien lo aloja ponga `ODDSMITH_INLINE=1`. **Aplicaciones › Roll this** en un mensaje ya funciona.

console-said = Enviado. `/rollthis` tira sus corchetes.
console-nothing-said = No hay ningún mensaje que tirar.
console-nothing-said-hint = Escribe uno, como en `/rollthis Salto [d20+5]`.
