"""What the benchmarks share."""

import os
import sys
from pathlib import Path
from typing import NamedTuple, Sequence

ROOT = Path(__file__).resolve().parent.parent


class Cost(NamedTuple):
    seconds: float
    peak_kb: int
    code_bytes: int = 0


def measure(command: Sequence[object], repeat: int = 1) -> Cost:
    """The CPU time and peak memory of the fastest run."""
    args = [str(each) for each in command]
    costs = []
    for _ in range(repeat):
        _, status, usage = os.wait4(
            os.posix_spawnp(args[0], args, os.environ), 0)
        if status:
            sys.exit(f"failed: {' '.join(args)}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss))
    return min(costs)
