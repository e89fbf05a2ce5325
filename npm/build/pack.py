"""Writes the two archives of Python that the worker loads. It runs in Pyodide, under Node.

What a scene imports is stored compiled, which is most of why the engine starts quickly. Only
Pyodide's own Python can write the bytecode that it reads.
"""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WHEELS, UNPACKED, OUT = map(Path, ("/source", "/wheels", "/unpacked", "/out"))
STANDARD = Path("/lib/python{}{}.zip".format(*sys.version_info))


def write(archive: str, files: dict[str, bytes], imported: set[str]) -> None:
    with ZipFile(OUT / archive, "w") as out:
        for name, data in sorted(files.items()):
            if name in imported and name.endswith(".py"):
                code = marshal.dumps(compile(data, name, "exec", dont_inherit=True))
                name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + code
            # A ZipInfo has a fixed date, so that a build does not empty the browsers' caches.
            out.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def imported_from(folder: Path) -> set[str]:
    paths = [Path(getattr(module, "__file__", None) or "") for module in [*sys.modules.values()]]
    return {str(path.relative_to(folder)) for path in paths if path.is_relative_to(folder)}


def contents(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def main() -> None:
    engine: dict[str, bytes] = {}
    for wheel in WHEELS.glob("*.whl"):
        engine |= {name: data for name, data in contents(wheel).items() if name[-1] != "/"}
        with ZipFile(wheel) as archive:
            archive.extractall(UNPACKED)
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(SOURCE), str(UNPACKED)]
    importlib.import_module("cardtable.scene.browser")
    engine |= {name: (SOURCE / name).read_bytes() for name in imported_from(SOURCE)}
    write("engine.zip", engine, set(engine))
    write("python_stdlib.zip", contents(STANDARD), imported_from(STANDARD))


main()
