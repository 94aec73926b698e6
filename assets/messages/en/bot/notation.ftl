### Remedies for errors in the notation, worded to name the bot's commands.

# Follows "`cd` is for Conan, which is not a game here yet."
remedy-list-games = `/games` lists those that are.
