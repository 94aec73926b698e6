list-of-decimals = { "; " }
