"""Runs clang-tidy on every translation unit in parallel, skipping those that passed unchanged.

A unit's key covers its command, the configuration and every project file that it includes, with the
checkout's path left out, so that all checkouts share one cache.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    compiler: str
    flags: list[str]


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"]).resolve()
        if not source.is_relative_to(build):
            compiler, *words = shlex.split(entry["command"])
            units.append(Unit(source, Path(entry["directory"]), compiler, words[: words.index("-o")]))
    return units


def standard_headers(compiler: str) -> list[str]:
    """Flags that show clang-tidy the compiler's own standard library rather than the system's."""
    listing = subprocess.run([compiler, "-xc++", "-E", "-v", os.devnull], capture_output=True, text=True, check=True)
    searched = listing.stderr.split("#include <...> search starts here:")[1].split("End of search list.")[0]
    folders = [os.path.normpath(line.strip()) for line in searched.strip().splitlines()]
    sysroot = subprocess.run([compiler, "-print-sysroot"], capture_output=True, text=True, check=False).stdout.strip()
    flags = ["-nostdinc++", *(f"-isystem{folder}" for folder in folders if "/c++" in folder)]
    # conda-forge's compiler also knows its own prefix, where the libraries are.
    flags.append(f"-isystem{Path(compiler).parent.parent / 'include'}")
    return [*flags, f"--sysroot={sysroot}"] if sysroot else flags


@functools.cache
def quoted_includes(path: Path) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*"([^"]+)"', path.read_text(encoding="utf-8"), re.MULTILINE)


def project_files(unit: Unit) -> list[Path]:
    """The source and all that it includes in quotes. Asking the preprocessor would take minutes over the tree."""
    folders = [unit.directory / flag[2:] for flag in unit.flags if flag.startswith("-I")]
    files = [unit.source]
    for path in files:
        for name in quoted_includes(path):
            found = next((folder / name for folder in [path.parent, *folders] if (folder / name).is_file()), None)
            if found is not None and found.resolve() not in files:
                files.append(found.resolve())
    return files


def key_of(unit: Unit) -> str:
    configs = [folder / ".clang-tidy" for folder in unit.source.parents if folder.is_relative_to(ROOT)]
    # The compiler's path holds the toolchain's hash, which stands for clang-tidy and the libraries.
    digest = hashlib.sha256(shlex.join([unit.compiler, *unit.flags]).replace(str(ROOT), "").encode())
    for path in [*project_files(unit), *filter(Path.exists, configs)]:
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def passes(unit: Unit, extra_flags: list[str], cache: Path) -> bool:
    stamp = cache / key_of(unit)
    if stamp.exists():
        return True
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *unit.flags, *extra_flags]
    result = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("only", nargs="*", type=Path, help="files or folders to check (default: all)")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    wanted = [path.resolve() for path in args.only] or [ROOT]
    units = [unit for unit in read_units(args.build.resolve()) if any(map(unit.source.is_relative_to, wanted))]
    if not units:
        sys.exit("tidy: no translation unit to check")
    extra_flags = standard_headers(units[0].compiler)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, extra_flags, args.cache), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean", file=sys.stderr)
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
