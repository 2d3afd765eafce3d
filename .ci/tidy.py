#!/usr/bin/env python3
"""Runs clang-tidy on every source file of the build in build/, or on the files that are named.

Most of clang-tidy's time goes into headers. So it gets precompiled ones, and the files that the build compiles as a batch
are joined into one. They are joined rather than included, since several checks look only at the main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("build/tidy").resolve()
GCC_HEADER = re.compile(r" -Winvalid-pch -include (\S+/(\w+)\.dir/cmake_pch\.hxx)")

Entry = dict[str, str]


@dataclass
class Job:
    file: str
    members: list[str]


def with_clang_flags(entry: Entry) -> Entry:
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
    return {**entry, "command": GCC_HEADER.sub(lambda used: f" -include-pch {FOLDER}/{used[2]}.pch", command)}


def entry_for(file: str, like: Entry) -> Entry:
    return {**like, "file": file, "command": like["command"].replace(like["file"], file)}


def joined(files: list[str]) -> str:
    """Leaves out each include that an earlier file has, so that only a file's own repeats are reported."""
    lines: list[str] = []
    included: set[str] = set()
    for file in files:
        own = Path(file).read_text().splitlines()
        lines += [line for line in own if line not in included or own.count(line) > 1]
        included |= {line for line in own if line.startswith("#include ")}
    return "\n".join(lines) + "\n"


def prepare() -> list[Job]:
    """Writes the commands for each file alone and for each batch."""
    FOLDER.mkdir(exist_ok=True)
    entries: list[Entry] = []
    jobs: dict[tuple[str, ...], Job] = {}
    for entry in map(with_clang_flags, json.loads(Path("build/compile_commands.json").read_text())):
        files = [entry["file"]]
        if "/Unity/" in entry["file"]:
            files = re.findall(r'^#include "(.+)"', Path(entry["file"]).read_text(), re.MULTILINE)
        files = [file for file in files if not Path(file).is_relative_to(FOLDER.parent)]
        entries += [entry_for(file, entry) for file in files]
        if len(files) > 1:
            batch = FOLDER / f"batch{len(jobs)}.cpp"
            batch.write_text(joined(files))
            entries.append(entry_for(str(batch), entry))
            jobs[tuple(files)] = Job(str(batch), files)
        elif files:
            jobs[tuple(files)] = Job(files[0], files)
    (FOLDER / "compile_commands.json").write_text(json.dumps(entries))
    return list(jobs.values())


def findings_in(file: str) -> str:
    ran = subprocess.run(["clang-tidy-22", "-p", FOLDER, "--quiet", file], capture_output=True, text=True)
    return f"{ran.stdout}{ran.stderr}{file} has failed.\n" if ran.returncode else ""


def passes(job: Job) -> bool:
    findings = findings_in(job.file)
    if findings and len(job.members) > 1:  # Alone, they are reported with their own names and lines.
        findings = "".join(map(findings_in, job.members)) or findings
    print(findings, end="", flush=True)
    return not findings


def main() -> int:
    jobs = prepare()
    if sys.argv[1:]:
        jobs = [Job(file, [file]) for file in sys.argv[1:]]
    else:
        listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp"]
        sources = {str(Path(file).resolve()) for file in subprocess.check_output(listed, text=True).splitlines()}
        unbuilt = sources - {file for job in jobs for file in job.members}
        jobs += [Job(file, [file]) for file in sorted(unbuilt)]
    jobs.sort(key=lambda job: Path(job.file).stat().st_size, reverse=True)  # So that the cores finish together.
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, jobs))) else 1


if __name__ == "__main__":
    sys.exit(main())
