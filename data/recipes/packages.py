"""Fetches a source package by name, checks its hash and reads the files in it."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Sequence

from recipes import DATA

DOWNLOADS = DATA.parent / ".cache" / "sources"


def pypi(name: str, version: str, sha256: str) -> dict[str, bytes]:
    """The files of a wheel, by path."""
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    wheel = _download(f"{name}-{version}", [*command, f"{name}=={version}"], sha256)
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def npm(name: str, version: str, sha256: str) -> dict[str, bytes]:
    """The files of an npm package, by path under `package/`."""
    command = ["npm", "pack", "--silent", f"{name}@{version}"]
    return _untar(_download(f"{name}-{version}", command, sha256), "package/")


def debian(name: str, version: str, sha256: str) -> dict[str, bytes]:
    """The files of a Debian package, by path from the root."""
    package = _download(f"{name}-{version}", ["apt-get", "download", f"{name}={version}"], sha256)
    unpack = ["dpkg-deb", "--fsys-tarfile", "-"]
    return _untar(
        subprocess.run(unpack, input=package, capture_output=True, check=True).stdout, "./"
    )


def _download(label: str, command: Sequence[str], sha256: str) -> bytes:
    folder = DOWNLOADS / label
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        program = shutil.which(command[0]) or sys.exit(f"Fetching {label} needs {command[0]}.")
        if subprocess.run([program, *command[1:]], cwd=folder, check=False).returncode:
            sys.exit(f"{label} could not be downloaded.")
    content = next(folder.iterdir()).read_bytes()
    found = hashlib.sha256(content).hexdigest()
    if found != sha256:
        shutil.rmtree(folder)
        sys.exit(f"{label} has SHA-256 {found}, not the expected {sha256}.")
    return content


def _untar(content: bytes, prefix: str) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {
            member.name.removeprefix(prefix): file.read()
            for member in archive
            if member.isfile() and (file := archive.extractfile(member))
        }
