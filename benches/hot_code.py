#!/usr/bin/env python3
"""Rewrites assets/hot_code.ld from the functions that everyday questions run. It needs valgrind.

A name that no longer exists matches nothing, so a stale list only costs a little speed.
"""

import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The simplest first, so that what every line needs lies closest together.
LINES = [
    "2d8",
    "1d20+5 >= 15",
    "5d8kh2",
    "8d10>=8 vs 6d10>=8",
    "1d8*1d4",
    "2d8!",
    "matches(5d6) + pairs(2d8, 2d8)",
    "let p = 8d10; count(p, >=8) given count(p, 1) < 3",
]


def functions_run(line):
    with tempfile.NamedTemporaryFile("r") as profile:
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
        valgrind += [f"--callgrind-out-file={profile.name}", "--toggle-collect=*commands*odds*Odds*solve*"]
        oddsmith = [ROOT / "target/release/oddsmith", "odds", "--json", line]
        subprocess.run(valgrind + oddsmith, check=True, stdout=subprocess.DEVNULL)
        # The hash at the end of a name changes from build to build.
        return sorted(set(re.findall(r"^fn=(_ZN.*17h)[0-9a-f]{16}E", profile.read(), re.MULTILINE)))


def main():
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    names = dict.fromkeys(name for line in LINES for name in functions_run(line))
    sections = "".join(f'    *(.text.{name}*)\n' for name in names)
    script = f"/* Written by benches/hot_code.py. */\nSECTIONS {{\n  .text.odds : {{\n{sections}  }}\n}} INSERT BEFORE .text;\n"
    (ROOT / "assets/hot_code.ld").write_text(script)


if __name__ == "__main__":
    main()
