#!/usr/bin/env python3
"""Prints seeded random IR, for tests and benchmarks."""

import argparse
import random
from typing import Callable, Iterator

INTEGER_OPS = ["addi", "subi", "muli"]
FLOAT_OPS = ["addf", "subf", "mulf", "divf"]
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "uge"]
TYPES = ["i32", "f32", "i1"]

Values = dict[str, list[str]]


def computation(rng: random.Random, seen: Values) -> tuple[str, str]:
    """Gives an op without its result name, and the type of that result."""
    def pick(of: str) -> str:
        return rng.choice(seen[of][-12:])

    integers = f"{pick('i32')}, {pick('i32')}"
    roll = rng.random()
    if roll < 0.1:
        return f"arith.constant {rng.randint(-3, 3)} : i32", "i32"
    if roll < 0.15:
        return f"arith.constant {rng.randint(-8, 8) / 4} : f32", "f32"
    if roll < 0.55:
        flags = " overflow<nsw>" if rng.random() < 0.1 else ""
        name = rng.choice(INTEGER_OPS)
        return f"arith.{name} {integers}{flags} : i32", "i32"
    if roll < 0.8:
        name = rng.choice(FLOAT_OPS)
        return f"arith.{name} {pick('f32')}, {pick('f32')} : f32", "f32"
    if roll < 0.9:
        return f"arith.cmpi {rng.choice(PREDICATES)}, {integers} : i32", "i1"
    return f"arith.select {pick('i1')}, {integers} : i32", "i32"


def function(rng: random.Random, name: str, blocks: int,
             ops_per_block: int) -> Iterator[str]:
    """Each block dominates the next, and may branch back to the one before."""
    yield f"func.func @{name}(%n: i32, %x: f32, %c: i1) -> (i32, f32) {{"
    seen: Values = {"i32": ["%n"], "f32": ["%x"], "i1": ["%c"]}
    for block in range(blocks):
        if block:
            yield f"^b{block}(%p{block}: i32):"
            seen["i32"].append(f"%p{block}")
        for i in range(ops_per_block - 1):
            text, result = computation(rng, seen)
            seen[result].append(f"%v{block}_{i}")
            yield f"  %v{block}_{i} = {text}"
        n, x, c = (seen[each][-1] for each in TYPES)
        forward = f"^b{block + 1}({n} : i32)"
        if block + 1 == blocks:
            yield f"  return {n}, {x} : i32, f32"
        elif block > 1 and rng.random() < 0.5:
            yield f"  cf.cond_br {c}, {forward}, ^b{block - 1}({n} : i32)"
        else:
            yield f"  cf.br {forward}"
    yield "}"


def functions(rng: random.Random, size: int) -> Iterator[str]:
    """About `size` ops, in functions of 100."""
    for index in range(max(size // 100, 1)):
        yield from function(rng, f"f{index}", 5, 20)


def cfg(rng: random.Random, size: int) -> Iterator[str]:
    """One function of `size` blocks."""
    return function(rng, "f", size, 3)


def graph(rng: random.Random, size: int) -> Iterator[str]:
    """A graph of `size` blocks, whose ops may use any value."""
    def pick() -> str:
        index = rng.randrange(size)
        return rng.choice([f"%a{index}", f"%b{index}", "%k0", "%k1"])

    yield "%out = flow.graph -> i32 {"
    yield "  %k0 = arith.constant 0 : i32\n  %k1 = arith.constant 1 : i32"
    for block in range(size):
        yield f"^b{block}:"
        name = rng.choice(INTEGER_OPS)
        yield f"  %a{block} = arith.{name} {pick()}, {pick()} : i32"
        node = rng.choice([f"merge {pick()}", f"merge {pick()}, {pick()}",
                           f"next_iteration {pick()}"])
        yield f"  %b{block} = flow.{node} : i32"
    yield f"  flow.fetch {pick()} : i32\n}}"
    yield '"test.use"(%out) : (i32) -> ()'


def stream(rng: random.Random, size: int) -> Iterator[str]:
    """A stream of `size` blocks that send to each other."""
    yield "flow.stream {"
    for block in range(size):
        yield f"^b{block}(%in{block}: i32):"
        yield f"  %k{block} = arith.constant {rng.randint(0, 2)} : i32"
        name = rng.choice(INTEGER_OPS)
        yield f"  %v{block} = arith.{name} %in{block}, %k{block} : i32"
        for _ in range(rng.randint(0, 2)):
            yield f"  flow.send ^b{rng.randrange(size)}(%v{block} : i32)"
    yield "}"


def loops(rng: random.Random, size: int) -> Iterator[str]:
    """Loops with attributes, each of which forwards one of its iter_args."""
    for first in range(0, size, 100):
        yield (f"func.func @f{first}(%from: index, %to: index, %by: index, "
               "%v0: f32) -> f32 {")
        count = min(100, size - first)
        for i in range(count):
            yield f"""\
  %same{i}, %v{i + 1} = scf.for %i = %from to %to step %by
      iter_args(%factor = %v0, %x = %v{i}) -> (f32, f32) {{
    %y = arith.mulf %x, %factor : f32
    scf.yield %factor, %y : f32, f32
  }} {{hint.accumulator = 1, hint.unroll = {rng.randint(1, 8)}, note = "n"}}"""
        yield f"  return %v{count} : f32\n}}"


def uses(rng: random.Random, size: int) -> Iterator[str]:
    """A chain of ops that all use one value, which folds to another."""
    yield "func.func @f(%v0: i32) -> i32 {"
    yield "  %zero = arith.constant 0 : i32"
    yield "  %shared = arith.addi %v0, %zero : i32"
    for i in range(size):
        name = rng.choice(INTEGER_OPS)
        yield f"  %v{i + 1} = arith.{name} %v{i}, %shared : i32"
    yield f"  return %v{size} : i32\n}}"


def symbols(rng: random.Random, size: int) -> Iterator[str]:
    """Functions that each call another."""
    for i in range(size):
        yield (f"func.func @f{i}() {{\n"
               f"  call @f{rng.randrange(size)}() : () -> ()\n  return\n}}")


KINDS: dict[str, Callable[[random.Random, int], Iterator[str]]] = {
    each.__name__: each
    for each in (functions, cfg, graph, stream, loops, uses, symbols)}


def program(kind: str, size: int, seed: int = 0) -> str:
    return "\n".join(KINDS[kind](random.Random(seed), size)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("size", type=int)
    parser.add_argument("--seeds", type=int, default=1,
                        help="how many programs, split by '// -----'")
    args = parser.parse_args()
    print("// -----\n".join(program(args.kind, args.size, seed)
                            for seed in range(args.seeds)), end="")


if __name__ == "__main__":
    main()
