### Rolls in chat: the command Roll this, and inline rolls. "Apps" is Discord's menu on a message.

chat-no-dice = That message has no dice in brackets.
chat-no-dice-hint = Write them like `I leap [d20+5] and stab [1d6+3]`.
chat-not-author = That message has not been rolled, and only its author can roll it.
chat-cannot-join = Those brackets cannot be rolled together. Take out their labels, or send each in a message of its own.
# $time is such as "5 minutes ago".
chat-already-rolled = Already rolled { $time }:
chat-result-unavailable = That message has been rolled, and its result is private or no longer kept.
chat-too-old = That message is too old to roll.
chat-new-message-hint = Send the dice in a new message.

## What the channel sees in place of a private reply

# $error is a whole sentence.
chat-inline-error = Not rolled. { $error }
chat-inline-refused = Not rolled. To see why, choose **Apps › Roll this** on your message.
chat-inline-private = Rolled. To see the result, choose **Apps › Roll this** on your message.

## /settings inline

settings-option-inline = Roll [[dice]] in this channel's messages
settings-title-inline = Inline rolls
settings-inline-not-personal = Inline rolls are set for a channel or a server. Leave out `scope`.
settings-inline-servers-only = The bot reads messages only in servers. **Apps › Roll this** on a message works anywhere.
settings-inline-unheard = This bot reads no messages until its host sets `ODDSMITH_INLINE=1`. **Apps › Roll this** on a message works now.

## The console

console-said = Sent. `/rollthis` rolls its brackets.
console-nothing-said = There is no message to roll.
console-nothing-said-hint = Type one, as in `/rollthis I leap [d20+5]`.
