"""Runs in Pyodide: turns sources.zip into torreon.zip and a python_stdlib.zip cut to fit it."""

import dis
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Codecs are found by name, so no import statement shows them.
CODECS = ("ascii", "cp437", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32")
# Only self-tests, prompts, packaging and network code ask for these, and they bring much along.
NOT_FOLLOWED = {
    *("_pyrepl", "argparse", "doctest", "pdb", "pydoc", "rlcompleter", "test", "unittest"),
    *("email", "http", "multiprocessing", "py_compile", "sysconfig", "tarfile", "urllib"),
    *("asyncio", "concurrent", "importlib.metadata", "pyodide.http", "statistics", "xml"),
}
# The header of a .pyc that is never compared with a source: see PEP 552.
UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def read_zip(path: str) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def module_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(file: str, source: bytes) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)


def as_files(codes: dict[str, CodeType]) -> dict[str, bytes]:
    return {f"{file}c": UNCHECKED + marshal.dumps(code) for file, code in codes.items()}


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


def late_imports(file: str, code: CodeType) -> Iterator[str]:
    """The modules that a file's functions import only when they are called."""
    package = file.rpartition("/")[0].replace("/", ".")
    for function in functions_in(code):
        if dis.opmap["IMPORT_NAME"] not in function.co_code[::2]:
            continue
        steps = [step for step in dis.get_instructions(function) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = resolve_name("." * level.argval + step.argval, package)
                yield module
                yield from (f"{module}.{name}" for name in names.argval or ())


def followed(module: str) -> bool:
    return not any(f"{module}.".startswith(f"{left_out}.") for left_out in NOT_FOLLOWED)


def compile_torreon() -> dict[str, CodeType]:
    """Also imports every module from the finished archive, as a browser would."""
    files = read_zip("sources.zip")
    codes = {file: compiled(file, files.pop(file)) for file in list(files) if file.endswith(".py")}
    write_zip("torreon.zip", files | as_files(codes))
    with ZipFile("torreon.zip") as archive:
        archive.extractall()
    for file in codes:
        import_module(module_of(file))
    return codes


def compile_library(ours: dict[str, CodeType]) -> None:
    """Takes the modules that are loaded by now, and those that their functions may ask for."""
    library = read_zip(next(path for path in sys.path if path.endswith(".zip")))
    sources = {module_of(file): file for file in library if file.endswith(".py")}
    codes: dict[str, CodeType] = {}

    def compile_loaded() -> None:
        for module in sorted(sources.keys() & sys.modules.keys()):
            if (file := sources[module]) not in codes:
                codes[file] = compiled(file, library[file])

    def wanted_by(users: dict[str, CodeType]) -> set[str]:
        return {module for file, code in users.items() for module in late_imports(file, code)}

    for module in [*(f"encodings.{codec}" for codec in CODECS), *wanted_by(ours) & sources.keys()]:
        import_module(module)
    compile_loaded()
    for module in sorted(filter(followed, wanted_by(codes) & sources.keys())):
        with suppress(ImportError):  # It is for another platform.
            import_module(module)
    compile_loaded()
    write_zip("python_stdlib.zip", as_files(codes))


if __name__ == "__main__":
    compile_library(compile_torreon())
