"""Compares the generated queries with the grammar, which it reads itself.

It shares no code with the importer, and builds no clauses. It decides for a
target whether some alias of an entry may be used, and compares truth tables.
"""

import itertools
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import Any, Iterator

Json = dict[str, Any]
# The kind of an enum, or "Opcode", and a value.
Key = tuple[str, int]
Target = tuple[int, frozenset[str]]

GRAMMAR = json.loads(Path(sys.argv[1]).read_bytes())
MINORS = range(GRAMMAR["minor_version"] + 1)
ENTRIES: dict[Key, list[Json]] = defaultdict(list)
for item in GRAMMAR["instructions"]:
    ENTRIES["Opcode", item["opcode"]].append(item | {"name": item["opname"]})
for info in GRAMMAR["operand_kinds"]:
    for item in info.get("enumerants", []):
        ENTRIES[info["kind"], int(str(item["value"]), 0)].append(
            item | {"name": item["enumerant"]})
MASKS = {info["kind"] for info in GRAMMAR["operand_kinds"]
         if info["category"] == "BitEnum"}
CAPABILITY = {alias["name"]: key for key, aliases in ENTRIES.items()
              if key[0] == "Capability" for alias in aliases}
VENDOR = "(KHR|EXT|AMD|ARM|GOOGLE|INTEL|NV)"

RENAMED_OPS = {"OpFunction": "func", "OpMemoryModel": "module"}
TYPES = {
    "OpTypeMatrix": "matrix<f32, 2>", "OpTypeArray": "array<1 x f32>",
    "OpTypeImage": "image<f32, Dim3D, 0, 0, 0, 0, Unknown>",
    "OpTypeSampledImage": "sampled_image<f32>",
    "OpTypeRuntimeArray": "rtarray<f32>", "OpTypeStruct": "struct<()>",
    "OpTypeOpaque": 'opaque<"x">', "OpTypePointer": "ptr<f32, Function>",
    "OpTypeCooperativeMatrixNV": "NV.cooperative_matrix<f32, Device, 1, 1>",
    "OpTypeVmeImageINTEL": "INTEL.vme_image<f32>"}
ACCESS_TYPES = {"OpTypePipe": "pipe<ReadOnly>",
                "OpTypeBufferSurfaceINTEL": "INTEL.buffer_surface<ReadOnly>"}
BUILTIN_TYPES = {"Void", "Bool", "Int", "Float", "Vector", "Function",
                 "ForwardPointer", "StructContinuedINTEL"}


def main_name(key: Key) -> str:
    names = [str(alias["name"]) for alias in ENTRIES[key]]
    for pattern in "None$", f"(?!.*{VENDOR}$)", ".*KHR$", ".*EXT$", "":
        for name in names:
            if re.match(pattern, name):
                return key[0] + name if name[0].isdigit() else name
    raise AssertionError(key)


def snake(name: str) -> str:
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z][a-z0-9]*", name)
    return "_".join(words).lower()


def attr_text(key: Key) -> str:
    return f"#spirv.{snake(key[0])}<{main_name(key)}>"


def capabilities(alias: Json) -> set[str]:
    return {"cap:" + main_name(CAPABILITY[name])
            for name in alias.get("capabilities", [])}


def extensions(alias: Json) -> set[str]:
    return {"ext:" + name for name in alias.get("extensions", [])}


def follows_capability(key: Key, alias: Json) -> bool:
    """Whether it is available wherever its capability is."""
    if key[0] == "Capability" or any(map(extensions, ENTRIES[key])):
        return False
    return alias.get("version") == "None" or any(
        source.get("version") == alias.get("version") and extensions(source)
        for name in alias.get("capabilities", [])
        for source in ENTRIES[CAPABILITY[name]])


def is_allowed(key: Key, target: Target) -> bool:
    minor, features = target
    for alias in ENTRIES[key]:
        version = alias.get("version", "1.0")
        if minor > int(alias.get("lastVersion", "1.99")[2:]):
            continue
        wanted = set() if key[0] == "Capability" else capabilities(alias)
        if wanted and not wanted & features:
            continue
        if follows_capability(key, alias):
            return True
        if version != "None" and minor >= int(version[2:]):
            return True
        if extensions(alias) & features:
            return True
    return False


def holds(term: str, target: Target) -> bool:
    kind, name = term.split(":")
    if kind == "min":
        return target[0] >= int(name[3:])
    return target[0] <= int(name[3:]) if kind == "max" else term in target[1]


def targets(features: set[str]) -> Iterator[Target]:
    for size in range(len(features) + 1):
        for some in itertools.combinations(sorted(features), size):
            for minor in MINORS:
                yield minor, frozenset(some)


def mentioned(key: Key) -> set[str]:
    return {each for alias in ENTRIES[key]
            for each in capabilities(alias) | extensions(alias)}


@cache
def kinds_of(key: Key) -> frozenset[str]:
    """The kinds of change to a target that can allow or forbid the entry."""
    found = set()
    for minor, features in targets(mentioned(key)):
        now = is_allowed(key, (minor, features))
        if minor and now != is_allowed(key, (minor - 1, features)):
            found.add("min" if now else "max")
        found |= {each[:3] for each in features
                  if now != is_allowed(key, (minor, features - {each}))}
    return frozenset(found)


@cache
def agrees(keys: frozenset[Key], clauses: frozenset[tuple[str, ...]]) -> bool:
    features = {each for key in keys for each in mentioned(key)}
    features |= {term for clause in clauses for term in clause
                 if term[:3] in ("cap", "ext")}
    return all(
        all(is_allowed(key, target) for key in keys) ==
        all(any(holds(term, target) for term in clause) for clause in clauses)
        for target in targets(features))


def enum_kinds(operands: list[Json]) -> list[str]:
    kinds = [each["kind"].removeprefix("Id").replace(
        "LiteralSpecConstantOpInteger", "Opcode") for each in operands]
    return [kind for kind in kinds if cases_of(kind)]


@cache
def cases_of(kind: str) -> list[Key]:
    return [key for key in ENTRIES if key[0] == kind]


class Checker:
    def __init__(self) -> None:
        self.tool = subprocess.Popen(
            ["spirv-queries"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            text=True)
        self.counts: Counter[str] = Counter()

    def ask(self, line: str) -> str:
        assert self.tool.stdin and self.tool.stdout
        print(line, file=self.tool.stdin, flush=True)
        answer = self.tool.stdout.readline()
        assert answer, f"no answer to {line}"
        return answer.strip()

    def check(self, what: str, line: str, keys: list[Key]) -> set[str]:
        """Gives the queries that answered."""
        answer = self.ask(line)
        queries = dict(part.split("=") for part in answer.split())
        clauses = set()
        for query, text in queries.items():
            own = [tuple(each.split("|")[:-1])
                   for each in text.split("&")[:-1]]
            assert len(set(own)) == len(own), f"duplicate: {line}: {answer}"
            assert query == "all" or all(
                any(term.startswith(query) for term in clause)
                for clause in own), f"wrong query: {line}: {answer}"
            clauses |= set(own)
        gated = frozenset(key for key in keys if kinds_of(key))
        assert agrees(gated, frozenset(clauses)), f"{line}: {answer}"
        self.counts[what] += 1
        return set(queries)

    def check_op(self, key: Key, name: str) -> None:
        operands = ENTRIES[key][0].get("operands", [])
        kinds = enum_kinds(operands)
        kinds += [kind for mask in kinds if mask in MASKS
                  for case in cases_of(mask) for kind in
                  enum_kinds(ENTRIES[case][0].get("parameters", []))]
        plain = [min(cases_of(kind), key=lambda case: len(kinds_of(case)))
                 for kind in kinds]
        expected = set(kinds_of(key)).union(
            *(kinds_of(case) for kind in kinds for case in cases_of(kind)))
        queries = self.check("ops", " ".join([name, *map(attr_text, plain)]),
                             [key, *plain])
        assert queries == expected, f"{name}: {queries}, not {expected}"
        for index, kind in enumerate(kinds):
            for case in cases_of(kind):
                values = plain[:index] + [case] + plain[index + 1:]
                self.check("ops with an enum case",
                           " ".join([name, *map(attr_text, values)]),
                           [key, *values])

    def check_instruction(self, key: Key) -> None:
        name = main_name(key)
        match = re.fullmatch(f"Op(Type)?(.+?){VENDOR}?", name)
        assert match
        prefix = "spirv." + (match[3] + "." if match[3] else "")
        op = prefix + RENAMED_OPS.get(name, match[2])
        if name in ACCESS_TYPES:
            self.check("types", "!spirv." + ACCESS_TYPES[name],
                       [key, ("AccessQualifier", 0)])
        elif name in TYPES:
            self.check("types", "!spirv." + TYPES[name], [key])
        elif match[1] and name[6:] not in BUILTIN_TYPES:
            self.check("types", "!" + prefix + snake(match[2]), [key])
        elif match[1] or self.ask("?" + op) != "registered":
            print("no op or type of its own:", name)
        else:
            self.check_op(key, op)

    def check_implications(self, key: Key) -> None:
        implied, pending = set(), [key]
        while pending:
            implied.add(main_name(each := pending.pop()))
            pending += [CAPABILITY[name] for alias in ENTRIES[each]
                        for name in alias.get("capabilities", [])]
        assert set(self.ask(main_name(key)).split()) == implied, key
        self.counts["implications"] += 1

    def run(self) -> None:
        for key in list(ENTRIES):
            self.check("opcodes" if key[0] == "Opcode" else "enum cases",
                       attr_text(key), [key])
        for key in cases_of("Opcode"):
            self.check_instruction(key)
        for key in cases_of("Capability"):
            self.check_implications(key)
        for mask in sorted(MASKS):
            bits = [key for key in cases_of(mask) if key[1]]
            for pair in itertools.combinations(bits, 2):
                names = "|".join(map(main_name, pair))
                self.check("pairs of bits", f"#spirv.{snake(mask)}<{names}>",
                           list(pair))
        for what, count in sorted(self.counts.items()):
            print(f"agree: {count} {what}")


Checker().run()
