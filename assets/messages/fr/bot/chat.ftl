chat-no-dice = Ce message n'a pas de dés entre crochets.
chat-no-dice-hint = Écris par exemple `Je bondis [d20+5] et je frappe [1d6+3]`.
chat-not-author = Les dés de ce message n'ont pas été lancés, et seul son auteur peut le faire.
chat-cannot-join = Ces crochets ne peuvent pas être lancés ensemble. Retire leurs libellés, ou envoie chacun dans son propre message.
chat-already-rolled = Déjà lancé { $time } :
chat-result-unavailable = Les dés de ce message ont été lancés, et le résultat est privé ou n'est plus conservé.
chat-too-old = Ce message est trop ancien pour être lancé.
chat-new-message-hint = Envoie les dés dans un nouveau message.

chat-inline-error = Pas de jet. { $error }
chat-inline-refused = Pas de jet. Pour savoir pourquoi, choisis **Applications › Roll this** sur ton message.
chat-inline-private = Jet effectué. Pour voir le résultat, choisis **Applications › Roll this** sur ton message.

settings-option-inline = Lance les [[dés]] dans les messages de ce salon
settings-title-inline = Jets dans les messages
settings-inline-not-personal = Les jets dans les messages se règlent pour un salon ou un serveur. Retire `scope`.
settings-inline-servers-only = Le bot ne lit les messages que sur les serveurs. **Applications › Roll this** sur un message marche partout.
settings-inline-unheard = Ce bot ne lit aucun message tant que son hébergeur n'a pas défini `ODDSMITH_INLINE=1`. **Applications › Roll this** sur un message marche déjà.

console-said = Envoyé. `/rollthis` lance ses crochets.
console-nothing-said = Il n'y a aucun message à lancer.
console-nothing-said-hint = Tapes-en un, comme `/rollthis Je bondis [d20+5]`.
