"""Prints IR that nests one construct to a given depth."""

import sys

kind, depth = sys.argv[1], int(sys.argv[2])
wrap = '"t.a"() {{v = {}}} : () -> ()'.format
if kind == "region":
    print("flow.graph {" * depth + "}" * depth)
elif kind == "attr":
    print(wrap("[" * depth + "]" * depth))
elif kind == "type":
    print(wrap("(" * depth + ") -> ()" * depth))
elif kind == "location":
    print(wrap(1), "loc(" + '"n"(' * depth + "unknown" + ")" * (depth + 1))
elif kind == "shape":
    print(wrap("tensor<" + "1x" * depth + "i1>"))
else:
    print("#a0 = 1")
    for i in range(depth):
        uses = ", ".join([f"#a{i}"] * (2 if kind == "doubling" else 1))
        print(f"#a{i + 1} = [{uses}]")
    print(wrap(f"#a{depth}"))
