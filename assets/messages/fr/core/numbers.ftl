list-of-decimals = { "\u00A0; " }
