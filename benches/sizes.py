#!/usr/bin/env python3
"""Times whole `oddsmith odds` processes on large lines, with their method and peak memory. Linux only."""

import json
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ODDSMITH = ROOT / "target" / "release" / "oddsmith"

# Each large line follows the same question at a tenth of the size.
LINES = [
    "3d6",
    "Ad6>=5 vs Bd6>=5 for A in 1..30, B in 1..30",
    "let p = 40d6; count(p, >=5) given count(p, 1) <= 10",
    *["1000d6", "10000d6"],
    *["100d1000", "1000d1000"],
    *["50d100kh25", "500d100kh250"],
    *["10d10!!kh5", "100d10!!kh50"],
    *["200d6>=5 vs 200d6>=5", "2000d6>=5 vs 2000d6>=5"],
    *["straight(20d100)", "straight(200d100)"],
    *["3d6! vs 2d6!", "30d6! vs 20d6!"],
]


def peak_megabytes(line):
    """A child's own count starts from this script's size, so it is read from /proc while the child runs."""
    child = subprocess.Popen([ODDSMITH, "odds", "--json", line], stdout=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        status = Path(f"/proc/{child.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(row.split()[1]) for row in status if row.startswith("VmHWM"))])
    return peak / 1024


def run(line):
    started = time.perf_counter()
    reply = subprocess.run([ODDSMITH, "odds", "--json", line], stdout=subprocess.PIPE, check=True).stdout
    return (time.perf_counter() - started) * 1e3, json.loads(reply)


def main():
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    print("| Line | Method | Engine, ms | Process, ms | Peak, MB |\n|---|---|--:|--:|--:|")
    for line in LINES:
        runs = [run(line) for _ in range(5)]
        engine = statistics.median(reply["elapsed_ms"] for _, reply in runs)
        process = statistics.median(milliseconds for milliseconds, _ in runs)
        method = runs[0][1]["results"][0]["method"]
        print(f"| `{line}` | {method} | {engine:.3g} | {process:.3g} | {max(peak_megabytes(line) for _ in range(3)):.0f} |", flush=True)


if __name__ == "__main__":
    main()
