"""Runs spirv-val on each module of a file, under its deduced target.

It must accept the binary. Then each capability and extension is cut out of the
binary in turn, and the version is lowered. What it still accepts is listed.
"""

import json
import re
import struct
import subprocess
import sys
from pathlib import Path

HEADER_WORDS = 5
OP_EXTENSION, OP_CAPABILITY = 10, 17
[CAPABILITIES] = [
    kind["enumerants"]
    for kind in json.loads(Path(sys.argv[2]).read_bytes())["operand_kinds"]
    if kind["kind"] == "Capability"]


def run_opt(flag: str, text: str) -> bytes:
    return subprocess.run(["tenon-opt", flag], input=text.encode(),
                          stdout=subprocess.PIPE, check=True).stdout


def complaint(words: list[int]) -> str:
    """Empty if the binary is valid."""
    result = subprocess.run(
        ["spirv-val", "--target-env", f"spv1.{words[1] >> 8 & 0xFF}", "-"],
        input=struct.pack(f"<{len(words)}I", *words), capture_output=True)
    return f"invalid: {result.stderr.decode()}" if result.returncode else ""


def implied_by(value: int) -> list[int]:
    """Instructions that declare what a capability implies."""
    names = [name for each in CAPABILITIES if each["value"] == value
             for name in each.get("capabilities", [])]
    return [word for each in CAPABILITIES if each["enumerant"] in names
            for word in (2 << 16 | OP_CAPABILITY, each["value"])]


def weakened(words: list[int]) -> list[list[int]]:
    """The binary without each of its capabilities and extensions. What a
    capability implies stays, or its loss would hide a missing check."""
    found, start = [], HEADER_WORDS
    while words[start] & 0xFFFF in (OP_CAPABILITY, OP_EXTENSION):
        end = start + (words[start] >> 16)
        is_capability = words[start] & 0xFFFF == OP_CAPABILITY
        kept = implied_by(words[start + 1]) if is_capability else []
        found.append(words[:start] + kept + words[end:])
        start = end
    return found


def check(text: str) -> None:
    deduced = run_opt("--deduce-target-env", text).decode()
    target = re.search(r"spirv.module .*#spirv.target_env<(.*?)>", deduced)
    assert target, deduced
    version, *features = re.findall(r"[\w.]+", target[1])
    binary = run_opt("--emit-spirv", deduced)
    words = list(struct.unpack(f"<{len(binary) // 4}I", binary))
    if problem := complaint(words):
        sys.exit(f"{problem}\n{deduced}")
    variants = dict(zip(features, weakened(words), strict=True))
    if version != "v1.0":
        variants["version"] = [words[0], words[1] - 0x100, *words[2:]]
    unchecked = [name for name, each in variants.items()
                 if not complaint(each)]
    print(target[1] + "".join(f"; unchecked {name}" for name in unchecked))


for module in Path(sys.argv[1]).read_text().split("// -----\n"):
    check(module)
