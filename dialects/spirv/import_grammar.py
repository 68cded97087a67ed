#!/usr/bin/env python3
"""Turns the Khronos grammar of SPIR-V into TableGen.

It writes Grammar.td (enums, with one that lists the opcodes) and
Instructions.td (each op and type that is not written by hand).
"""

import argparse
import json
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# SPIRVOps.td and SPIRVTypes.td define these.
BY_HAND = set("""
    Branch BranchConditional Constant EntryPoint ExecutionMode Function
    FunctionCall Label Return ReturnValue SpecConstant SpecConstantComposite
    Switch TypeArray TypeImage TypePointer TypeRuntimeArray TypeStruct
    """.split())

# The serializer derives these from the structure of the IR, or has no use for
# them.
WITHOUT_OP = set("""
    Capability ConstantCompositeContinuedINTEL ConstantFalse ConstantTrue
    Decorate DecorateId DecorateString DecorationGroup ExecutionModeId
    Extension FunctionEnd FunctionParameter GroupDecorate GroupMemberDecorate
    MemberDecorate MemberDecorateString MemberName MemoryModel Phi
    SpecConstantCompositeContinuedINTEL SpecConstantFalse SpecConstantTrue
    TypeBool TypeFloat TypeForwardPointer TypeFunction TypeInt
    TypeStructContinuedINTEL TypeVector TypeVoid
    """.split())

# The grammar says none of the following.
TERMINATORS = set("""
    EmitMeshTasksEXT IgnoreIntersectionKHR Kill TerminateInvocation
    TerminateRayKHR Unreachable
    """.split())
PURE_CLASSES = {"Arithmetic", "Bit", "Composite", "Constant-Creation",
                "Conversion", "Relational_and_Logical"}
SECTIONS = {
    "ExtInstImport": "Imports", "String": "Sources", "Source": "Sources",
    "SourceContinued": "Sources", "SourceExtension": "Sources",
    "Name": "Names", "ModuleProcessed": "Processes", "Undef": "Globals",
    "ConstantFunctionPointerINTEL": "Globals", "AsmINTEL": "Globals",
    "AsmTargetINTEL": "Globals", "AliasDomainDeclINTEL": "Globals",
    "AliasScopeDeclINTEL": "Globals", "AliasScopeListDeclINTEL": "Globals"}
# Ids of blocks, which the op defines for a `spirv.Label` to take.
LABELS = {"SelectionMerge": 1, "LoopMerge": 2}
# The lowest versions that the extensions' own specifications state.
EXTENSION_VERSIONS = {
    f"SPV_{name}": version for version, names in {
        "1.3": ["EXT_physical_storage_buffer", "KHR_physical_storage_buffer",
                "KHR_subgroup_rotate", "KHR_subgroup_uniform_control_flow",
                "KHR_vulkan_memory_model", "NV_cooperative_matrix",
                "NV_shader_sm_builtins", "NV_shader_subgroup_partitioned"],
        "1.4": ["EXT_mesh_shader", "EXT_opacity_micromap", "KHR_ray_cull_mask",
                "KHR_ray_tracing", "KHR_workgroup_memory_explicit_layout",
                "NV_ray_tracing_motion_blur", "NV_shader_invocation_reorder"],
    }.items() for name in names}

LITERALS = {"LiteralInteger": "I32Attr", "LiteralExtInstInteger": "I32Attr",
            "LiteralString": "StrAttr"}
ENUM_KINDS = {"IdScope": "Scope", "IdMemorySemantics": "MemorySemantics",
              "LiteralSpecConstantOpInteger": "Opcode"}
# An accessor of these names would hide a member of every op class.
RESERVED = set("""
    attributes capabilities context default extensions loc name operand
    operands operation properties result results type
    """.split())


def unique(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))


def version_key(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def split_vendor(name: str) -> tuple[str, str]:
    match = re.fullmatch(r"(.+?)(KHR|EXT|AMDX?|ARM|GOOGLE|INTEL|NVX?|QCOM)",
                         name)
    return (match[1], match[2]) if match else (name, "")


def snake_case(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_",
                    name)
    return re.sub(r"[^a-z0-9]+", "_", spaced.lower()).strip("_")


def td_list(items: list[str]) -> str:
    return "[" + ", ".join(items) + "]"


def td_strings(items: list[str]) -> str:
    return td_list([json.dumps(item) for item in items])


@dataclass
class Entry:
    """An instruction or enum case, with all of its aliases."""
    value: int
    aliases: list[Json] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [each.get("opname") or each["enumerant"]
                for each in self.aliases]

    @property
    def name(self) -> str:
        rank = {"": 0, "KHR": 1, "EXT": 2}
        return min(self.names, key=lambda name: (
            rank.get(split_vendor(name)[1], 3), name != "None"))

    def union(self, key: str) -> list[str]:
        return unique([item for each in self.aliases
                       for item in each.get(key, [])])

    @property
    def core_version(self) -> str | None:
        versions = [each.get("version", "1.0") for each in self.aliases]
        core: list[str] = [each for each in versions if each != "None"]
        return min(core, key=version_key) if core else None

    @property
    def last_version(self) -> str | None:
        if not all("lastVersion" in each for each in self.aliases):
            return None
        return max((str(each["lastVersion"]) for each in self.aliases),
                   key=version_key)


def group(items: list[Json], key: str) -> list[Entry]:
    entries: dict[int, Entry] = {}
    for item in items:
        value = int(str(item[key]), 0)
        entries.setdefault(value, Entry(value)).aliases.append(item)
    return sorted(entries.values(), key=lambda entry: entry.value)


def version_def(version: str) -> str:
    return "SPIRV_V_" + version.replace(".", "_")


class Grammar:
    def __init__(self, data: Json) -> None:
        self.versions = [f"{data['major_version']}.{minor}"
                         for minor in range(data["minor_version"] + 1)]
        self.instructions = group(data["instructions"], "opcode")
        kinds = [kind for kind in data["operand_kinds"]
                 if "enumerants" in kind]
        self.enums = {kind["kind"]: group(kind["enumerants"], "value")
                      for kind in kinds}
        self.enums["Opcode"] = self.instructions
        self.bit_enums = {kind["kind"] for kind in kinds
                          if kind["category"] == "BitEnum"}
        self.capabilities = {name: entry for entry in self.enums["Capability"]
                             for name in entry.names}
        self.extensions = sorted({
            name for entries in self.enums.values() for entry in entries
            for name in entry.union("extensions")})

    def capabilities_of(self, entry: Entry) -> list[str]:
        return unique([self.capabilities[name].name
                       for name in entry.union("capabilities")])

    def comes_with_capability(self, entry: Entry) -> bool:
        """Whether it names no extension, and became core along with
        capabilities that an extension offers earlier."""
        enablers = [self.capabilities[name]
                    for name in entry.union("capabilities")]
        return bool(enablers) and not entry.union("extensions") and all(
            each.core_version == entry.core_version
            and each.union("extensions") for each in enablers)

    def availability(self, entry: Entry, is_capability: bool) -> list[str]:
        extensions = entry.union("extensions")
        choices = []
        if entry.core_version:
            choices.append(f"MinVersion<{version_def(entry.core_version)}>")
        if extensions:
            choices.append(f"Extension<{td_list(extensions)}>")
        clauses = [f"AnyOf<{td_list(choices)}>"] if choices[1:] else choices
        if entry.core_version == self.versions[0] or (
                not is_capability and self.comes_with_capability(entry)):
            clauses = []
        if entry.last_version:
            clauses.append(f"MaxVersion<{version_def(entry.last_version)}>")
        # The capabilities of a capability are those that it implies.
        if not is_capability and entry.union("capabilities"):
            names = [f"SPIRV_Capability_{name}"
                     for name in self.capabilities_of(entry)]
            clauses.append(f"Capability<{td_list(names)}>")
        return clauses


def parameter_kinds(entry: Entry) -> list[str]:
    return [each["kind"] + each.get("quantifier", "")
            for each in entry.aliases[0].get("parameters", [])]


def enum_def(kind: str, cases: list[str], is_bits: bool = False) -> str:
    base = "SPIRV_BitEnum" if is_bits else "SPIRV_Enum"
    return (f'def SPIRV_{kind} : {base}<"{kind}", [\n  '
            + ",\n  ".join(cases) + "]>;\n")


def write_enum(grammar: Grammar, kind: str) -> list[str]:
    lines, cases = [], []
    is_bits = kind in grammar.bit_enums
    for entry in grammar.enums[kind]:
        symbol = kind + entry.name if entry.name[0].isdigit() else entry.name
        needs = grammar.availability(entry, kind == "Capability")
        cases.append(f"SPIRV_{kind}_{symbol}")
        line = (f"def {cases[-1]} : SPIRV_{'Bit' if is_bits else ''}Case<"
                f'"{symbol}", {entry.value}, {td_list(needs)}, '
                f"{td_strings(parameter_kinds(entry))}>")
        if kind == "Capability":
            line += f", Implies<{td_strings(grammar.capabilities_of(entry))}>"
        lines.append(line + ";")
    return lines + [enum_def(kind, cases, is_bits)]


def write_enums(grammar: Grammar) -> list[str]:
    lines = [f'def {version_def(each)} : I32EnumCase<"V_'
             f'{each.replace(".", "_")}", {index}, "v{each}">;'
             for index, each in enumerate(grammar.versions)]
    lines.append(enum_def("Version", list(map(version_def, grammar.versions))))
    for index, name in enumerate(grammar.extensions):
        needs = ([f"MinVersion<{version_def(EXTENSION_VERSIONS[name])}>"]
                 if name in EXTENSION_VERSIONS else [])
        lines.append(f'def {name} : SPIRV_Case<"{name}", {index}, '
                     f"{td_list(needs)}, []>;")
    lines.append(enum_def("Extension", grammar.extensions))
    for kind in unique(["Capability", *grammar.enums]):
        lines += write_enum(grammar, kind)
        lines.append(f"def SPIRV_{kind}Attr : SPIRV_EnumAttr<SPIRV_{kind}, "
                     f'"{snake_case(kind)}">;')
    return lines


class Names:
    """Gives the parts of one op or type distinct names."""

    def __init__(self) -> None:
        self.taken = set(RESERVED)

    def add(self, wanted: str) -> str:
        name = wanted + "_value" if wanted in RESERVED else wanted
        count = 1
        while name in self.taken:
            count += 1
            name = f"{wanted}{count}"
        self.taken.add(name)
        return name

    def of(self, operand: Json) -> str:
        text = operand.get("name", "")
        if operand.get("quantifier") == "*" and "," in text:
            return self.add("values")
        name = re.sub(r"_(?=\d)", "", snake_case(text))
        if not name[:1].isalpha():
            name = snake_case(ENUM_KINDS.get(operand["kind"], operand["kind"]))
        return self.add(name)


class OpWriter:
    def __init__(self, grammar: Grammar, entry: Entry) -> None:
        self.grammar, self.entry = grammar, entry
        self.name = entry.name.removeprefix("Op")
        self.names = Names()
        self.arguments: list[str] = []
        self.results: list[str] = []
        self.leading_enums: list[str] = []
        self.has_variadic = False
        operands = entry.aliases[0].get("operands", [])
        num_labels = LABELS.get(self.name, 0)
        for operand in operands[:num_labels]:
            self.results.append(f"SPIRV_IdType:${self.names.of(operand)}")
        for operand in operands[num_labels:]:
            self.add(operand)
        if self.name == "SpecConstantOp":
            self.add_variadic("values")

    def add(self, operand: Json) -> None:
        kind = ENUM_KINDS.get(operand["kind"], operand["kind"])
        quantifier = operand.get("quantifier", "")
        if kind == "IdResultType":
            self.results.append("AnyType:$result")
        elif kind == "IdResult":
            self.results = self.results or ["SPIRV_IdType:$result"]
        elif kind == "IdRef":
            self.add_id(self.names.of(operand), quantifier)
        elif kind == "LiteralInteger" and quantifier == "*":
            self.arguments.append(
                f"DenseI32ArrayAttr:${self.names.of(operand)}")
        elif kind in LITERALS:
            self.add_attr(LITERALS[kind], self.names.of(operand), quantifier)
        elif kind in self.grammar.enums:
            self.add_enum(kind, self.names.of(operand), quantifier)
        else:
            raise ValueError(f"{self.entry.name} has an operand of the "
                             f"unknown kind '{kind}'")

    def add_id(self, name: str, quantifier: str) -> None:
        if not quantifier:
            self.arguments.append(f"AnyType:${name}")
        elif self.has_variadic:
            # The syntax can tell the length of only one group.
            self.arguments[-1] = "Variadic<AnyType>:$values"
        else:
            wrapper = "Optional" if quantifier == "?" else "Variadic"
            self.arguments.append(f"{wrapper}<AnyType>:${name}")
            self.has_variadic = True

    def add_variadic(self, name: str) -> None:
        if not self.has_variadic:
            self.add_id(self.names.add(name), "*")

    def add_attr(self, attr: str, name: str, quantifier: str) -> None:
        constraint = f"OptionalAttr<{attr}>" if quantifier else attr
        self.arguments.append(f"{constraint}:${name}")

    def add_enum(self, kind: str, name: str, quantifier: str) -> None:
        self.add_attr(f"SPIRV_{kind}Attr", name, quantifier)
        if not quantifier:
            self.leading_enums.append(name)
        # The parameters of a mask follow it, as EncodingHook.cpp expects.
        cases = [(each.name, parameter_kinds(each))
                 for each in self.grammar.enums[kind]]
        for case, kinds in cases:
            if kinds and "IdRef" not in kinds:
                attr = LITERALS.get(kinds[0], "SPIRV_ScopeAttr")
                wanted = "alignment" if case == "Aligned" else snake_case(case)
                self.add_attr(attr, self.names.add(wanted), "?")
        if any("IdRef" in kinds for _, kinds in cases):
            self.add_variadic("mask_ids")

    def write(self) -> str:
        base, vendor = split_vendor(self.name)
        category = self.entry.aliases[0]["class"]
        traits = (["Terminator"] if self.name in TERMINATORS else
                  ["Pure"] if category in PURE_CLASSES else [])
        section = SECTIONS.get(
            self.name, "Globals" if category == "Constant-Creation" else "")
        mnemonic = f"{vendor}.{base}" if vendor else base
        lines = [
            f'def SPIRV_{vendor}{base}Op : SPIRV_ImportedOp<"{mnemonic}", '
            f"SPIRV_Opcode_{self.entry.name}, {td_list(traits)}> {{",
            f"  let arguments = (ins {', '.join(self.arguments)});",
            f"  let results = (outs {', '.join(self.results)});",
            f'  let assemblyFormat = "{self.syntax()}";']
        if section:
            lines.append(f'  let section = "{section}";')
        if self.name in LABELS:
            lines.append("  let definesLabels = 1;")
        return "\n".join(lines + ["}"])

    def syntax(self) -> str:
        parts = [f"${name}" for name in self.leading_enums]
        if any("AnyType" in each for each in self.arguments):
            parts += ["operands attr-dict `:`",
                      "functional-type(operands, results)"]
        elif "AnyType:$result" in self.results:
            parts.append("attr-dict `:` type($result)")
        else:
            parts.append("attr-dict")
        return " ".join(parts)


def write_type(entry: Entry) -> str:
    base, vendor = split_vendor(entry.name.removeprefix("OpType"))
    names, parameters = Names(), {}
    for operand in entry.aliases[0]["operands"][1:]:
        kind = ENUM_KINDS.get(operand["kind"], operand["kind"])
        is_type = operand.get("name", "").endswith("Type'")
        name = "text" if kind == "LiteralString" else names.of(operand)
        parameters[name] = {
            "IdRef": '"::tenon::ir::Type"' if is_type else "SPIRV_Constant",
            "LiteralInteger": '"uint32_t"',
            "LiteralString": "StringRefParameter<>",
        }.get(kind, f"EnumParameter<SPIRV_{kind}>")
    mnemonic = (f"{vendor}." if vendor else "") + snake_case(base)
    head = (f"def SPIRV_{base}{vendor}Type : SPIRV_ImportedType<"
            f'"{base}{vendor}", "{mnemonic}", SPIRV_Opcode_{entry.name}>')
    if not parameters:
        return head + ";"
    listed = ", ".join(f"{kind}:${name}" for name, kind in parameters.items())
    return (f"{head} {{\n  let parameters = (ins {listed});\n"
            '  let assemblyFormat = "`<` params `>`";\n}')


def write_instructions(grammar: Grammar) -> list[str]:
    return [write_type(entry) if entry.name.startswith("OpType")
            else OpWriter(grammar, entry).write()
            for entry in grammar.instructions
            if entry.name.removeprefix("Op") not in BY_HAND | WITHOUT_OP]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path, help="spirv.core.grammar.json")
    parser.add_argument("folder", type=Path, help="where the files go")
    args = parser.parse_args()
    try:
        grammar = Grammar(json.loads(args.grammar.read_bytes()))
        files = {
            "Grammar.td": write_enums(grammar),
            "Instructions.td": write_instructions(grammar)}
    except KeyError as error:
        sys.exit(f"{args.grammar}: error: the grammar lacks {error}")
    except (OSError, TypeError, ValueError) as error:
        sys.exit(f"{args.grammar}: error: {error}")
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        text = "\n".join(["// Imported from the SPIR-V grammar.", *lines, ""])
        (args.folder / name).write_text(text)


if __name__ == "__main__":
    main()
