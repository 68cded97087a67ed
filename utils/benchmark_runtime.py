#!/usr/bin/env python3
"""Times generated code at run time: stock on MLIR, Tenon on both hosts."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from measure import build_targets, keep_to_one_core, measure, parse_arguments

SIDES = ["stock", "tenon", "thin"]
# The arguments of each run. A body holds 101 ops, so both sizes do the same
# amount of work.
SIZES = {"small": [("load-few", 2000), (20, 100)],
         "large": [("load-all", 400), (2000, 1)]}
ROUNDS = 25


def costs(program: Path, arguments: tuple[object, int]) -> dict[str, float]:
    run = measure([program, *arguments])
    lines = map(str.split, run.output.splitlines())
    found = {work: float(cost) for work, cost in lines}
    return found if "load" in found else found | {"peak memory": run.peak_kb}


def compare(stock: Path, own: Path, arguments: tuple[object, int],
            at_once: bool) -> dict[str, float]:
    """Maps each kind of work to its ratio in one pair of runs."""
    with ThreadPoolExecutor(2 if at_once else 1) as pool:
        theirs, ours = pool.map(costs, (stock, own), [arguments] * 2)
    return {work: theirs[work] / cost for work, cost in ours.items()}


def main() -> None:
    build = parse_arguments(__doc__).build
    stock, *others = programs = [build / f"bin/runtime-{s}" for s in SIDES]
    names = [program.name for program in programs]
    build_targets(build, *names)
    keep_to_one_core()
    columns = [(own, size) for own in others for size in SIZES]
    ratios: dict[str, dict[tuple[Path, str], list[float]]]
    ratios = defaultdict(lambda: defaultdict(list))
    for _ in range(ROUNDS):
        for program in programs:
            program.unlink()
        build_targets(build, *names)
        for own, size in columns:
            for arguments in SIZES[size]:
                pair = compare(stock, own, arguments, own == others[0])
                for work, ratio in pair.items():
                    ratios[work][own, size].append(ratio)
    titles = [f"{host}, {size}" for host in ("On MLIR", "Thin IR")
              for size in SIZES]
    print(f"| Work | {' | '.join(titles)} |\n" + "|---" * 5 + "|")
    for work, row in ratios.items():
        cells = (f"{median(row[column]):.2f}x" if column in row else ""
                 for column in columns)
        print(f"| {work} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
