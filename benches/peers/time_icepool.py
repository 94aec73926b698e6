"""Evaluates one icepool expression and prints, as JSON, how long that took and its distribution."""

import json
import sys
import time

import icepool

expression = compile(sys.argv[1], "line", "eval")
started = time.perf_counter()
die = eval(expression, vars(icepool).copy())
if not isinstance(die, icepool.Die):
    die = die.sum()
quantities, total = die.quantities(), die.denominator()
chances = [(int(value), quantity / total) for value, quantity in zip(die.outcomes(), quantities)]
milliseconds = (time.perf_counter() - started) * 1e3
json.dump({"ms": milliseconds, "chances": chances}, sys.stdout)
