#!/usr/bin/env python3
"""Runs clang-tidy once on each C++ source file of the checkout."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Command = dict[str, str]


def all_sources() -> list[Path]:
    names = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
         "*.cpp"], cwd=ROOT, text=True)
    return [ROOT / name for name in names.split("\0") if name]


def one_command_each(build: Path) -> dict[Path, Command]:
    """clang-tidy would check a file again for each target that builds it.

    The first target is kept, since later ones may be built only on demand. A
    file that only shards include gets the command of a neighbour.
    """
    commands = json.loads((build / "compile_commands.json").read_text())
    return {Path(each["file"]).resolve(): each for each in reversed(commands)}


def tidy(source: Path, database: str) -> bool:
    run = subprocess.run(["clang-tidy-22", "--quiet", "-p", database, source],
                         capture_output=True, text=True)
    if run.returncode:
        print(run.stdout + run.stderr, end="", flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a finished build's folder")
    parser.add_argument("sources", type=Path, nargs="*", help="default: all")
    args = parser.parse_args()
    commands = one_command_each(args.build)
    sources = [path.resolve() for path in args.sources or all_sources()]
    with tempfile.TemporaryDirectory() as database, \
            ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        Path(database, "compile_commands.json").write_text(
            json.dumps(list(commands.values())))
        results = list(pool.map(lambda each: tidy(each, database), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
