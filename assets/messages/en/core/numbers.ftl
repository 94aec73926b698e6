### Numbers. Their marks are in language.toml.

# Between numbers that have a decimal comma.
list-of-decimals = { "; " }
