"""Runs inside Pyodide at build time: finds the modules that the site needs, and compiles them."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

INPUT = Path("/input")
STANDARD_LIBRARY = "/lib/python314.zip"
NUMPY_FOLDER = "/numpy"

# Imported by PyScript, by Pyodide when it loads an extension or reports an error, and by codecs.
ALWAYS = ["html", "traceback", "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig"]


def libraries(imports: list[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(INPUT / "numpy.whl") as wheel:
        wheel.extractall(NUMPY_FOLDER)
    sys.path.append(NUMPY_FOLDER)
    for name in [*ALWAYS, *imports]:
        # Some of the names are of functions and classes, and those are not modules.
        with suppress(ModuleNotFoundError):
            importlib.import_module(name)

    files = {}
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        for module in list(sys.modules.values()):
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            if origin.startswith(STANDARD_LIBRARY):
                path = origin.removeprefix(STANDARD_LIBRARY + "/")
                files[path + "c"] = _compiled(library.read(path), path)
            elif origin.startswith(NUMPY_FOLDER):
                path, content = origin.removeprefix(NUMPY_FOLDER + "/"), Path(origin).read_bytes()
                is_source = path.endswith(".py")
                files[path + "c" * is_source] = _compiled(content, path) if is_source else content
    return files


def sources(_: list[str]) -> dict[str, bytes]:
    paths = {str(file.relative_to(INPUT)): file for file in INPUT.rglob("*.py")}
    return {path + "c": _compiled(file.read_bytes(), path) for path, file in paths.items()}


def write_result(files: dict[str, bytes]) -> None:
    with zipfile.ZipFile("/result.zip", "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)


def _compiled(source: bytes, path: str) -> bytes:
    """A .pyc that needs no source. Docstrings go, except Pyodide's, which it reads as it starts."""
    level = 0 if path.startswith("_pyodide/") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)
