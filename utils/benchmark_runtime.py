#!/usr/bin/env python3
"""Times generated code at run time: stock on MLIR, Tenon on both hosts."""

from pathlib import Path
from statistics import median

from measure import build_targets, measure, parse_arguments

SIDES = ["stock", "tenon", "thin"]
# Each body holds 101 ops, so both sizes do the same amount of work.
SIZES = {"2,000 ops": (20, 100), "200,000 ops": (2000, 1)}
MEMORY = "peak memory"
ROUNDS = 25

Costs = dict[str, dict[str, list[float]]]


def all_costs(build: Path, size: tuple[int, int]) -> Costs:
    """Maps each kind of work to its cost on each side, in each round."""
    costs: Costs = {}
    for side in SIDES * ROUNDS:
        run = measure([build / f"bin/runtime-{side}", *size])
        lines = run.output.splitlines()
        for work, cost in [*map(str.split, lines), (MEMORY, str(run.peak_kb))]:
            costs.setdefault(work, {}).setdefault(side, []).append(float(cost))
    return costs


def ratio(costs: dict[str, list[float]], side: str) -> str:
    if side not in costs:
        return ""
    # The runs of one round meet about the same load on the machine.
    pairs = zip(costs["stock"], costs[side])
    return f"{median(stock / own for stock, own in pairs):.2f}x"


def main() -> None:
    build = parse_arguments(__doc__).build
    build_targets(build, *(f"runtime-{side}" for side in SIDES))
    tables = [all_costs(build, size) for size in SIZES.values()]
    titles = [f"{host}, {size}" for host in ("On MLIR", "Thin IR")
              for size in SIZES]
    print(f"| Work | {' | '.join(titles)} |\n" + "|---" * 5 + "|")
    for work in tables[0]:
        cells = (ratio(table[work], side)
                 for side in SIDES[1:] for table in tables)
        print(f"| {work} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
