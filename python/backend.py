"""The build backend (PEP 517): a wheel of the package, with a libsatdoku that CMake builds.

It needs only the standard library, so that `pip install` has nothing to download. A frontend runs
it in the root of the repository.
"""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

PACKAGE = Path("python/satdoku")
SOURCES = ["CHANGELOG.md", "CMakeLists.txt", "LICENSE", "README.md", "pyproject.toml",
           "bench", "cmake", "docs", "examples", "include", "python", "src"]
NEEDS = """satdoku needs a C compiler, CMake, make, PicoSAT, jansson and zlib. On Debian and Ubuntu:
    sudo apt-get install gcc make cmake picosat libjansson-dev zlib1g-dev"""


def version() -> str:
    return str(re.findall(r"project\(satdoku VERSION (\S+)", Path("CMakeLists.txt").read_text())[0])


def metadata() -> bytes:
    head = f"""\
Metadata-Version: 2.1
Name: satdoku
Version: {version()}
Summary: Solves, checks, explains, rates and generates Sudoku
License: MIT
Requires-Python: >=3.9
Provides-Extra: numpy
Requires-Dist: numpy; extra == "numpy"
Description-Content-Type: text/markdown

"""
    return head.encode() + Path("docs/python.md").read_bytes()


def build_library() -> bytes:
    if not shutil.which("cmake"):
        raise SystemExit(NEEDS)
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.call(["cmake", "-B", folder, "-DSATDOKU_TESTS=OFF"]):
            raise SystemExit(NEEDS)
        subprocess.check_call(["cmake", "--build", folder, "--target", "satdoku_shared",
                               "--parallel", jobs])
        return Path(folder, "libsatdoku.so").read_bytes()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    # ctypes serves any Python 3, so only the platform counts.
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"satdoku-{version()}.dist-info"
    files = {f"satdoku/{path.name}": path.read_bytes()
             for path in sorted([*PACKAGE.glob("*.py"), PACKAGE / "py.typed"])}
    files["satdoku/libsatdoku.so"] = build_library()
    files[f"{info}/LICENSE"] = Path("LICENSE").read_bytes()
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: satdoku\nRoot-Is-Purelib: false\nTag: {tag}\n".encode())
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    wheel = f"satdoku-{version()}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return wheel


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    top = f"satdoku-{version()}"
    with tarfile.open(Path(sdist_directory, f"{top}.tar.gz"), "w:gz") as archive:
        for source in SOURCES:
            archive.add(source, f"{top}/{source}",
                        filter=lambda member: None if "__pycache__" in member.name else member)
        info = tarfile.TarInfo(f"{top}/PKG-INFO")
        info.size = len(metadata())
        archive.addfile(info, io.BytesIO(metadata()))
    return f"{top}.tar.gz"
