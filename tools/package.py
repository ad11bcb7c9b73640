"""Lays out the built program with all that it needs, so that it runs anywhere, and packs or installs that."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
# They are compiled into the program, so no library stands for them.
HEADER_ONLY = {"cli11", "cpp-httplib", "nlohmann_json"}
LARGEST_ARCHIVE = 200_000_000


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def tool(name: str, toolchain: Path) -> Path:
    return next((toolchain / "bin").glob(f"*-conda-linux-gnu-{name}"))


def libraries_of(program: Path, toolchain: Path) -> dict[str, Path]:
    """By the name that each is loaded by. The system's own, such as libc, are left to it."""
    found: dict[str, Path] = {}
    waiting = [program]
    while waiting:
        for name in re.findall(
            r"\(NEEDED\).*\[(.*)\]", output_of(tool("readelf", toolchain), "--dynamic", waiting.pop())
        ):
            if name not in found and (toolchain / "lib" / name).exists():
                found[name] = (toolchain / "lib" / name).resolve()
                waiting.append(found[name])
    return found


def licences_of(package: dict[str, Any], toolchain: Path) -> list[Path]:
    unpacked = Path(package["extracted_package_dir"]) / "info" / "licenses"
    installed = [toolchain / name for name in package["files"] if name.startswith("share/licenses/")]
    return [path for path in [*unpacked.rglob("*"), *installed] if path.is_file()]


def write_licences(libraries: list[Path], toolchain: Path, folder: Path) -> None:
    used = {str(path.relative_to(toolchain)) for path in libraries}
    rows = []
    for record in sorted((toolchain / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] not in HEADER_ONLY and used.isdisjoint(package["files"]):
            continue
        texts = licences_of(package, toolchain)
        if not texts and package["license"] != "blessing":
            raise SystemExit(
                f"{package['name']} has no licence text in the package cache; remove {toolchain} and try again"
            )
        (folder / package["name"]).mkdir(parents=True)
        for number, text in enumerate(texts):
            is_unique = [one.name for one in texts].count(text.name) == 1
            shutil.copyfile(text, folder / package["name"] / (text.name if is_unique else f"{number}-{text.name}"))
        rows.append(f"| {package['name']} | {package['version']} | {package['license']} |\n")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    shutil.copyfile(ROOT / "data/models/README.md", folder / "MODELS.md")
    (folder / "README.md").write_text(
        "# Licences\n\nTapwright is under Apache-2.0 (LICENSE), and so are the PP-OCR weights, by the PaddleOCR team\n"
        "as converted by RapidAI. MODELS.md credits what the other models were made from. The libraries are\n"
        "conda-forge's builds, whose recipes name their sources. Each has its licence in the folder of its name.\n\n"
        "| Library | Version | Licence |\n|---|---|---|\n" + "".join(rows),
        encoding="utf-8",
    )


def lay_out(folder: Path) -> None:
    """The libraries get a folder of their own, so that under /usr/local no other program picks them up."""
    toolchain = Path(os.environ["TAPWRIGHT_TOOLCHAIN"]).resolve()
    built, program = BUILD / "bin/tapwright", folder / "bin/tapwright"
    own = folder / "lib/tapwright"
    for one in (program.parent, own):
        one.mkdir(parents=True)
    libraries = libraries_of(built, toolchain)
    copies = {built: program} | {path: own / name for name, path in libraries.items()}
    for source, copy in copies.items():
        output_of(tool("strip", toolchain), "--strip-unneeded", "-o", copy, source)
        copy.chmod(0o755)
    # One library may answer to several names.
    for name, path in libraries.items():
        if copies[path].name != name:
            (own / name).symlink_to(copies[path].name)
    with tempfile.NamedTemporaryFile("w", suffix=".cmake") as script:
        script.write('file(RPATH_SET FILE "${PROGRAM}" NEW_RPATH "$ORIGIN/../lib/tapwright")\n')
        script.flush()
        output_of("cmake", f"-DPROGRAM={program}", "-P", script.name)
    if strays := [
        line for line in output_of("ldd", program).splitlines() if "not found" in line or str(toolchain) in line
    ]:
        raise SystemExit("the program would not run without the toolchain:\n" + "\n".join(strays))

    share = folder / "share/tapwright"
    shutil.copytree(BUILD / "share/tapwright", share, copy_function=shutil.copyfile)
    for name in ("docs", "examples"):
        shutil.copytree(ROOT / name, share / name, ignore=shutil.ignore_patterns("__pycache__", "tapwright-out"))
    for readme in ROOT.glob("README*.md"):
        shutil.copyfile(readme, share / readme.name)
    write_licences(list(libraries.values()), toolchain, share / "licenses")


def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    mode = 0o755 if member.mode & 0o100 else 0o644
    return member.replace(uid=0, gid=0, uname="", gname="", mode=mode, deep=False)


def pack() -> Path:
    version = output_of(BUILD / "bin/tapwright", "--version").split()[-1]
    name = f"tapwright-{version}-{platform.system().lower()}-{platform.machine()}"
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        lay_out(Path(scratch, name))
        part = Path(scratch, "archive")
        with tarfile.open(part, "w:gz", compresslevel=6) as archive:
            archive.add(Path(scratch, name), name, filter=for_anyone)
        if part.stat().st_size > LARGEST_ARCHIVE:
            raise SystemExit(f"the archive has grown past {LARGEST_ARCHIVE // 10**6} MB")
        return part.replace(BUILD / f"{name}.tar.gz")


def install(prefix: Path) -> Path:
    """File by file and by renaming, so that a Tapwright that is running keeps its own."""
    prefix.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=prefix, prefix=".tapwright-") as scratch:
        lay_out(Path(scratch))
        for path in sorted(Path(scratch).rglob("*")):
            target = prefix / path.relative_to(scratch)
            if path.is_dir():
                target.mkdir(exist_ok=True)
            else:
                shutil.move(path, target)
    return prefix / "bin/tapwright"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prefix", type=Path, help="install into this folder, rather than make an archive")
    args = parser.parse_args()
    if platform.system() != "Linux":
        raise SystemExit("packaging works only on Linux so far; use build/bin/tapwright where it is")
    try:
        print(install(args.prefix.resolve()) if args.prefix else pack())
    except OSError as failure:
        raise SystemExit(f"cannot write {failure.filename}: {failure.strerror}") from failure


if __name__ == "__main__":
    main()
