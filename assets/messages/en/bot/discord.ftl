### What the Discord front end itself says to people.

## In place of a reply

discord-panicked = Sorry, something went wrong inside the bot. The fault is in its log.
discord-unreadable = Sorry, the bot could not read what Discord sent it. The fault is in its log.
discord-busy = The bot is busy with long calculations, so try again in a moment. Plain rolls still work.
discord-busy-for-you = The bot is still busy with your earlier questions, so try again once they are answered.
discord-stopping = The bot is restarting, so try again in a moment.
discord-refused = Sorry, Discord refused that reply. A filter in this server may have blocked it.
discord-form-too-late = That took too long for Discord to open the form. Press the button again.
discord-file-elsewhere = That file is not one that Discord holds, so it was not read. Attach it again.
discord-file-not-fetched = That file could not be fetched from Discord. Nothing was changed; try again in a moment.

## Under a reply that did not fit. Keep each under 150 characters.

discord-file-too-large = { $name } is left out: it is larger than Discord allows here.
discord-files-forbidden = { $name } is left out: the bot may not attach files here.
discord-rest-attached = That is only the start. The whole reply is in the attached file.
discord-cut-short = Cut short here, with any totals that follow (lines missing: { $lines }). Ask for less at once, or where the bot may attach files.
