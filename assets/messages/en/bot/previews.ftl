### What autocomplete shows after the arrow, about a line that is being typed.
###
### Begin each preview with words of its own, not a fact. The bot recognises a preview that was left in a line by how it begins.

# $reading is the line in words.
preview-reading = read as { $reading }
preview-succeeds = succeeds { $figure }
preview-chance = chance { $figure }
preview-mean = mean { $figure }
# What a game's call takes: its parameters' names, or the range of one parameter.
preview-takes = takes { $parameters }
preview-takes-nothing = takes nothing

## A side of /vs

preview-target = a target to meet
preview-pool = d6s that hit on 5 or 6 if both sides are numbers, or else a target
preview-game-pool = a roll of { $game } if both sides are numbers, or else a target

## A line for /need

preview-finds = finds { $name }
preview-no-name = put a name, such as n, in place of the number to find
