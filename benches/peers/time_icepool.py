"""Runs each icepool program in turn and prints, as a line of JSON, how long it took and what it found.

A program's last line is an expression: a distribution, or a number where icepool works out only the mean.
"""

import json
import re
import sys
import time
from fractions import Fraction
from functools import cache

import icepool

for text in sys.argv[1:]:
    statements, _, last = text.rpartition("\n")
    statements, last = compile(statements, "program", "exec"), compile(last, "program", "eval")
    names = {**vars(icepool), "cache": cache, "Fraction": Fraction}
    # icepool makes dice such as `d6` on demand, so they are not among its variables.
    names |= {die: getattr(icepool, die) for die in re.findall(r"\bd\d+\b", text)}
    started = time.perf_counter()
    exec(statements, names)
    answer = eval(last, names)
    if isinstance(answer, (Fraction, float)):
        found = {"mean": float(answer)}
    else:
        die = answer if isinstance(answer, icepool.Die) else answer.sum()
        quantities, total = die.quantities(), die.denominator()
        found = {"chances": [(int(value), quantity / total) for value, quantity in zip(die.outcomes(), quantities)]}
    print(json.dumps({"ms": (time.perf_counter() - started) * 1e3, **found}))
