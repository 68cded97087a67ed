#!/usr/bin/env python3
"""Times generated code at run time: stock on MLIR, Tenon on both hosts."""

from pathlib import Path

from measure import build_targets, measure, parse_arguments

SIDES = ["stock", "tenon", "thin"]
# Each body holds 101 ops, so both sizes do the same amount of work.
SIZES = {"2,000 ops": (20, 100), "200,000 ops": (2000, 1)}
MEMORY = "peak memory"

Costs = dict[str, dict[str, float]]


def lowest_costs(build: Path, size: tuple[int, int]) -> Costs:
    """Maps each kind of work to its cost on each side."""
    best: Costs = {}
    for side in SIDES * 7:
        run = measure([build / f"bin/runtime-{side}", *size])
        lines = run.output.splitlines()
        for work, cost in [*map(str.split, lines), (MEMORY, str(run.peak_kb))]:
            costs = best.setdefault(work, {})
            costs[side] = min(costs.get(side, float(cost)), float(cost))
    return best


def ratio(costs: dict[str, float], side: str) -> str:
    return f"{costs['stock'] / costs[side]:.2f}x" if side in costs else ""


def main() -> None:
    build = parse_arguments(__doc__).build
    build_targets(build, *(f"runtime-{side}" for side in SIDES))
    tables = [lowest_costs(build, size) for size in SIZES.values()]
    titles = [f"{host}, {size}" for host in ("On MLIR", "Thin IR")
              for size in SIZES]
    print(f"| Work | {' | '.join(titles)} |\n" + "|---" * 5 + "|")
    for work in tables[0]:
        cells = (ratio(table[work], side)
                 for side in SIDES[1:] for table in tables)
        print(f"| {work} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
