#!/usr/bin/env python3
"""Compiles MLIR's installed headers against files that Tenon generates.

Each installed .inc file that one of Tenon's actions covers is generated again
into a folder that comes first on the include path.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The title in the banner of a file of declarations, and its possible actions.
ACTIONS = {
    "Op Declarations": ["op"],
    "Dialect Declarations": ["dialect"],
    "Enum Utility Declarations": ["enum"],
    "TypeDef Declarations": ["typedef"],
    "AttrDef Declarations": ["attrdef"],
    "Interface Declarations":
        ["op-interface", "type-interface", "attr-interface"],
}
CLASS = re.compile(r"^(?:enum )?class (?:\[\[.*\]\] )?(\w+) :", re.M)
FUNCTION = re.compile(r"^bool (\w+)\(::mlir::(?:Type|Attribute) \w+\);", re.M)
DIALECT = re.compile(r'(?:dialectName = |return ::llvm::StringLiteral\()'
                     r'"(\w+)"')
HEADERS_PER_COMPILE = 100


def names_in(text: str) -> set[str]:
    """What a file declares, less the helpers that the generators differ in."""
    return {name for name in CLASS.findall(text) + FUNCTION.findall(text)
            if not name.endswith("Adaptor")}


def actions_for(text: str) -> list[str]:
    if FUNCTION.match(text):
        return ["type-constraint", "attr-constraint"]
    title = re.search(r"^\|\* (\w.*?) +\*\|", text, re.M)
    return ACTIONS.get(title[1], []) if title else []


@dataclass
class Checker:
    tblgen: Path
    cxx: str
    include: Path
    out: Path

    def sources_for(self, inc: Path, text: str) -> list[Path]:
        """The likely .td files first, as only some banners name theirs."""
        named = re.search(r"^\|\* From: (\S+)", text, re.M)
        pattern = named[1] if named else "*.td"
        return sorted(inc.parent.glob(pattern), key=lambda td: (
            -difflib.SequenceMatcher(None, td.name, inc.name).ratio(), td))

    def generate(self, td: Path, flags: list[str]) -> tuple[str, str]:
        run = subprocess.run(
            [self.tblgen, *flags, td, f"-I{self.include}", f"-I{td.parent}",
             "--on-deprecated=none"], capture_output=True, text=True)
        return run.stdout, run.stderr if run.returncode else ""

    def write(self, inc: Path, text: str) -> None:
        path = self.out / inc.relative_to(self.include)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def regenerate(self, inc: Path) -> str:
        """Writes `inc` and its definitions, or returns what went wrong."""
        text = inc.read_text()
        wanted = names_in(text)
        # A file without classes leaves its neighbours to name the dialect.
        dialect = DIALECT.search(text + "".join(
            other.read_text() for other in inc.parent.glob("*Dialect.h.inc")))
        options = [f"-{flag}={dialect[1]}" for flag in
                   ("dialect", "typedefs-dialect", "attrdefs-dialect")
                   ] if dialect else []
        errors = ""
        for td in self.sources_for(inc, text):
            for action in actions_for(text):
                decls, error = self.generate(
                    td, [f"-gen-{action}-decls", *options])
                errors = errors or error
                if error or names_in(decls) != wanted:
                    continue
                defs, error = self.generate(
                    td, [f"-gen-{action}-defs", *options])
                self.write(inc, decls)
                self.write(inc.with_name(inc.name.replace(".h.", ".cpp.")),
                           defs)
                return error
        return f"{inc}: no .td file gives its classes\n{errors}"

    def compile(self, headers: list[Path], folders: list[Path]) -> str:
        run = subprocess.run(
            [self.cxx, "-std=c++17", "-fsyntax-only", "-w", "-xc++", "-",
             *(f"-I{folder}" for folder in folders)],
            input="".join(f'#include "{header}"\n' for header in headers),
            capture_output=True, text=True)
        return (run.stderr or "the compiler failed") if run.returncode else ""

    def check(self, headers: list[Path]) -> str:
        """Returns the errors that the stock files do not give."""
        errors = self.compile(headers,
                              [self.out, ROOT / "include", self.include])
        if not errors or not self.compile(headers, [self.include]):
            return errors
        if len(headers) == 1:
            print(f"skipped {headers[0]}, which the stock files break too")
            return ""
        half = len(headers) // 2
        return self.check(headers[:half]) + self.check(headers[half:])

    def headers_using(self, incs: list[Path]) -> list[Path]:
        names = {str(inc.relative_to(self.include)) for inc in incs}
        return [header.relative_to(self.include)
                for header in sorted(self.include.glob("mlir/**/*.h"))
                if names & set(re.findall(r'#include ["<](.*\.inc)',
                                          header.read_text()))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tblgen", type=Path,
                        default=ROOT / "build/bin/tenon-tblgen")
    parser.add_argument("--cxx", default="clang++-22")
    parser.add_argument("--include", type=Path,
                        default=Path("/usr/lib/llvm-22/include"),
                        help="the folder that holds mlir/")
    parser.add_argument("--out", type=Path, default=ROOT / "build/shipped")
    parser.add_argument("--generate-only", action="store_true")
    args = parser.parse_args()
    checker = Checker(args.tblgen, args.cxx, args.include, args.out)

    incs = [inc for inc in sorted(args.include.glob("mlir/**/*.h.inc"))
            if actions_for(inc.read_text())]
    if not incs:
        parser.error(f"{args.include} has none of MLIR's generated files")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors = "".join(pool.map(checker.regenerate, incs))
        headers = ([] if errors or args.generate_only
                   else checker.headers_using(incs))
        errors += "".join(pool.map(checker.check, [
            headers[start:start + HEADERS_PER_COMPILE]
            for start in range(0, len(headers), HEADERS_PER_COMPILE)]))
    if errors:
        print(errors, file=sys.stderr)
        return 1
    print(f"generated {len(incs)} pairs of files; "
          f"checked {len(headers)} headers")
    return 0


if __name__ == "__main__":
    sys.exit(main())
