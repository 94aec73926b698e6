"""Evaluates each icepool expression in turn and prints, as a line of JSON, how long it took and its distribution."""

import json
import sys
import time

import icepool

for text in sys.argv[1:]:
    expression, names = compile(text, "line", "eval"), vars(icepool).copy()
    started = time.perf_counter()
    die = eval(expression, names)
    if not isinstance(die, icepool.Die):
        die = die.sum()
    quantities, total = die.quantities(), die.denominator()
    chances = [(int(value), quantity / total) for value, quantity in zip(die.outcomes(), quantities)]
    milliseconds = (time.perf_counter() - started) * 1e3
    print(json.dumps({"ms": milliseconds, "chances": chances}))
