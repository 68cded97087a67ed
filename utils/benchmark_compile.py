#!/usr/bin/env python3
"""Times the C++ compiler on op classes from mlir-tblgen and from tenon-tblgen.

Both are generated from the dialects that MLIR ships, and compiled in one run.
"""

import re
import statistics
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import MLIR, ROOT, Cost, measure, parse_arguments, race, total

CLANG = "clang++-22 -O2"
NUM_SHARDS = 8
SIDES = ["stock", "tenon"]


@dataclass(frozen=True)
class Dialect:
    name: str
    td: str
    header: str
    namespace: str
    helpers: str = ""
    # More where the ratio is within the noise of its goal.
    rounds: int = 1


MATH = Dialect(
    "Math", "Math/IR/MathOps", "Math/IR/Math.h", "math",
    "static Type getI1SameShape(Type type) {\n"
    "  Type bit = IntegerType::get(type.getContext(), 1);\n"
    "  auto shaped = dyn_cast<ShapedType>(type);\n"
    "  return shaped ? shaped.clone(bit) : bit;\n"
    "}\n")
ROCDL = Dialect("ROCDL", "LLVMIR/ROCDLOps", "LLVMIR/ROCDLDialect.h", "ROCDL")
SPIRV = Dialect("SPIR-V", "SPIRV/IR/SPIRVOps", "SPIRV/IR/SPIRVOps.h", "spirv")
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
            "Vector/TransformOps/VectorTransformOps.h", "transform", rounds=5),
]


def include(path: str) -> str:
    return f'#include "{path}"\n'


def header_source(dialect: Dialect) -> str:
    return include(f"mlir/Dialect/{dialect.header}")


def prelude_source(dialect: Dialect) -> str:
    return (header_source(dialect)
            + include("mlir/IR/Builders.h")
            + include("mlir/IR/DialectImplementation.h")
            + include("mlir/IR/TypeUtilities.h")
            + "using namespace mlir;\n"
            + f"using namespace mlir::{dialect.namespace};\n"
            + dialect.helpers)


def section(dialect: Dialect, macro: str) -> str:
    return f"#define {macro}\n" + include(f"mlir/Dialect/{dialect.td}.cpp.inc")


def definitions_source(dialect: Dialect) -> str:
    return (prelude_source(dialect) + section(dialect, "GET_OP_CLASSES")
            + "struct Host : Dialect { void add(); };\n"
            + "void Host::add() { addOperations<\n"
            + section(dialect, "GET_OP_LIST") + ">(); }\n")


def create_source(dialect: Dialect, op_list: str) -> str:
    ops = re.findall(r"^(::mlir::[\w:]+),?$", op_list, re.MULTILINE)[:50]
    calls = "".join(f"  {op}::create(b, loc, types, values, attrs);\n"
                    for op in ops)
    return (header_source(dialect) + include("mlir/IR/Builders.h")
            + "using namespace mlir;\n"
            + "void make(OpBuilder &b, Location loc, TypeRange types,\n"
            + "  ValueRange values, ArrayRef<NamedAttribute> attrs) {\n"
            + calls + "}\n")


def row(title: str, stock: Cost, tenon: Cost) -> tuple[float, float, float]:
    """Prints a row, and returns its three ratios."""
    ratios = (stock.seconds / tenon.seconds,
              stock.code_bytes / max(tenon.code_bytes, 1),
              stock.peak_kb / tenon.peak_kb)
    size = f"{ratios[1]:.1f}x" if stock.code_bytes > 10_000 else ""
    print(f"| {title} | {stock.seconds:.1f} s | {tenon.seconds:.1f} s "
          f"| {ratios[0]:.2f}x | {size} | {ratios[2]:.2f}x |", flush=True)
    return ratios


class Bench:
    def __init__(self, tblgen: Path, folder: Path) -> None:
        self.folder = folder
        self.generators = dict(zip(SIDES, [Path("mlir-tblgen-22"), tblgen]))

    def generate_file(self, td: str, output: str, *flags: str) -> None:
        source = MLIR / f"mlir/Dialect/{td}.td"
        for side, tool in self.generators.items():
            path = self.folder / side / "mlir/Dialect" / output
            path.parent.mkdir(parents=True, exist_ok=True)
            measure([tool, *flags, source, f"-I{MLIR}", f"-I{source.parent}",
                     "--on-deprecated=none", "-o", path])

    def generate(self, dialect: Dialect, *flags: str) -> None:
        for action, suffix in ("decls", "h"), ("defs", "cpp"):
            self.generate_file(dialect.td, f"{dialect.td}.{suffix}.inc",
                               f"-gen-op-{action}", *flags)

    def run(self, side: str, compiler: str, name: str, source: str,
            *flags: object) -> Cost:
        file = self.folder / side / name
        file.write_text(source)
        return measure([*compiler.split(), "-std=c++17", "-fno-exceptions",
                        "-w", f"-I{file.parent}", f"-I{ROOT / 'include'}",
                        f"-I{MLIR}", file, *flags])

    def compile(self, side: str, compiler: str, source: str,
                *flags: object) -> Cost:
        output = self.folder / side / "input.o"
        cost = self.run(side, compiler, "input.cpp", source, *flags, "-c",
                        "-o", output)
        text, data = measure(["size", output]).output.split()[6:8]
        return cost._replace(code_bytes=int(text) + int(data))

    def compare(self, title: str, source: str, compiler: str = CLANG,
                rounds: int = 1) -> tuple[float, float, float]:
        return row(title, *race(
            lambda side: self.compile(side, compiler, source), SIDES, rounds))

    def definitions(self, dialect: Dialect,
                    compiler: str = CLANG) -> tuple[float, float, float]:
        self.generate(dialect)
        note = "" if compiler == CLANG else f", `{compiler}`"
        return self.compare(dialect.name + note, definitions_source(dialect),
                            compiler, dialect.rounds)

    def plain(self) -> None:
        self.definitions(MATH)
        self.definitions(ROCDL)

    def others(self) -> None:
        rows = [self.definitions(dialect) for dialect in OTHERS]
        time, size, memory = map(statistics.geometric_mean, zip(*rows))
        print(f"| Geometric mean of the last {len(rows)} | | | {time:.2f}x "
              f"| {size:.1f}x | {memory:.2f}x |")

    def includes(self) -> None:
        """Shows what limits the dialect with the most headers per op."""
        dialect = OTHERS[-1]
        source = definitions_source(dialect)
        self.generate(dialect)
        empty = self.folder / f"bare/mlir/Dialect/{dialect.td}.h.inc"
        empty.parent.mkdir(parents=True)
        empty.touch()
        measure([ROOT / "utils/check_shipped.py", "--generate-only",
                 "--tblgen", self.generators["tenon"],
                 "--out", self.folder / "switched"])
        sources = {"stock": source, "bare": prelude_source(dialect),
                   "switched": source}
        stock, bare, switched = race(
            lambda side: self.compile(side, CLANG, sources[side]),
            list(sources))
        row(f"{dialect.name}, its includes and no ops",
            stock._replace(code_bytes=0), bare)
        row(f"{dialect.name}, its includes switched too", stock, switched)

    def compilers(self) -> None:
        for compiler in "g++ -O2", "g++-12 -O2", "clang++-22 -O0 -g":
            for dialect in MATH, ROCDL:
                self.definitions(dialect, compiler)

    def precompile(self, dialect: Dialect, side: str) -> Cost:
        runtime = include("tenon/MLIR/OpDefs.h") if side == "tenon" else ""
        # The stock tool's sharded header relies on this declaration.
        owner = (f"namespace mlir::{dialect.namespace} "
                 f"{{ class {dialect.name}Dialect; }}\n")
        return self.run(side, CLANG + " -xc++-header", "prelude.h",
                        owner + prelude_source(dialect) + runtime,
                        "-fpch-instantiate-templates",
                        "-o", self.folder / side / "prelude.pch")

    def shard(self, dialect: Dialect, index: int, side: str) -> Cost:
        source = section(dialect, f"GET_OP_DEFS_{index}")
        return self.compile(side, CLANG, source, "-include-pch",
                            self.folder / side / "prelude.pch")

    def shards(self) -> None:
        for dialect in MATH, ROCDL:
            self.generate(dialect, f"-op-shard-count={NUM_SHARDS}")
            header = race(partial(self.precompile, dialect), SIDES)
            shards = [race(partial(self.shard, dialect, index), SIDES)
                      for index in range(NUM_SHARDS)]
            row(f"{dialect.name}, {NUM_SHARDS} shards and their header",
                *map(total, zip(header, *shards)))
            row(f"{dialect.name}, longest shard",
                *(max(costs) for costs in zip(*shards)))

    def users(self) -> None:
        for dialect in MATH, ROCDL:
            self.generate(dialect)
            op_list = self.folder / f"tenon/mlir/Dialect/{dialect.td}.cpp.inc"
            self.compare(f"{dialect.name}, header only",
                         header_source(dialect), rounds=2)
            self.compare(f"{dialect.name}, `create` calls",
                         create_source(dialect, op_list.read_text()), rounds=2)
        self.generate(SPIRV)
        self.generate_file("SPIRV/IR/SPIRVBase", "SPIRV/IR/SPIRVEnums.h.inc",
                           "-gen-enum-decls")
        self.compare("SPIR-V, header only", header_source(SPIRV), rounds=3)


def main() -> None:
    parts = ["plain", "others", "includes", "compilers", "shards", "users"]
    args = parse_arguments(__doc__, parts)
    print("| Input | Stock | Tenon | Faster | Less code | Less memory |\n"
          + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.build / "bin/tenon-tblgen", Path(folder))
        for part in args.parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
