"""Writes a random dialect, Random.td, and valid ops of it, random.mlir."""

import argparse
import random
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

PRELUDE = '''include "tenon/OpBase.td"
def RandomDialect : Dialect { let name = "rnd"; }
def Side : I32EnumAttr<"Side", "side", [I32EnumAttrCase<"To", 0, "to">,
                                        I32EnumAttrCase<"Far", 1, "f r">]> {
  let cppNamespace = "::rnd";
}
// Its verifier makes the generator accept an ambiguous format.
class Verified {
  bit hasVerifier = 1;
  code extraClassDefinition =
      "llvm::LogicalResult $cppClass::verify() { return llvm::success(); }";
}
'''
ATTRS = {
    "I32Attr": ["7 : i32", "-1 : i32"],
    "F32Attr": ["1.5 : f32"],
    "StrAttr": ['"a b"', '"\\22"'],
    "FlatSymbolRefAttr": ["@f"],
    "I64ArrayAttr": ["[1, 2]", "[]"],
    "DenseI64ArrayAttr": ["array<i64: 3, 4>", "array<i64>"],
    "TypeAttr": ["i8", "tensor<2xf32>"],
    "DictionaryAttr": ["{k = 1}"],
    "Side": ["0 : i32", "1 : i32"],
}
# Few literals, so that elements often start alike.
KEYWORDS = ["`to`", "`by`", "`at`", "`index`", "`unit`"]
LITERALS = KEYWORDS + ["`,`"] * 4 + ["`->`", "`[`", "`(`", "`=`"]
PLAIN_NAMES = "a b c d e lhs rhs row_count".split()
AWKWARD_NAMES = "parser result builder location default int errno odsState"


@dataclass
class Part:
    kind: str
    name: str
    base: str
    arity: str

    def constraint(self) -> str:
        if self.kind in ("region", "successor"):
            title = self.kind.title()
            return (f"Any{title}" if self.arity == "one"
                    else f"Variadic{title}<Any{title}>")
        optional = "OptionalAttr" if self.kind == "attr" else "Optional"
        return {"one": self.base, "unit": "UnitAttr",
                "optional": f"{optional}<{self.base}>",
                "default": 'DefaultValuedAttr<I32Attr, "7">',
                "list": f"Variadic<{self.base}>",
                "nested": f'VariadicOfVariadic<{self.base}, "{self.name}_n">',
                }[self.arity]

    def text(self) -> str:
        return (f"type(${self.name})" if self.kind == "result"
                else f"${self.name}")


@dataclass
class Op:
    name: str
    parts: list[Part]
    is_verified: bool
    format: str = ""
    traits: list[str] = field(default_factory=list)

    def of(self, *kinds: str) -> list[Part]:
        return [part for part in self.parts if part.kind in kinds]

    def dag(self, *kinds: str) -> str:
        return ", ".join(
            f"{part.constraint()}:${part.name}"
            + f", DenseI32ArrayAttr:${part.name}_n" * (part.arity == "nested")
            for part in self.of(*kinds))

    def definition(self) -> str:
        return (f'def {self.name.title()}Op : Op<RandomDialect, "{self.name}",'
                f' [{", ".join(self.traits)}]>'
                f'{", Verified" * self.is_verified} {{\n'
                f'  let arguments = (ins {self.dag("operand", "attr")});\n'
                f'  let results = (outs {self.dag("result")});\n'
                f'  let regions = (region {self.dag("region")});\n'
                f'  let successors = (successor {self.dag("successor")});\n'
                f'  let assemblyFormat = "{self.format}";\n}}\n')


class Maker(random.Random):
    def part(self, name: str, kind: str) -> Part:
        arities = {"operand": "one optional list list nested",
                   "attr": "one optional optional default unit",
                   "result": "one optional list"}.get(kind, "one list")
        arity = self.choice(arities.split())
        bases = list(ATTRS) if kind == "attr" else ["I32", "AnyType"]
        base = "I32Attr" if arity == "default" else self.choice(bases)
        return Part(kind, name, base, arity)

    def literals(self) -> str:
        return " ".join(self.choices(LITERALS, k=self.choice([1, 1, 2])))

    def element(self, part: Part, rider: str) -> str:
        """`rider` is another optional element, to put in the same group."""
        text = part.text()
        forms = [f"({self.literals()} {text}^ {rider})?"] * 3 + [
            f"({self.literals()} {text}^ {rider} `]`)?",
            f"({self.literals()} {text}^ {rider}):({self.literals()})?",
            f"oilist({self.choice(KEYWORDS)} {text} | `with` {rider})"]
        if part.kind != "result":
            forms.append(f"({text}^ {rider})?")
        bare = f"{self.choice(['', self.literals()])} {text} {rider}"
        if part.arity == "one" and part.kind != "region":
            return bare
        return self.choice(forms + [bare] * 2)

    def format(self, op: Op) -> str:
        parts = self.sample(op.parts, len(op.parts))
        elements = []
        while parts:
            part, rider = parts.pop(), ""
            if parts and parts[-1].arity != "one" and self.random() < 0.2:
                rider = parts.pop().text()
            elements.append(self.element(part, rider))
        for part in op.of("operand"):
            if part.base != "I32" or part.arity == "nested":
                at = self.choice([len(elements)] * 3 + [0])
                elements.insert(at, f"{self.literals()} type(${part.name})")
        elements.insert(self.randint(0, len(elements)), self.choice(
            ["attr-dict", "attr-dict-with-keyword"]))
        return " ".join(" ".join(elements).split())

    def op(self, index: int) -> Op:
        kinds = self.choices(["operand", "attr", "result"], [3, 3, 1],
                             k=self.randint(1, 4))
        kinds += [kind for kind in ("region", "successor")
                  if self.random() < 0.2]
        pool = AWKWARD_NAMES.split() if index % 8 == 0 else PLAIN_NAMES
        op = Op(f"op{index}", list(map(
            self.part, self.sample(pool, len(kinds)), kinds)), index % 2 == 1)
        op.traits += ["Terminator"] * len(op.of("successor"))
        for kind in "operand", "result":
            if sum(part.arity != "one" for part in op.of(kind)) > 1:
                op.traits.append(f"AttrSized{kind.title()}Segments")
        op.format = self.format(op)
        return op

    def count(self, part: Part) -> int:
        return self.choice({"one": [1], "list": [0, 1, 2],
                            "nested": [0, 1, 2]}.get(part.arity, [0, 1]))

    def instance(self, op: Op) -> str:
        """The op in generic form, between the kinds of text that ops meet."""
        items: dict[str, list[str]] = {kind: [] for kind in (
            "operand", "attr", "result", "region", "successor")}
        sizes: dict[str, list[int]] = {"operand": [], "result": []}
        for part in op.parts:
            count = self.count(part)
            if part.arity == "nested":
                inner = self.choices([0, 1, 2], k=count)
                items["attr"].append(f"{part.name}_n = {array(inner)}")
                count = sum(inner)
            sizes.get(part.kind, []).append(count)
            items[part.kind] += [self.item(part) for _ in range(count)]
        items["attr"] += [f"{kind}SegmentSizes = {array(sizes[kind])}"
                          for kind in sizes
                          if f"AttrSized{kind.title()}Segments" in op.traits]
        text = {kind: ", ".join(each) for kind, each in items.items()}
        after = "" if op.of("successor") else self.choice(
            ['%n = "w.next"() : () -> i32', '"w.next"() : () -> ()'])
        return ('"w.wrap"() ({\n^bb0(%i32: i32, %f32: f32):\n'
                + wrap("%r:", len(items["result"]), " = ")
                + f'"rnd.{op.name}"('
                + ", ".join("%" + each for each in items["operand"]) + ")"
                + wrap("[", text["successor"], "]")
                + wrap(" <{", text["attr"], "}>")
                + wrap(" (", text["region"], ")")
                + self.choice(["", "", " {w.extra}"])
                + f' : ({text["operand"]}) -> ({text["result"]})\n{after}\n'
                + '^bb1:\n"w.end"() : () -> ()\n}) : () -> ()\n')

    def item(self, part: Part) -> str:
        if part.kind == "attr":
            value = "unit" if part.arity == "unit" else self.choice(
                ATTRS[part.base])
            return f"{part.name} = {value}"
        if part.kind == "region":
            return self.choice(['{ "w.end"() : () -> () }'] * 2 + ["{}"] * (
                part.arity == "one"))
        if part.kind == "successor":
            return "^bb1"
        return "i32" if part.base == "I32" else self.choice(["i32", "f32"])


def array(sizes: list[int]) -> str:
    return "array<i32" + wrap(": ", ", ".join(map(str, sizes)), "") + ">"


def wrap(before: str, inner: object, after: str) -> str:
    return f"{before}{inner}{after}" if inner else ""


def errors(command: list[str], text: str) -> list[str]:
    run = subprocess.run(command + ["-gen-op-defs"], input=PRELUDE + text,
                         capture_output=True, text=True)
    found = re.findall("error: (.*)", run.stderr)
    return found or [run.stderr] * bool(run.returncode)


def without_ambiguous(ops: list[Op], tblgen: list[str]) -> list[Op]:
    found = errors(tblgen, "".join(op.definition() for op in ops))
    for message in found:
        assert "is ambiguous" in message, message
    return [op for op in ops if f"'rnd.{op.name}'" not in "".join(found)]


def suits_stock(op: Op, stock: list[str]) -> bool:
    # After a group that ends in an open bracket, it leaves out a space.
    return (all(part.name in PLAIN_NAMES for part in op.parts)
            and not re.search(r"`[\[(]`( \$\w+\^ )?\)", op.format)
            and not errors(stock + ["-DTENON_HOST_MLIR"], op.definition()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ops", type=int, default=60)
    parser.add_argument("--tblgen", required=True)
    parser.add_argument("--stock")
    parser.add_argument("-I", action="append", default=[])
    args = parser.parse_args()
    includes = ["-I" + folder for folder in args.I]
    maker = Maker(args.seed)
    ops = without_ambiguous([maker.op(index) for index in range(args.ops)],
                            [args.tblgen, *includes])
    Path("Random.td").write_text(PRELUDE + "".join(
        op.definition()
        if args.stock and suits_stock(op, [args.stock, *includes])
        else f"#ifndef STOCK\n{op.definition()}#endif\n" for op in ops))
    Path("random.mlir").write_text("// -----\n".join(
        maker.instance(op) for op in ops for _ in range(20)))


if __name__ == "__main__":
    main()
