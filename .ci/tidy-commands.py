#!/usr/bin/env python3
"""Writes build/tidy/compile_commands.json: the build's commands, with clang's precompiled headers in place of g++'s.

Parsing Qt's headers anew for each file would take most of clang-tidy's time. The build compiles files in batches; here
each has a command of its own, which also proves that it compiles alone.
"""

import json
import re
import shlex
import subprocess
from pathlib import Path

FOLDER = Path("build/tidy").resolve()
GCC_HEADER = re.compile(r" -Winvalid-pch -include (\S+/(\w+)\.dir/cmake_pch\.hxx)")


def unbatched(entry: dict[str, str]) -> list[dict[str, str]]:
    batch = entry["file"]
    if "/Unity/" not in batch:
        return [entry]
    files = re.findall(r'^#include "(.+)"', Path(batch).read_text(), re.MULTILINE)
    return [{**entry, "file": file, "command": entry["command"].replace(batch, file)} for file in files]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    entries: list[dict[str, str]] = json.loads(Path("build/compile_commands.json").read_text())
    for entry in entries:
        # clang takes libstdc++ 12's own use of a deprecated function for ours; g++ still checks our code for those.
        command = entry["command"].replace(" -fpch-preprocess", "") + " -Wno-deprecated-declarations"
        command = command.replace(" -Og", "")  # clang refuses a header that was precompiled at another level.
        command = command.replace(" -Wno-subobject-linkage", "")
        if entry["file"].endswith("/empty.cpp") and (own := GCC_HEADER.search(command)):
            flags = shlex.split(command[: own.start()])[1:]
            output = str(FOLDER / f"{own[2]}.pch")
            subprocess.run(
                ["clang++-22", *flags, "-w", "-fpch-instantiate-templates", "-x", "c++-header", own[1], "-o", output],
                check=True,
            )
        entry["command"] = GCC_HEADER.sub(lambda used: f" -include-pch {FOLDER}/{used[2]}.pch", command)
    (FOLDER / "compile_commands.json").write_text(json.dumps([one for entry in entries for one in unbatched(entry)]))


main()
