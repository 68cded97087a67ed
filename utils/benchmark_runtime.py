#!/usr/bin/env python3
"""Times generated code at run time: stock on MLIR, Tenon on both hosts."""

import argparse
import subprocess
from pathlib import Path

from measure import ROOT

SIDES = ["stock", "tenon", "thin"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--repeat", type=int, default=5,
                        help="keep the fastest of this many runs")
    args = parser.parse_args()
    subprocess.run(["cmake", "--build", args.build, "--target",
                    *(f"runtime-{side}" for side in SIDES)],
                   stdout=subprocess.DEVNULL, check=True)
    best: dict[str, dict[str, float]] = {}
    for side in SIDES * args.repeat:
        output = subprocess.check_output([args.build / f"bin/runtime-{side}"],
                                         text=True)
        for work, text in map(str.split, output.splitlines()):
            times = best.setdefault(work, {})
            times[side] = min(times.get(side, float(text)), float(text))
    print("| Work | Stock on MLIR | Tenon on MLIR, faster | Thin IR, faster |"
          "\n|---|---|---|---|")
    for work, times in best.items():
        ratios = (f"{times['stock'] / times[side]:.2f}x" if side in times
                  else "" for side in SIDES[1:])
        print(f"| {work} | {times['stock'] * 1000:.0f} ms "
              f"| {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()
