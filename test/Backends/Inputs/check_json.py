"""Checks the JSON of Orchard.td."""

import json
import sys
from pathlib import Path
from typing import Any


def column(rows: list[dict[str, Any]], key: str) -> list[Any]:
    return [row[key] for row in rows]


model = json.loads(Path(sys.argv[1]).read_text())
assert model["version"] == 1
assert model["dialect"]["fields"]["region"] == "north"

pick, sell = model["ops"]
assert (pick["name"], pick["cppClassName"]) == ("orchard.pick", "PickOp")
assert pick["summary"] == "picks into a crate<N> | *fast*, with `a|b`"
assert column(pick["operands"], "arity") == ["one", "variadic", "optional"]
assert pick["operands"][0]["cppType"] == "::orchard::CrateType"
assert pick["attributes"][0]["enum"] == "::orchard::Fruit"
assert pick["arguments"][3] == {"kind": "attribute", "index": 0}
assert pick["segments"] == {"operands": "stored", "results": "fixed"}

done, full = pick["inferredTypes"]
assert done == {"result": 1, "builder": "$_builder.getIntegerType(1)"}
assert full["from"] == {"kind": "operand", "index": 0, "name": "crate"}
assert column(pick["traits"], "origin") == [
    "td", "td", "hook", "hook", "inferred"]
assert column(pick["added"]["methods"], "name") == ["getHours"]
assert column(pick["added"]["notes"], "title") == ["Tools"]
assert pick["fields"] == {"tool": {"def": "Ladder"}}
assert model["defs"] == {
    "Ladder": {"classes": ["Tool"], "fields": {"cost": 3}}}

assert sell["inferredTypes"] is None and sell["fields"] == {}
assert sell["builders"][0]["parameters"] == [
    {"name": "crate", "cppType": "::mlir::Value", "default": None}]

[crate] = model["types"]
assert crate["fields"] == {"grams": 150}
assert column(crate["builders"], "origin") == ["default", "hook"]
assert column(model["attributes"][0]["parameters"], "getter") == ["getStars"]

[fruit] = model["enums"]
assert fruit["fields"] == {"months": [6, 10]}
assert fruit["cases"][1] == {
    "symbol": "Quince", "spelling": "quince", "value": 1, "fields": {}}
