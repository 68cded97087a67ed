"""Edits a copy of the Stale project, and checks what each edit rebuilds."""

import shutil
import subprocess
import sys
from pathlib import Path


def run(*command: object) -> str:
    result = subprocess.run([str(word) for word in command], text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        sys.exit(result.stdout)
    return result.stdout


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text()
    assert old in text, f"{path} lacks {old}"
    path.write_text(text.replace(old, new))


def main(cmake: str, tenon_build: str, generator: str, root: Path) -> None:
    source, build = root / "source", root / "build"
    shutil.copytree(Path(__file__).parent / "Stale", source)
    run(cmake, "--install", tenon_build, "--prefix", root / "prefix")
    run(cmake, "-S", source, "-B", build, "-G", generator,
        f"-DCMAKE_PREFIX_PATH={root / 'prefix'}")
    headers = [build / "Switched.h.inc", build / "Well.gen/WellOps.h.inc"]
    included = source / "defs/Included.td"

    def recompiles() -> bool:
        return "Use.cpp" in run(cmake, "--build", build, "-j8")

    def headers_have(text: str) -> bool:
        return all(text in header.read_text() for header in headers)

    assert recompiles() and headers_have("getDepth")
    assert not recompiles()

    edit(included, "def DrawOp", "// No output changes.\ndef DrawOp")
    assert not recompiles()

    edit(included, '"draw"', '"haul"')
    assert recompiles() and headers_have("well.haul")

    # The stock tool writes this one.
    edit(included, '"drain"', '"empty"')
    assert not recompiles() and "-empty" in (build / "Passes.md").read_text()

    edit(source / "Hook.cpp", "getDepth", "getWidth")
    assert recompiles() and headers_have("getWidth")

    included.rename(source / "defs/Renamed.td")
    edit(source / "Well.td", "Included", "Renamed")
    assert not recompiles()

    for header in headers:
        assert root.name not in header.read_text(), "the output holds a path"
    if generator == "Ninja":
        assert "no work to do" in run(cmake, "--build", build)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3], Path(sys.argv[4]))
