### What `oddsmith doctor` prints. Each line is a verdict, the name of a check, and what was found.

## Verdicts, in a column of six characters

doctor-verdict-ok = ok
doctor-verdict-warning = note
doctor-verdict-failed = FAILED

## Checks

doctor-finding = { $check }: { $finding }
doctor-check-settings = settings
doctor-check-games = games
doctor-check-store = store
doctor-check-token = token
doctor-check-gateway = gateway
doctor-check-install = install
doctor-check-inline = inline
doctor-check-commands = commands
doctor-check-invite = invite

## Findings. "It", "they" and "all" refer to the check that the id names.

doctor-settings-ok = all are well formed
doctor-token-ok = it belongs to { $name } ({ $id })
doctor-token-ok-unnamed = it belongs to an application ({ $id })
doctor-gateway-ok = it answers, and { $logins } logins are left today
doctor-gateway-unreachable = could not reach { $url } ({ $reason }): allow outgoing WebSocket connections to it
doctor-install-ok = the application's settings suit the bot
doctor-install-no-guild = no server can add the bot: tick Guild Install on the application's Installation page
doctor-install-no-user = Discord will refuse the commands: tick User Install on the application's Installation page
doctor-install-endpoint = commands go to a web address and not to the bot: empty Interactions Endpoint URL on the application's General Information page
doctor-install-code-grant = the invite link cannot work: turn off Requires OAuth2 Code Grant on the application's Bot page
doctor-install-private = only you can invite the bot: to let others, turn on Public Bot on the application's Bot page
doctor-inline-ok = the bot may read messages
doctor-inline-no-intent = Discord will refuse the login: turn on Message Content Intent on the application's Bot page, or unset ODDSMITH_INLINE
doctor-commands-ok = all { $count } are registered
doctor-commands-none = none are registered yet: start the bot, which registers them
# $commands is a list, such as "/roll, /odds".
doctor-commands-differ = Discord has another version's { $commands }: start this one, which registers its own
doctor-commands-doubled = they are also registered everywhere, so that server lists each twice: use a second application for trials with DISCORD_GUILD_ID
doctor-invite-server = to a server: { $link }
doctor-invite-account = to your account: { $link }
