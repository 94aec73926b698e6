#!/usr/bin/env python3
"""Times oddsmith beside icepool and eurydice_engine, and checks that they agree.

Every run is a fresh process, so that no engine has the answer cached. It first answers another line, as a running
bot has, and then times itself from the text to finished probabilities.
Run it with Python 3.12 or later, which icepool needs. The peers are installed under target/peers.
"""

import argparse
import json
import math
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
LISTS = {"Benchmark lines": HERE / "lines.jsonl", "Real questions": ROOT / "tests" / "cases" / "real.jsonl"}
PYTHON = PEERS / "venv" / "bin" / "python"
PATIENCE_SECONDS = 20
# The peers cut explosions off, at depths that leave less than this out.
TOLERANCE = 1e-9
# No benchmark line has these dice, so they leave nothing in a cache that one could use. The later ones show how much
# of a short time is the first use of the code for pools and loops.
WARM_UPS = [
    {
        "line": "5d7kh2 + 2d9",
        "icepool": "d(7).pool(5).highest(2).sum() + 2 @ d(9)",
        "anydice": "output [highest 2 of 5d7] + 2d9",
    },
    {
        "line": "let p = 4d7; if count(p, >=5) > 1 then matches(p) else max(p)",
        "icepool": "map(lambda p: max(p.count(x) for x in p) if sum(x >= 5 for x in p) > 1 else max(p), d(7).pool(4))",
        "anydice": "function: f S:s { if (S >= 5) > 1 { result: S = 2@S } result: 1@S } output [f 4d7]",
    },
    {
        "line": "pairs(3d7, 2d9)",
        "icepool": "d(7).pool(3).sort_pair('>', d(9).pool(2)).size()",
        "anydice": "function: f A:s B:s { result: (1@A > 1@B) + (2@A > 2@B) } output [f 3d7 2d9]",
    },
    {
        "line": "loop x = 9, n = 0 until x <= 0 do (x = x - 1d7 + 1, n = n + 1) then n",
        "icepool": "Die([9]).mean_time_to_absorb(lambda x: x - d(7) + 1 if x > 0 else x)",
    },
]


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


def run_oddsmith(lines):
    reply = last_answer([ODDSMITH, "odds", "--json", "--stdin"], "".join(f"{line}\n" for line in lines))
    result = reply["results"][0]
    chances = {each["value"]: each["p"] for each in result["outcomes"]}
    return reply["elapsed_ms"], {"chances": chances, "mean": result.get("mean"), "method": result["method"]}


def run_peer(command):
    reply = last_answer(command)
    return reply["ms"], reply


def median_of(run, runs):
    """The median time and the answer, or None past the time limit. Slow work gets fewer runs."""
    times, started = [], time.monotonic()
    try:
        while len(times) < runs and (not times or time.monotonic() - started < 2):
            milliseconds, answer = run()
            times.append(milliseconds)
    except subprocess.TimeoutExpired:
        return None
    return statistics.median(times), answer


def agree(ours, theirs):
    if "mean" in theirs:
        return math.isclose(ours["mean"], theirs["mean"], rel_tol=1e-6)
    ours, theirs = ours["chances"], dict(theirs["chances"])
    return all(abs(ours.get(value, 0) - theirs.get(value, 0)) <= TOLERANCE for value in {*ours, *theirs})


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def programs(cases, key):
    return [case[key] for case in cases if key in case]


def compare(lines, runs, warm_ups):
    """Prints a table for one list of lines, and returns what went wrong."""
    cases = [json.loads(case) for case in lines.read_text().splitlines()]
    peers = {"icepool": ("icepool", [PYTHON, HERE / "time_icepool.py"]), "anydice": ("eurydice", [EURYDICE])}
    peers = {key: peer for key, peer in peers.items() if any(case.get(key) for case in cases)}
    ratios, faults = {key: [] for key in peers}, []
    print("| Line | Method | oddsmith, ms |" + "".join(f" {name}, ms | Ratio |" for name, _ in peers.values()))
    print("|---|---|--:|" + "--:|--:|" * len(peers))
    for case in cases:
        asked = [*warm_ups, case]
        ours, answer = median_of(lambda: run_oddsmith(programs(asked, "line")), runs)
        cells = [f"`{case['line']}`", answer["method"], figure(ours)]
        if answer["method"] == "sampled":
            faults.append(f"{case['line']} is sampled")
        for key, (_, command) in peers.items():
            timed = case.get(key) and median_of(lambda: run_peer([*command, *programs(asked, key)]), runs)
            if not timed:
                cells += ["–", "–"]
                continue
            ratios[key].append(timed[0] / ours)
            cells += [figure(timed[0]), figure(timed[0] / ours)]
            if not agree(answer, timed[1]):
                faults.append(f"{case['line']} differs from {case[key]}")
        print(f"| {' | '.join(cells)} |", flush=True)
    print()
    for (name, _), found in zip(peers.values(), ratios.values()):
        if found:
            print(f"{name}: geometric mean {figure(statistics.geometric_mean(found))}, least {figure(min(found))}")
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=Path, help="other lines, in the same form")
    parser.add_argument("--runs", type=int, default=15, help="the most runs of each line by each engine")
    parser.add_argument("--warm-ups", type=int, default=1, help=f"other lines to answer first, up to {len(WARM_UPS)}")
    options = parser.parse_args()
    if sys.version_info < (3, 12):
        sys.exit("icepool needs Python 3.12 or later.")
    prepare()
    faults = []
    for title, lines in ({options.lines.name: options.lines} if options.lines else LISTS).items():
        print(f"\n## {title}\n")
        faults += compare(lines, options.runs, WARM_UPS[: options.warm_ups])
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
