chat-no-dice = Essa mensagem não tem dados entre colchetes.
chat-no-dice-hint = Escreva assim: `Eu salto [d20+5] e golpeio [1d6+3]`.
chat-not-author = Essa mensagem não foi rolada, e só quem a escreveu pode rolar.
chat-cannot-join = Não dá para rolar esses colchetes juntos. Tire os rótulos, ou mande cada um em uma mensagem.
chat-already-rolled = Já rolada { $time }:
chat-result-unavailable = Essa mensagem já foi rolada, e o resultado é privado ou não está mais guardado.
chat-too-old = Essa mensagem é antiga demais para rolar.
chat-new-message-hint = Mande os dados em uma nova mensagem.

chat-inline-error = Nada foi rolado. { $error }
chat-inline-refused = Nada foi rolado. Para ver o motivo, escolha **Apps › Roll this** na sua mensagem.
chat-inline-private = Rolado. Para ver o resultado, escolha **Apps › Roll this** na sua mensagem.

settings-option-inline = Rolar [[dados]] nas mensagens deste canal
settings-title-inline = Rolagens no chat
settings-inline-not-personal = Rolagens no chat valem para um canal ou servidor. Omita `scope`.
settings-inline-servers-only = O bot só lê mensagens em servidores. **Apps › Roll this** em uma mensagem funciona em qualquer lugar.
settings-inline-unheard = Este bot só lerá mensagens quando quem o hospeda definir `ODDSMITH_INLINE=1`. **Apps › Roll this** em uma mensagem já funciona.

console-said = Enviada. `/rollthis` rola os colchetes dela.
console-nothing-said = Não há mensagem para rolar.
console-nothing-said-hint = Digite uma, como em `/rollthis Eu salto [d20+5]`.
