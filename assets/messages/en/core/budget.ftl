### The limits on work and memory.

budget-slow = This will take a moment.
budget-too-much-work = This is past the limit on work for one command, which is about a second.
budget-too-much-work-hint = Use fewer or smaller dice, and check that any `loop` can end and any `given` can hold.
budget-too-much-memory = This is past the limit on memory for one command.
budget-too-much-memory-hint = Use fewer or smaller dice, or split it into two commands.
