"""Checks that attributes name the same values after random folds.

Each operand that an attribute can name is a function argument of its own, or a
cast of one, so the printed name of that argument is its identity.
"""

import argparse
import random
import re
import subprocess
from dataclasses import dataclass

EXACT, VAGUE = "tensor<4xf32>", "tensor<?xf32>"
MAX_ITER_ARGS = 6
PARAMETERS = ", ".join(
    [f"%arg{i}: index" for i in range(3)]
    + [f"%arg{i + 3}: {EXACT}" for i in range(MAX_ITER_ARGS)])


@dataclass
class Named:
    """The values that each attribute of a loop names."""
    inits: list[str]
    names: list[str]
    accumulator: list[str]
    uniform: list[str]
    live_out: list[str]


def some(rng: random.Random, count: int) -> str:
    return ", ".join(map(str, rng.sample(range(count), rng.randint(1, count))))


def next_value(rng: random.Random, i: int, count: int) -> str:
    """Defines %y<i>, in a way that may fold at once, later or never."""
    source = rng.choice([f"%it{i}", f"%in{i}", f"%it{rng.randrange(count)}"])
    return f"%y{i} = " + rng.choice([
        f"tensor.cast {source} : {VAGUE} to {VAGUE}",
        f'"x.work"({source}) : ({VAGUE}) -> {VAGUE}',
        f"scf.for %j = %arg0 to %arg1 step %arg2 iter_args(%v = {source})"
        f" -> {VAGUE} {{ scf.yield %v : {VAGUE} }}",
        f"scf.if %true -> {VAGUE} {{ scf.yield {source} : {VAGUE} }}"
        f" else {{ scf.yield %in0 : {VAGUE} }}"])


def use(rng: random.Random, i: int) -> str:
    return rng.choice([
        "", f'"x.use"(%r#{i}) : ({VAGUE}) -> ()',
        f"%out{i} = tensor.cast %r#{i} : {VAGUE} to {EXACT}\n"
        f'"x.use"(%out{i}) : ({EXACT}) -> ()'])


def function(rng: random.Random, number: int) -> str:
    count = rng.randint(1, MAX_ITER_ARGS)
    each = range(count)
    types = ", ".join([VAGUE] * count)
    inits = ", ".join(f"%it{i} = %in{i}" for i in each)
    names = ", ".join(f'"%arg{i + 3}"' for i in each)
    return "\n".join([
        f"func.func @f{number}({PARAMETERS}) {{",
        "%true = arith.constant true",
        *(f"%in{i} = tensor.cast %arg{i + 3} : {EXACT} to {VAGUE}"
          for i in each),
        f"%r:{count} = scf.for %i = %arg0 to %arg1 step %arg2"
        f" iter_args({inits}) -> ({types}) {{",
        '"x.effect"() : () -> ()',
        *(next_value(rng, i, count) for i in each),
        f"scf.yield {', '.join(f'%y{i}' for i in each)} : {types}",
        f"}} {{hint.accumulator = {rng.randrange(count)},"
        f" hint.live_out = [{some(rng, count)}], hint.names = [{names}],"
        f" hint.uniform = array<index: {some(rng, count + 3)}>}}",
        *(use(rng, i) for i in each),
        "return", "}", ""])


def read(text: str) -> Named:
    casts = dict(re.findall(r"\n    (%\w+) = tensor.cast (%arg\d+)", text))
    header = re.findall(r"scf.for .*", text)[0]
    inits = [casts.get(init, init)
             for init in re.findall(r"%\w+ = (%\w+)[,)]", header)]

    def named(pattern: str, values: list[str]) -> list[str]:
        found = "".join(re.findall(pattern, text))
        return [values[int(i)] for i in re.findall(r"\d+", found)]

    return Named(
        inits, re.findall(r'"(%arg\d+)"', text),
        named(r"accumulator = (\d+)", inits),
        named(r"uniform = array<(.*?)>", ["%arg0", "%arg1", "%arg2", *inits]),
        named(r"live_out = \[(.*?)\]", inits))


def run(text: str, passes: list[str]) -> list[Named]:
    output = subprocess.run(
        ["tenon-opt", "--allow-unregistered-dialect", *passes], input=text,
        text=True, stdout=subprocess.PIPE, check=True).stdout
    return [read(each) for each in output.split("func.func")[1:]]


def without(before: Named, removed: set[str]) -> Named:
    return Named(*([each for each in values if each not in removed]
                   for values in vars(before).values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    text = "".join(function(rng, number) for number in range(args.count))
    original = run(text, [])
    for _ in range(4):
        passes = ["--canonicalize", *rng.choices(
            ["--canonicalize", "--cse", "--dce"], k=rng.randrange(4))]
        rng.shuffle(passes)
        moved = 0
        for before, after in zip(original, run(text, passes), strict=True):
            expected = without(before, set(before.inits) - set(after.inits))
            assert after == expected, (passes, before, after)
            moved += after.inits != before.inits[:len(after.inits)]
        assert moved > args.count / 4, f"positions moved in only {moved} loops"


main()
