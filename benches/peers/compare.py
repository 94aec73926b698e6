#!/usr/bin/env python3
"""Times oddsmith beside icepool and eurydice_engine, and checks that they agree.

Every run is a fresh process, so that no engine has the answer cached. It first answers another line, as a running
bot has, and then times itself from the text to finished probabilities.
Run it with Python 3.12 or later, which icepool needs. The peers are installed under target/peers.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PEERS = ROOT / "target" / "peers"
ODDSMITH = ROOT / "target" / "release" / "oddsmith"
EURYDICE = PEERS / "release" / "time-eurydice"
PYTHON = PEERS / "venv" / "bin" / "python"
PATIENCE_SECONDS = 20
# The peers cut explosions off, at depths that leave less than this out.
TOLERANCE = 1e-9
# No benchmark line has these dice, so it leaves nothing in a cache that one could use.
WARM_UP = {
    "line": "5d7kh2 + 2d9",
    "icepool": "d(7).pool(5).highest(2).sum() + 2 @ d(9)",
    "anydice": "output [highest 2 of 5d7] + 2d9",
}


def prepare():
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    peer = ["cargo", "build", "--release", "--locked", "--target-dir", PEERS]
    subprocess.run(peer, cwd=HERE / "eurydice", check=True)
    if not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", PYTHON.parent.parent], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "icepool==2.2.2"], check=True)


def last_answer(command, lines=""):
    ran = subprocess.run(command, input=lines, capture_output=True, text=True, check=True, timeout=PATIENCE_SECONDS)
    return json.loads(ran.stdout.splitlines()[-1])


def run_oddsmith(line):
    reply = last_answer([ODDSMITH, "odds", "--json", "--stdin"], f"{WARM_UP['line']}\n{line}\n")
    return reply["elapsed_ms"], {each["value"]: each["p"] for each in reply["results"][0]["outcomes"]}


def run_peer(command):
    reply = last_answer(command)
    return reply["ms"], dict(reply["chances"])


def median_of(run, runs):
    """The median time and the distribution, or None past the time limit. Slow work gets fewer runs."""
    times, started = [], time.monotonic()
    try:
        while len(times) < runs and (not times or time.monotonic() - started < 2):
            milliseconds, chances = run()
            times.append(milliseconds)
    except subprocess.TimeoutExpired:
        return None
    return statistics.median(times), chances


def agree(ours, theirs):
    return all(abs(ours.get(value, 0) - theirs.get(value, 0)) <= TOLERANCE for value in {*ours, *theirs})


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=Path, default=HERE / "lines.jsonl", help="other lines, in the same form")
    parser.add_argument("--runs", type=int, default=15, help="the most runs of each line by each engine")
    options = parser.parse_args()
    if sys.version_info < (3, 12):
        sys.exit("icepool needs Python 3.12 or later.")
    prepare()
    peers = {"icepool": [PYTHON, HERE / "time_icepool.py"], "anydice": [EURYDICE]}
    ratios, disagreements = {key: [] for key in peers}, []
    print("| Line | oddsmith, ms | icepool, ms | Ratio | eurydice, ms | Ratio |\n|---|--:|--:|--:|--:|--:|")
    for case in map(json.loads, options.lines.read_text().splitlines()):
        ours, chances = median_of(lambda: run_oddsmith(case["line"]), options.runs)
        cells = [f"`{case['line']}`", figure(ours)]
        for key, command in peers.items():
            timed = case[key] and median_of(lambda: run_peer([*command, WARM_UP[key], case[key]]), options.runs)
            if not timed:
                cells += ["–", "–"]
                continue
            ratios[key].append(timed[0] / ours)
            cells += [figure(timed[0]), figure(timed[0] / ours)]
            if not agree(chances, timed[1]):
                disagreements.append(f"{case['line']} differs from {case[key]}")
        print(f"| {' | '.join(cells)} |", flush=True)
    print()
    for name, found in zip(["icepool", "eurydice_engine"], ratios.values()):
        if found:
            print(f"{name}: geometric mean {figure(statistics.geometric_mean(found))}, least {figure(min(found))}")
    sys.exit("\n".join(disagreements) or None)


if __name__ == "__main__":
    main()
