"""Builds lockstep's wheel, and an archive of the plain binary, in target/packages."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ROOT / "target" / "packages"
TOOLS = ROOT / "target" / "packaging-tools"
TOOL_PROGRAMS = TOOLS / ("Scripts" if os.name == "nt" else "bin")

MATURIN = "maturin==1.17.0"
ZIG = "ziglang==0.17.1"

# These go into the archive beside the binary.
DOCUMENTS = ["docs/install.md", "LICENSE-APACHE", "LICENSE-MIT"]

# The parts of a Rust target, and the names that students know them by.
SYSTEMS = {"linux": "linux", "windows": "windows", "darwin": "macos"}
PROCESSORS = {"x86_64": "x86_64", "aarch64": "arm64"}

APPLE_LIBRARIES = {
    "CoreFoundation.framework/CoreFoundation.tbd": (
        "/System/Library/Frameworks/CoreFoundation.framework/Versions/A/CoreFoundation"
    ),
    "IOKit.framework/IOKit.tbd": "/System/Library/Frameworks/IOKit.framework/Versions/A/IOKit",
    "libobjc.tbd": "/usr/lib/libobjc.A.dylib",
}


def own_target() -> str:
    return subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()


def system_of(target: str) -> str:
    return next((SYSTEMS[part] for part in target.split("-") if part in SYSTEMS), target)


def needs_zig(target: str) -> bool:
    """Zig can link against an old C library on Linux, and can link for macOS on another system."""
    system = system_of(target)
    return system == "linux" or (system == "macos" and sys.platform != "darwin")


def install_tools(target: str) -> None:
    # Apple's Python can make an environment only with links.
    venv.create(TOOLS, with_pip=True, symlinks=os.name != "nt")
    tools = [MATURIN, ZIG] if needs_zig(target) else [MATURIN]
    pip = [str(TOOL_PROGRAMS / "python"), "-m", "pip"]
    subprocess.run([*pip, "install", "--quiet", "--disable-pip-version-check", *tools], check=True)


def write_framework_stubs(folder: Path) -> None:
    """Apple's SDK may be used only on a Mac. These empty descriptions are enough for a linker on another system,
    since the sysinfo crate names these libraries but lockstep uses nothing from them."""
    for name, path in APPLE_LIBRARIES.items():
        stub = folder / name
        stub.parent.mkdir(parents=True, exist_ok=True)
        fields = ["tbd-version: 4", "targets: [ x86_64-macos, arm64-macos ]", f"install-name: {path}"]
        stub.write_text("\n".join(["--- !tapi-tbd", *fields, "...", ""]))


def build_wheel(target: str, folder: Path) -> Path:
    command = [str(TOOL_PROGRAMS / "maturin"), "build", "--release", "--locked", "--target", target]
    if needs_zig(target):
        command.append("--zig")
    if system_of(target) == "linux":
        # This means glibc 2.17, from 2012. maturin fails if the binary needs anything newer.
        command += ["--compatibility", "manylinux2014"]
    command += ["--out", str(folder)]
    if system_of(target) == "macos" and needs_zig(target):
        stubs = TOOLS / "apple"
        write_framework_stubs(stubs)
        command += ["--", "-L", f"framework={stubs}", "-L", f"native={stubs}"]
    # maturin looks for Zig through the first Python on the PATH.
    environment = {**os.environ, "PATH": f"{TOOL_PROGRAMS}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return next(folder.glob("*.whl"))


def build_archive(target: str, wheel: Path, folder: Path) -> Path:
    """The binary is taken out of the wheel, so that both packages hold the very same program."""
    version = wheel.name.split("-")[1]
    processor = target.split("-")[0]
    name = f"lockstep-{version}-{system_of(target)}-{PROCESSORS.get(processor, processor)}"
    contents = folder / name
    contents.mkdir()

    with zipfile.ZipFile(wheel) as opened:
        member = next(member for member in opened.namelist() if ".data/scripts/" in member)
        binary = contents / Path(member).name
        binary.write_bytes(opened.read(member))
    binary.chmod(0o755)
    for document in DOCUMENTS:
        shutil.copy(ROOT / document, contents)

    if system_of(target) == "windows":
        # Windows extracts a zip file into a folder of its own name, so this one needs no folder inside it.
        return Path(shutil.make_archive(str(contents), "zip", root_dir=contents))
    return Path(shutil.make_archive(str(contents), "gztar", root_dir=folder, base_dir=name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target, such as aarch64-apple-darwin (default: this computer's)")
    arguments = parser.parse_args()
    if shutil.which("rustc") is None:
        sys.exit("Building lockstep needs Rust, and rustc is not on the PATH. Install it from rustup.rs.")

    target = arguments.target or own_target()
    install_tools(target)
    PACKAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        wheel = build_wheel(target, Path(folder))
        archive = build_archive(target, wheel, Path(folder))
        for package in (wheel, archive):
            print(shutil.copy(package, PACKAGES))


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed, so no package was built. Its own message is above.")
