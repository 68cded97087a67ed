#!/usr/bin/env python3
"""Times the C++ compiler on op classes from mlir-tblgen and from tenon-tblgen.

Both are generated from the dialects that MLIR ships, and compiled in one run.
"""

import argparse
import re
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import ROOT, Cost, measure


@dataclass(frozen=True)
class Dialect:
    name: str
    td: str
    header: str
    namespace: str
    helpers: str = ""


MATH = Dialect(
    "Math", "Math/IR/MathOps", "Math/IR/Math.h", "math",
    "static Type getI1SameShape(Type type) {\n"
    "  Type bit = IntegerType::get(type.getContext(), 1);\n"
    "  auto shaped = dyn_cast<ShapedType>(type);\n"
    "  return shaped ? shaped.clone(bit) : bit;\n"
    "}\n")
ROCDL = Dialect("ROCDL", "LLVMIR/ROCDLOps", "LLVMIR/ROCDLDialect.h", "ROCDL")
OTHERS = [
    Dialect("AMDGPU", "AMDGPU/IR/AMDGPU", "AMDGPU/IR/AMDGPUDialect.h",
            "amdgpu"),
    Dialect("ArmSMEIntrinsics", "ArmSME/IR/ArmSMEIntrinsicOps",
            "ArmSME/IR/ArmSME.h", "arm_sme"),
    Dialect("ArmSME", "ArmSME/IR/ArmSMEOps", "ArmSME/IR/ArmSME.h", "arm_sme"),
    Dialect("Complex", "Complex/IR/ComplexOps", "Complex/IR/Complex.h",
            "complex"),
    Dialect("SMT", "SMT/IR/SMT", "SMT/IR/SMTOps.h", "smt"),
    Dialect("Shape", "Shape/IR/ShapeOps", "Shape/IR/Shape.h", "shape"),
    Dialect("Vector", "Vector/IR/VectorOps", "Vector/IR/VectorOps.h",
            "vector"),
    Dialect("VectorTransform", "Vector/TransformOps/VectorTransformOps",
            "Vector/TransformOps/VectorTransformOps.h", "transform"),
]


def include(path: str) -> str:
    return f'#include "{path}"\n'


def header_source(dialect: Dialect) -> str:
    return include(f"mlir/Dialect/{dialect.header}")


def definitions_source(dialect: Dialect) -> str:
    definitions = include(f"mlir/Dialect/{dialect.td}.cpp.inc")
    return (header_source(dialect)
            + include("mlir/IR/Builders.h")
            + include("mlir/IR/DialectImplementation.h")
            + include("mlir/IR/TypeUtilities.h")
            + "using namespace mlir;\n"
            + f"using namespace mlir::{dialect.namespace};\n"
            + dialect.helpers
            + "#define GET_OP_CLASSES\n" + definitions
            + "struct Host : Dialect { void add(); };\n"
            + "void Host::add() { addOperations<\n"
            + "#define GET_OP_LIST\n" + definitions + ">(); }\n")


def create_source(dialect: Dialect, op_list: str) -> str:
    ops = re.findall(r"^(::mlir::[\w:]+),?$", op_list, re.MULTILINE)[:50]
    calls = "".join(f"  {op}::create(b, loc, types, values, attrs);\n"
                    for op in ops)
    return (header_source(dialect) + include("mlir/IR/Builders.h")
            + "using namespace mlir;\n"
            + "void make(OpBuilder &b, Location loc, TypeRange types,\n"
            + "  ValueRange values, ArrayRef<NamedAttribute> attrs) {\n"
            + calls + "}\n")


class Bench:
    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        self.args = args
        self.folder = folder
        self.mlir = Path(subprocess.check_output(
            ["llvm-config-22", "--includedir"], text=True).strip())
        self.generators = {"stock": "mlir-tblgen-22", "tenon": args.tblgen}

    def generated(self, side: str, dialect: Dialect, suffix: str) -> Path:
        return self.folder / side / f"mlir/Dialect/{dialect.td}.{suffix}.inc"

    def generate(self, dialect: Dialect) -> None:
        td = self.mlir / f"mlir/Dialect/{dialect.td}.td"
        for side, tool in self.generators.items():
            for action, suffix in ("decls", "h"), ("defs", "cpp"):
                output = self.generated(side, dialect, suffix)
                output.parent.mkdir(parents=True, exist_ok=True)
                subprocess.run(
                    [tool, f"-gen-op-{action}", td, f"-I{self.mlir}",
                     f"-I{td.parent}", "--on-deprecated=none", "-o", output],
                    check=True)

    def compile(self, side: str, source: str) -> Cost:
        file, output = self.folder / "input.cpp", self.folder / "input.o"
        file.write_text(source)
        command = [self.args.cxx, "-std=c++17", "-fno-exceptions", "-w",
                   *self.args.flags.split(), f"-I{self.folder / side}",
                   f"-I{ROOT / 'include'}", f"-I{self.mlir}",
                   "-c", str(file), "-o", str(output)]
        cost = measure(command)
        text, data = subprocess.check_output(
            ["size", output], text=True).splitlines()[1].split()[:2]
        return cost._replace(code_bytes=int(text) + int(data))

    def compare(self, title: str, source: str) -> tuple[float, float, float]:
        """Prints a row, and returns its three ratios."""
        runs = [[self.compile(side, source) for side in self.generators]
                for _ in range(self.args.repeat)]
        stock, tenon = (min((run[side] for run in runs),
                            key=lambda cost: cost.seconds) for side in (0, 1))
        ratios = (stock.seconds / tenon.seconds,
                  stock.code_bytes / max(tenon.code_bytes, 1),
                  stock.peak_kb / tenon.peak_kb)
        print(f"| {title} | {stock.seconds:.1f} s | {tenon.seconds:.1f} s "
              f"| {ratios[0]:.2f}x | {stock.code_bytes // 1000} KB "
              f"| {tenon.code_bytes // 1000} KB | {ratios[1]:.1f}x "
              f"| {ratios[2]:.2f}x |", flush=True)
        return ratios

    def definitions(self, dialect: Dialect) -> tuple[float, float, float]:
        self.generate(dialect)
        return self.compare(dialect.name, definitions_source(dialect))

    def users(self, dialect: Dialect) -> None:
        op_list = self.generated("tenon", dialect, "cpp").read_text()
        self.compare(f"{dialect.name}, header only", header_source(dialect))
        self.compare(f"{dialect.name}, `create` calls",
                     create_source(dialect, op_list))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="dialects; all by default")
    parser.add_argument("--tblgen", default=ROOT / "build/bin/tenon-tblgen")
    parser.add_argument("--cxx", default="clang++-22")
    parser.add_argument("--flags", default="-O2")
    parser.add_argument("--repeat", type=int, default=1,
                        help="keep the fastest of this many runs")
    args = parser.parse_args()

    def chosen(dialects: list[Dialect]) -> list[Dialect]:
        return [d for d in dialects if not args.names or d.name in args.names]

    print("| Input | Stock | Tenon | Faster | Stock code | Tenon code "
          "| Smaller | Less memory |\n" + "|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args, Path(folder))
        for dialect in chosen([MATH, ROCDL]):
            bench.definitions(dialect)
            bench.users(dialect)
        rows = [bench.definitions(dialect) for dialect in chosen(OTHERS)]
    if len(rows) > 1:
        time, size, memory = map(statistics.geometric_mean, zip(*rows))
        print(f"| Geometric mean of the last {len(rows)} | | | {time:.2f}x "
              f"| | | {size:.1f}x | {memory:.2f}x |")


if __name__ == "__main__":
    main()
