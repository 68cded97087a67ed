"""What the benchmarks share."""

import argparse
import ctypes
import os
import platform
import struct
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Callable, NamedTuple, Sequence, TypeVar

ROOT = Path(__file__).resolve().parent.parent
MLIR = Path("/usr/lib/llvm-22/include")

# Neither Python nor Debian's C library wraps this system call.
SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}
TURN_NS = 100_000_000

Side = TypeVar("Side")


class Cost(NamedTuple):
    seconds: float
    peak_kb: int
    code_bytes: int = 0
    output: str = ""


def parse_arguments(description: str,
                    parts: Sequence[str] = ()) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    if parts:
        parser.add_argument("parts", nargs="*", default=parts,
                            help=f"any of {', '.join(parts)}; all by default")
    args = parser.parse_args()
    for part in args.parts if parts else ():
        if part not in parts:
            parser.error(f"there is no part '{part}'")
    return args


def build_targets(build: Path, *targets: str) -> None:
    measure(["cmake", "--build", build, "--target", *targets])


def measure(command: Sequence[object]) -> Cost:
    """The CPU time, peak memory and standard output of one run."""
    args = list(map(str, command))
    # A child starts with its parent's peak memory, and GNU time is small.
    with tempfile.NamedTemporaryFile("r") as peak, \
            tempfile.TemporaryFile("w+") as output:
        _, status, usage = os.wait4(os.posix_spawnp(
            "time", ["time", "-f%M", "-o", peak.name, *args], os.environ,
            file_actions=[(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]), 0)
        if status:
            sys.exit(f"failed: {' '.join(args)}")
        output.seek(0)
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()),
                    output=output.read())


def total(costs: Sequence[Cost]) -> Cost:
    return Cost(sum(cost.seconds for cost in costs),
                max(cost.peak_kb for cost in costs),
                sum(cost.code_bytes for cost in costs))


def keep_to_one_core() -> None:
    """Pins the calling thread, and all that it starts. Programs that take
    turns on one core meet the same load on the machine."""
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    # With the usual short turns they evict each other from the cache, which
    # skews their ratio. Linux grants longer ones from 6.12 on.
    request = struct.pack("IIQiIQQQ", 48, os.SCHED_OTHER, 0, os.nice(0), 0,
                          TURN_NS, 0, 0)
    if ctypes.CDLL(None).syscall(SCHED_SETATTR[platform.machine()], 0,
                                 request, 0):
        sys.exit("failed to ask the scheduler for long turns")


def race(work: Callable[[Side], Cost], sides: Sequence[Side],
         rounds: int = 1) -> list[Cost]:
    """The mean cost of each side, with all at work at once on one core."""
    unfinished = set(sides)

    def run(side: Side) -> Cost:
        keep_to_one_core()
        try:
            costs = [work(side) for _ in range(rounds)]
        finally:
            unfinished.remove(side)
        # A side that is far ahead stops, as noise cannot hide its lead.
        while unfinished and len(costs) < 3 * rounds:
            costs.append(work(side))
        return costs[0]._replace(seconds=fmean(c.seconds for c in costs))

    with ThreadPoolExecutor(len(sides)) as pool:
        return list(pool.map(run, sides))
