"""Finds a C++ compiler, and builds the runtime with it: once, and again if the cache is damaged."""

import contextlib
import hashlib
import os
import re
import subprocess
import sys
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from interviewer.languages.cuda.compilers import compiler_commands
from interviewer.results import Refusal
from interviewer.sandbox.cache import cache_root, keep, make_folder, put_in_place
from interviewer.sandbox.scratch import is_for_lack_of_room, lacks_room, remove
from interviewer.sandbox.supervision import supervised

INCLUDE = Path(__file__).parents[1] / "include"
RUNTIME = Path(__file__).parents[1] / "runtime"

_LANGUAGE = ("-std=gnu++17", "-fno-omit-frame-pointer", "-fno-strict-aliasing", "-fwrapv", "-fPIE", f"-I{INCLUDE}")
_CHECKS = "thread,alignment,shift-exponent,integer-divide-by-zero"
# Never optimised: that would split vector accesses, hide misalignment, and duplicate barriers.
_CANDIDATE = (
    *("-O0", "-w", "-fsigned-char", "-ffp-contract=off", "-fno-threadsafe-statics", "-fno-stack-protector"),
    "-U_FORTIFY_SOURCE",
)
_GCC = (
    *(f"-fsanitize={_CHECKS},bounds", "-fsanitize-coverage=trace-pc", "-g1", "-Wno-narrowing"),
    *("--param=tsan-distinguish-volatile=1", "--param=tsan-instrument-func-entry-exit=0"),
    *("-fdiagnostics-plain-output", "-ftrack-macro-expansion=0"),
)
_CLANG_CHECKS = (f"-fsanitize={_CHECKS},array-bounds", f"-fsanitize-recover={_CHECKS.partition(',')[2]},array-bounds")
_CLANG_COVERAGE = ("-fsanitize-coverage-type=2", "-fsanitize-coverage-trace-pc", "-fsanitize-coverage-no-prune")
_CLANG_PASSES = ("instrument-read-before-write", "distinguish-volatile", "instrument-func-entry-exit=0")
# Given to the front end directly, since zig's driver would link its own sanitizers.
_CLANG = (
    *(word for flag in (*_CLANG_CHECKS, *_CLANG_COVERAGE) for word in ("-Xclang", flag)),
    *(word for flag in _CLANG_PASSES for word in ("-mllvm", f"-tsan-{flag}")),
    *("-gline-tables-only", "-Wno-c++11-narrowing", "-Wno-register", "-fno-strict-return", "-ferror-limit=0"),
    "-fno-caret-diagnostics",
)
_OLDEST = {"gcc": 11, "clang": 12}
_BUILD_SECONDS = 900
_RUNTIME, _PRELUDE, _MANIFEST = "runtime.o", "prelude.h", "manifest.json"
_ALWAYS_READ_BYTES = 4 << 20
"""A larger file is checked against its checksum only when the file system says that it has been touched."""


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    family: str
    version: str
    is_zig: bool = False

    @property
    def runtime_flags(self) -> tuple[str, ...]:
        folders = sorted({header.parent for header in RUNTIME.rglob("*.h")})
        return (*_LANGUAGE, *(f"-I{folder}" for folder in folders), "-O2", "-g0", "-DCUEMU_RUNTIME")

    @property
    def candidate_flags(self) -> tuple[str, ...]:
        own_checks = ("-fno-sanitize=undefined",) if self.is_zig else ()
        return (*_LANGUAGE, *_CANDIDATE, *own_checks, *(_GCC if self.family == "gcc" else _CLANG))

    @property
    def environment(self) -> dict[str, str]:
        return {"ZIG_GLOBAL_CACHE_DIR": str(cache_folder() / "zig")} if self.is_zig else {}


@dataclass(frozen=True)
class Toolchain:
    compiler: Compiler
    folder: Path

    @property
    def runtime(self) -> Path:
        return self.folder / _RUNTIME

    def front_end_flags(self, is_cpp20: bool) -> tuple[str, ...]:
        """Includes what nvcc would. Both compilers take a precompiled header beside the prelude, but only as C++17."""
        prelude = (
            ("-std=gnu++20", "-include", "cuda_runtime.h") if is_cpp20 else ("-include", str(self.folder / _PRELUDE))
        )
        return (*self.compiler.candidate_flags, *prelude)


@dataclass(frozen=True)
class _Entry:
    """What the manifest knows of a file that was built."""

    checksum: int
    stamp: tuple[int, ...]


def cache_folder() -> Path:
    return cache_root() / "cuda"


def toolchain() -> Toolchain:
    compiler = find_compiler(os.environ.get("INTERVIEWER_CXX", ""))
    folder = cache_folder() / _fingerprint(compiler)
    if _damaged(compiler, folder):
        try:
            _repair(compiler, folder)
        except OSError as error:
            if is_for_lack_of_room(error):
                raise Refusal("cache-full", folder=str(cache_root())) from error
            raise Refusal("cuda-cache", folder=str(cache_folder()), reason=error.strerror or str(error)) from error
    return Toolchain(compiler, folder)


@cache
def find_compiler(chosen: str = "") -> Compiler:
    """`chosen` names a compiler, or is `zig` for the wheel."""
    for command in compiler_commands(chosen):
        if command[-1] == "c++":  # zig does not start without its cache
            with contextlib.suppress(OSError):
                make_folder(cache_folder() / "zig")
        try:
            asked = [*command, "-x", "c++", "-dM", "-E", os.devnull]
            zig_cache = {"ZIG_GLOBAL_CACHE_DIR": str(cache_folder() / "zig")}
            macros = subprocess.run(
                asked, capture_output=True, text=True, timeout=60, env=os.environ | zig_cache
            ).stdout
        except (OSError, subprocess.TimeoutExpired):
            continue
        for family, macro in (("clang", "__clang_major__"), ("gcc", "__GNUC__")):
            major, version = re.search(rf"{macro} (\d+)", macros), re.search(r"__VERSION__ (.*)", macros)
            if major and version and int(major[1]) >= _OLDEST[family]:
                return Compiler(command, family, version[1].strip('"'), is_zig=command[-1] == "c++")
    raise Refusal("no-compiler", chosen=chosen, platform=sys.platform)


def runtime_sources() -> list[Path]:
    """main.cpp comes last, since its static initialiser uses all the others'."""
    return sorted(RUNTIME.rglob("*.cpp"), key=lambda path: (path.name == "main.cpp", path.name))


@cache
def _fingerprint(compiler: Compiler) -> str:
    digest = hashlib.sha256(repr((compiler, compiler.runtime_flags, compiler.candidate_flags)).encode())
    for path in sorted(path for folder in (INCLUDE, RUNTIME) for path in folder.rglob("*") if path.is_file()):
        # clang refuses a precompiled header if one of its sources has another date.
        digest.update(path.read_bytes() + (b"%d" % path.stat().st_mtime if compiler.family == "clang" else b""))
    return f"{compiler.family}-{digest.hexdigest()[:16]}"


def _header_files(compiler: Compiler) -> tuple[str, ...]:
    return (_PRELUDE,) if compiler.is_zig else (_PRELUDE, f"{_PRELUDE}.{'gch' if compiler.family == 'gcc' else 'pch'}")


def _damaged(compiler: Compiler, folder: Path) -> set[str]:
    """The files that are missing, or are not as they were built."""
    recorded = _manifest(folder)
    found = {}
    for name in (_RUNTIME, *_header_files(compiler)):
        with contextlib.suppress(OSError, KeyError):
            if (entry := _entry(compiler, folder / name, recorded[name])).checksum == recorded[name].checksum:
                found[name] = entry
    if found != recorded and found.keys() == recorded.keys():  # copied or touched, and none the worse
        with contextlib.suppress(OSError):
            keep(folder / _MANIFEST, msgspec.json.encode(found))
    return {_RUNTIME, *_header_files(compiler)} - found.keys()


def _manifest(folder: Path) -> dict[str, _Entry]:
    try:
        return msgspec.json.decode((folder / _MANIFEST).read_bytes(), type=dict[str, _Entry])
    except (OSError, ValueError, msgspec.DecodeError):
        return {}


def _entry(compiler: Compiler, path: Path, known: _Entry | None = None) -> _Entry:
    status = path.stat()
    stamp = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if known and known.stamp == stamp and status.st_size > _ALWAYS_READ_BYTES:
        return known
    # clang refuses a precompiled header whose source has moved, or has another date.
    pinned = compiler.family == "clang" and path.name == _PRELUDE
    checksum = zlib.crc32(b"%b %d" % (bytes(path), status.st_mtime) if pinned else b"")
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            checksum = zlib.crc32(piece, checksum)
    return _Entry(checksum, stamp)


def _repair(compiler: Compiler, folder: Path) -> None:
    """Builds what is damaged, or was never built."""
    import fcntl  # not on Windows, where no kernel runs

    make_folder(folder)
    if not (folder / "lock").is_file() and os.path.lexists(folder / "lock"):
        remove(folder / "lock")
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        damaged, scratch = _damaged(compiler, folder), folder / "building"
        for names, build in (((_RUNTIME,), _build_runtime), (_header_files(compiler), _build_header)):
            if damaged.isdisjoint(names):
                continue
            remove(scratch)  # of a build that was killed
            scratch.mkdir()
            try:
                build(compiler, folder, scratch)
            finally:
                remove(scratch)
            built = {name: _entry(compiler, folder / name) for name in names}
            keep(folder / _MANIFEST, msgspec.json.encode(_manifest(folder) | built))


def _build_runtime(compiler: Compiler, folder: Path, scratch: Path) -> None:
    (scratch / "runtime.cpp").write_text("".join(f'#include "{path}"\n' for path in runtime_sources()))
    _compile(compiler, scratch, *compiler.runtime_flags, "-c", "runtime.cpp", "-o", _RUNTIME)
    if compiler.is_zig:  # it builds its C++ library at the first link, which must not count against a candidate
        (scratch / "entry.cpp").write_text(
            '#include "cuemu/entry.h"\nvoid solve() {}\nCUEMU_ENTRY(solve)\n' + _NO_SITES
        )
        _compile(compiler, scratch, *compiler.runtime_flags, _RUNTIME, "entry.cpp", "-o", "program")
    _install(scratch / _RUNTIME, folder)


def _build_header(compiler: Compiler, folder: Path, scratch: Path) -> None:
    keep(folder / _PRELUDE, b'#include "cuda_runtime.h"\n')
    for name in _header_files(compiler)[1:]:
        remove(folder / name)  # there may not be room for two
        _compile(compiler, scratch, *compiler.candidate_flags, "-x", "c++-header", str(folder / _PRELUDE), "-o", name)
        _install(scratch / name, folder)


def _install(built: Path, folder: Path) -> None:
    """On the disk first: after a power cut, a file can have its size and dates and hold only zeros."""
    with built.open("rb") as file:
        os.fsync(file.fileno())
    put_in_place(built, folder / built.name)


def _compile(compiler: Compiler, scratch: Path, *arguments: str) -> None:
    variables = os.environ | compiler.environment | {"TMPDIR": str(scratch), "LC_ALL": "C"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with supervised([*compiler.command, *arguments], os.setsid, cwd=scratch, env=variables, **streams) as child:
        try:
            log = child.communicate(timeout=_BUILD_SECONDS)[0].decode(errors="replace")
        except subprocess.TimeoutExpired as error:
            raise Refusal("cuda-runtime-build", compiler=compiler.command[0], log=str(error)) from error
    if lacks_room(scratch, complaint=log if child.returncode else None):
        raise Refusal("cache-full", folder=str(cache_root()))
    if child.returncode:
        raise Refusal("cuda-runtime-build", compiler=compiler.command[0], log=log[-1500:])


_NO_SITES = 'extern "C" { long cuemu_sites[4], cuemu_site_count = 1; }\n'
