### Why the bot cannot start or go on. Each is one line for the host: what is wrong, a colon, and what to do.
### A $reason is a short technical cause, such as "connection refused".

## Settings. No message repeats the value, which may be a secret.

startup-not-unicode = { $name } is not valid Unicode: set it again, and save .env as UTF-8
startup-token-malformed = DISCORD_TOKEN has a space or a symbol that no token has: copy it again from the Bot page at https://discord.com/developers/applications
startup-guild-malformed = DISCORD_GUILD_ID is not a server's id: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID, or leave it unset
startup-api-base-malformed = DISCORD_API_BASE must be a scheme, host and port, such as http://127.0.0.1:8080, or be left unset
startup-api-base-is-discord = DISCORD_API_BASE is for a proxy or a stand-in: leave it unset to use Discord itself
startup-shards-malformed = ODDSMITH_SHARDS must give this process's shards, counted from 0, and their number in all: `0-3/8` is the first half of eight, `4-7/8` the second, and `2/8` one alone
startup-metrics-malformed = ODDSMITH_METRICS must be an address and a port, such as 127.0.0.1:9100, or be left unset
startup-inline-malformed = ODDSMITH_INLINE must be 1 or 0, or be left unset
startup-log-format-malformed = ODDSMITH_LOG_FORMAT must be `text` or `json`, or be left unset

## Connecting. A $host is the address in DISCORD_API_BASE.

startup-token-rejected = Discord rejected the token: choose Reset Token on the Bot page at https://discord.com/developers/applications and put the new one in DISCORD_TOKEN
startup-discord-unreachable = could not reach Discord ({ $reason }): check the network, and any proxy or firewall before discord.com
startup-discord-refused = Discord refused the bot ({ $reason }): check the network, and any proxy or firewall before discord.com
startup-proxy-unreachable = could not reach { $host } ({ $reason }): start it, or correct or unset DISCORD_API_BASE
startup-proxy-refused = { $host } refused the bot ({ $reason }): start it, or correct or unset DISCORD_API_BASE
startup-gateway-outside-api-base = DISCORD_API_BASE is set, but it gives Discord's own gateway or no usable one: have it serve the gateway too, or unset it
startup-logins-spent = this bot has nearly used up its logins for the day, and Discord would reset its token: start it again in { $minutes } minutes
# $invite is a link.
startup-not-in-guild = the bot is not in the server that DISCORD_GUILD_ID names: check the id, or invite the bot with { $invite } and start it again
startup-registration-failed = could not register the commands ({ $reason }): check that User Install and Guild Install are both ticked on the application's Installation page, or run `oddsmith doctor`
startup-shard-failed = a shard failed ({ $reason }): start the bot again
startup-metrics-port = could not listen on { $address } ({ $reason }): free that port, or correct or unset ODDSMITH_METRICS
startup-system = could not start ({ $reason }): check this system's limits on threads and open files
# $advice is one of the messages that follow, in which "it" is Discord.
startup-closed = Discord closed the connection with code { $code }: { $advice }
startup-closed-bad-shards = it refused the shard numbers, so correct or unset ODDSMITH_SHARDS and start the bot again
startup-closed-too-few-shards = the bot has outgrown its shards, so start it again, with a higher total if ODDSMITH_SHARDS is set
startup-closed-old-api = it has retired this version of its API, so update oddsmith
startup-closed-bad-intents = it refused the gateway intents, so update oddsmith
startup-closed-no-message-content = it does not let the bot read messages, so turn on Message Content Intent on the application's Bot page, or unset ODDSMITH_INLINE

## Values of $reason

startup-reason-http = HTTP { $status }, { $reason }
# Follows "HTTP 200, ".
startup-reason-not-discord = but the answer is not Discord's
startup-reason-queued-too-long = its time ran out behind other requests to Discord
startup-reason-no-greeting = it sent no greeting
startup-reason-timed-out = timed out
# serenity is the name of a library.
startup-reason-local-client = serenity's client on 127.0.0.1: { $error }
