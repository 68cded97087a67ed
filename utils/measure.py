"""What the benchmarks share."""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Sequence

ROOT = Path(__file__).resolve().parent.parent
MLIR = Path("/usr/lib/llvm-22/include")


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


def measure_once(args: list[str]) -> Cost:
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


def measure(command: Sequence[object], repeat: int = 1) -> Cost:
    """The CPU time, peak memory and standard output of the fastest run."""
    return min(measure_once(list(map(str, command))) for _ in range(repeat))
