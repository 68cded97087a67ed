#!/usr/bin/env python3
"""Times checking SPIR-V ops against a target, in Tenon and in MLIR.

Both get the same ops in their own syntax. Parsing is not timed.
"""

import statistics
import subprocess
from pathlib import Path

from measure import build_targets, parse_arguments

NUM_OPS = 100_000
POINTER = "!spirv.ptr<i32, Workgroup>"
SIGNATURE = f"@f(%i: i32, %f: f32, %b: i1, %p: {POINTER})"
CAPABILITIES = "[Shader, Int64, GroupNonUniformBallot]"

# Each op for Tenon, then for MLIR.
OPS = [
    ("spirv.IAdd %i, %i : (i32, i32) -> i32", "spirv.IAdd %i, %i : i32"),
    ("spirv.IMul %i, %i : (i32, i32) -> i32", "spirv.IMul %i, %i : i32"),
    ("spirv.FAdd %f, %f : (f32, f32) -> f32", "spirv.FAdd %f, %f : f32"),
    ("spirv.FMul %f, %f : (f32, f32) -> f32", "spirv.FMul %f, %f : f32"),
    ("spirv.SLessThan %i, %i : (i32, i32) -> i1",
     "spirv.SLessThan %i, %i : i32"),
    ("spirv.SConvert %i : (i32) -> i64", "spirv.SConvert %i : i32 to i64"),
    ("spirv.BitReverse %i : (i32) -> i32", "spirv.BitReverse %i : i32"),
    (f"spirv.Load %p : ({POINTER}) -> i32", 'spirv.Load "Workgroup" %p : i32'),
    (f"spirv.AtomicIAdd <Device> <UniformMemory> %p, %i : ({POINTER}, i32) "
     "-> i32",
     f"spirv.AtomicIAdd <Device> <UniformMemory> %p, %i : {POINTER}"),
    ("spirv.GroupNonUniformBallot <Subgroup> %b : (i1) -> vector<4xi32>",
     "spirv.GroupNonUniformBallot <Subgroup> %b : vector<4xi32>"),
]
HEADS = [
    "spirv.module <Logical> <GLSL450> attributes {spirv.target_env = "
    f"#spirv.target_env<v1.3, {CAPABILITIES}, []>}} {{\n"
    f"spirv.func {SIGNATURE} {{\n",
    "spirv.module Logical GLSL450 attributes {spirv.target_env = "
    f"#spirv.target_env<#spirv.vce<v1.3, {CAPABILITIES}, []>, "
    "#spirv.resource_limits<>>} {\n"
    f'spirv.func {SIGNATURE} "None" {{\n']
PROGRAMS = ["availability-walk-tenon", "availability-walk-mlir"]


def seconds(build: Path, side: int) -> list[float]:
    body = "".join(f"%v{index} = {OPS[index % len(OPS)][side]}\n"
                   for index in range(NUM_OPS))
    output = subprocess.check_output(
        [build / "bin" / PROGRAMS[side]], text=True,
        input=HEADS[side] + body + "spirv.Return\n}\n}\n")
    return [float(line) for line in output.split()]


def main() -> None:
    build = parse_arguments(__doc__).build
    build_targets(build, *PROGRAMS)
    rounds = [seconds(build, 0) + seconds(build, 1) for _ in range(5)]
    tenon, whole, ops_alone = [float(statistics.median(column))
                               for column in zip(*rounds)]
    print("| What MLIR checks | MLIR | Tenon | Faster |\n" + "|---" * 4 + "|")
    for name, time in ("Ops and types", whole), ("Ops alone", ops_alone):
        print(f"| {name} | {time * 1000:.1f} ms | {tenon * 1000:.1f} ms "
              f"| {time / tenon:.1f}x |")


if __name__ == "__main__":
    main()
