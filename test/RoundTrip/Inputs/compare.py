"""Checks that each op reads back, and prints as a peer does where it does."""

import argparse
import subprocess
import sys
from pathlib import Path

SEPARATOR = "// -----\n"


def run(driver: str, sections: list[str]) -> list[str]:
    """The driver's output for each section; empty where it crashes."""
    outputs: list[str] = []
    while len(outputs) < len(sections):
        done = subprocess.run(
            [driver], input=SEPARATOR.join(sections[len(outputs):]),
            capture_output=True, text=True)
        outputs += done.stdout.split(SEPARATOR)[:-1]
        outputs += [""] * bool(done.returncode)
    return outputs


def reads_back(output: str) -> bool:
    return output.endswith("// reads back\n")


def is_custom(output: str) -> bool:
    return '"rnd.' not in output


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", type=Path)
    parser.add_argument("driver")
    parser.add_argument("peer", nargs="?")
    args = parser.parse_args()
    sections = args.ops.read_text().split(SEPARATOR)
    own = run(args.driver, sections)
    peer = run(args.peer, sections) if args.peer else own
    # The peer prints the ops that it lacks in generic form.
    comparable = [reads_back(each) and is_custom(each) for each in peer]
    wrong = [f"{source}gives\n{mine}" + f"and not\n{theirs}" * compares
             for source, mine, theirs, compares
             in zip(sections, own, peer, comparable)
             if not reads_back(mine) or (compares and mine != theirs)]
    print(*wrong, sep=SEPARATOR)
    print(f"{len(own)} ops: {sum(map(is_custom, own))} in custom form, "
          f"{sum(comparable)} compared, {len(wrong)} wrong")
    return int(bool(wrong) or sum(comparable) < len(own) // 4)


if __name__ == "__main__":
    sys.exit(main())
