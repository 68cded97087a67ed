#!/usr/bin/env python3
"""Times tenon-opt against mlir-opt, and tenon-tblgen against mlir-tblgen."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Sequence

from measure import MLIR, ROOT, Cost, measure, parse_arguments, race, total

STOCK_ACTIONS = [f"-gen-{action}-{half}" for half in ("decls", "defs")
                 for action in ("dialect", "op", "enum", "typedef", "attrdef",
                                "op-interface")]

GROWTH = [("functions", 5_000_000, "ops"),
          ("uses", 1_000_000, "uses of one value"),
          ("symbols", 200_000, "functions that call each other"),
          ("cfg", 100_000, "blocks of a CFG"),
          ("graph", 100_000, "blocks of a graph"),
          ("stream", 100_000, "blocks of a stream")]

DIALECT_CPP = """#include "tenon/Dialect.h"
#include "Dialect.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"
#include "Dialect.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"
void kit::Kit::initialize() { addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
>(); }
"""

# The traits, arguments and format of each kind of op in the made-up dialect.
OP_KINDS = [
    ("Pure, Commutative, SameOperandsAndResultType",
     "AnyInteger:$lhs, AnyInteger:$rhs", "$lhs `,` $rhs attr-dict"),
    ("Pure, SameOperandsAndResultType", "AnyFloat:$input, F32Attr:$scale",
     "$input `by` $scale attr-dict"),
    ("MemoryEffects<[MemRead]>",
     "AnyMemRef:$base, Variadic<Index>:$indices, UnitAttr:$cached",
     "$base `[` $indices `]` (`cached` $cached^)? attr-dict `in` type($base)"),
    ("AttrSizedOperandSegments",
     "Optional<I1>:$mask, Variadic<I32>:$values, OptionalAttr<StrAttr>:$tag",
     "`(` $values `)` (`if` $mask^)? attr-dict"),
    ("", 'DefaultValuedAttr<I64Attr, "1">:$count, FlatSymbolRefAttr:$target',
     "$target attr-dict"),
]


def dialect_td(num_ops: int) -> str:
    text = ('include "tenon/OpBase.td"\n'
            'def Kit : Dialect { let name = "kit"; }\n')
    for index in range(num_ops):
        traits, arguments, form = OP_KINDS[index % len(OP_KINDS)]
        text += (f'def Op{index} : Op<Kit, "op{index}", [{traits}]> {{\n'
                 f"  let arguments = (ins {arguments});\n"
                 "  let results = (outs AnyType:$result);\n"
                 f'  let assemblyFormat = "{form} `:` type($result)";\n}}\n')
    return text


def row(title: str, peer: Cost, tenon: Cost) -> None:
    print(f"| {title} | {peer.seconds:.3f} s | {tenon.seconds:.3f} s "
          f"| {peer.seconds / tenon.seconds:.2f}x | {peer.peak_kb >> 10} MB "
          f"| {tenon.peak_kb >> 10} MB |", flush=True)


class Bench:
    def __init__(self, build: Path, folder: Path) -> None:
        self.build = build
        self.folder = folder
        self.opt = build / "bin/tenon-opt"
        self.tblgen = build / "bin/tenon-tblgen"
        self.includes = [f"-I{each}" for each in (
            folder, ROOT / "include", build / "include", MLIR)]

    def program(self, kind: str, size: int) -> Path:
        file = self.folder / f"{kind}{size}.mlir"
        with file.open("w") as output:
            subprocess.run([sys.executable, ROOT / "utils/programs.py", kind,
                            str(size)], stdout=output, check=True)
        return file

    def compare_opt(self, title: str, file: Path, *flags: str) -> None:
        rest = [file, *flags, "--mlir-disable-threading", "-o", "/dev/null"]
        row(title, *race(lambda tool: measure([tool, *rest]),
                         ["mlir-opt-22", self.opt], 2))

    def ir(self) -> None:
        large = self.program("functions", 500_000)
        generic = self.folder / "generic.mlir"
        subprocess.run([self.opt, large, "--mlir-print-op-generic",
                        "-o", generic], check=True)
        self.compare_opt("Parse, verify and print 500,000 ops", large)
        self.compare_opt("The same in generic form", generic,
                         "--mlir-print-op-generic")
        self.compare_opt("The same, and canonicalize", large, "--canonicalize")
        self.compare_opt("The same, and CSE", large, "--cse")
        self.compare_opt("Parse, verify and print 100 ops",
                         self.program("functions", 100))

    def attributes(self) -> None:
        self.compare_opt("Canonicalize 100,000 loops with attributes",
                         self.program("loops", 100_000), "--canonicalize",
                         "--allow-unregistered-dialect")

    def compile_dialect(self, tool: object, *defines: str) -> Cost:
        td, source = self.folder / "Kit.td", self.folder / "Kit.cpp"
        td.write_text(dialect_td(50))
        source.write_text(DIALECT_CPP)
        for stem, action in ("Dialect", "dialect"), ("Ops", "op"):
            for suffix, half in ("h", "decls"), ("cpp", "defs"):
                measure([tool, td, f"-gen-{action}-{half}", *defines,
                         *self.includes,
                         "-o", self.folder / f"{stem}.{suffix}.inc"])
        return measure(["clang++-22", "-std=c++17", "-O2", "-fno-exceptions",
                        "-w", *defines, *self.includes, "-c", source,
                        "-o", "/dev/null"])

    def dialect(self) -> None:
        row("Compile 50 ops: stock on MLIR, Tenon on the thin IR",
            self.compile_dialect("mlir-tblgen-22", "-DTENON_HOST_MLIR"),
            self.compile_dialect(self.tblgen))

    def compare_generators(self, title: str, td: Path, stock: list[str],
                           tenon: list[str], *flags: str) -> None:
        """Each side runs once for each of its actions."""
        actions = {Path("mlir-tblgen-22"): stock, self.tblgen: tenon}

        def run(tool: Path) -> Cost:
            return total([measure([tool, td, action, *flags, *self.includes,
                                   f"-I{td.parent}", "--on-deprecated=none",
                                   "-o", self.folder / f"{tool.name}.out"])
                          for action in actions[tool]])

        row(title, *race(run, list(actions), 15))

    def generator(self) -> None:
        for name, path in (("math", "Math/IR/MathOps"),
                           ("vector", "Vector/IR/VectorOps"),
                           ("rocdl", "LLVMIR/ROCDLOps"),
                           ("spirv", "SPIRV/IR/SPIRVOps")):
            td = MLIR / f"mlir/Dialect/{path}.td"
            for flag in "-gen-op-decls", "-gen-op-defs":
                self.compare_generators(f"`{flag}`, {name}", td, [flag],
                                        [flag])
            self.compare_generators(
                f"`-gen-all`, {name}, against 12 runs", td, STOCK_ACTIONS,
                ["-gen-all"], *(f"-{each}={name}" for each in (
                    "dialect", "typedefs-dialect", "attrdefs-dialect")))

    def instructions(self, command: Sequence[object]) -> int:
        counts = self.folder / "counts"
        measure(["valgrind", "--tool=cachegrind", "--cache-sim=no",
                 "--log-file=/dev/null", f"--cachegrind-out-file={counts}",
                 *command])
        return int(counts.read_text().split()[-1])

    def growth_row(self, title: str, small: Sequence[object],
                   large: Sequence[object]) -> None:
        # These take turns, as a race would keep the small one out of cache.
        runs = [(measure(small), measure(large)) for _ in range(3)]
        few, many = (min(costs) for costs in zip(*runs))
        steps = self.instructions(large) / self.instructions(small)
        print(f"| {title} | {many.seconds:.2f} s "
              f"| {many.seconds / few.seconds:.1f}x | {steps:.1f}x "
              f"| {many.peak_kb / few.peak_kb:.1f}x |", flush=True)

    def growth(self) -> None:
        print("\n| Input | Time | Against a tenth | Instructions | Memory |\n"
              + "|---" * 5 + "|")
        for kind, size, title in GROWTH:
            small, large = ([self.opt, self.program(kind, each),
                             "--allow-unregistered-dialect", "--canonicalize",
                             "--cse", "--dce", "-o", "/dev/null"]
                            for each in (size // 10, size))
            self.growth_row(f"All passes on {size:,} {title}", small, large)
        commands = []
        for size in 1_000, 10_000:
            td = self.folder / f"Kit{size}.td"
            td.write_text(dialect_td(size))
            commands.append([self.tblgen, td, "-gen-all", *self.includes,
                             "-o", self.folder / "out"])
        self.growth_row("`-gen-all` on 10,000 ops", *commands)

    def size(self) -> None:
        stripped = self.folder / "dsp-opt"
        subprocess.run(["strip", self.build / "bin/dsp-opt", "-o", stripped],
                       check=True)
        shared = "libLLVM" in subprocess.check_output(["ldd", stripped],
                                                      text=True)
        print(f"\nA stripped dsp-opt has {stripped.stat().st_size // 1000} KB,"
              f" and needs {'a' if shared else 'no'} shared LLVM library.")


def main() -> None:
    parts = ["ir", "attributes", "dialect", "generator", "growth", "size"]
    args = parse_arguments(__doc__, parts)
    print("| Work | Stock | Tenon | Faster | Stock memory | Tenon memory |\n"
          + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.build, Path(folder))
        for part in args.parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
