"""Finds a C++ compiler, and builds the runtime with it, once."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from interviewer.engines.cache import cache_root
from interviewer.engines.needs import compiler_commands
from interviewer.results import Refusal

INCLUDE = Path(__file__).parent / "include"
RUNTIME = Path(__file__).parent / "runtime"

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


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    family: str
    version: str
    is_zig: bool = False

    @property
    def runtime_flags(self) -> tuple[str, ...]:
        return (*_LANGUAGE, "-O2", "-g0", "-DCUEMU_RUNTIME")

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
        return self.folder / "runtime.o"

    @property
    def prelude(self) -> tuple[str, ...]:
        """Includes what nvcc would. Both compilers take a precompiled header that lies beside it."""
        return ("-include", str(self.folder / "prelude.h"))


def cache_folder() -> Path:
    return cache_root() / "cuda"


def toolchain() -> Toolchain:
    compiler = find_compiler(os.environ.get("INTERVIEWER_CXX", ""))
    folder = cache_folder() / _fingerprint(compiler)
    if not (folder / "runtime.o").is_file():
        try:
            _build_once(compiler, folder)
        except OSError as error:
            raise Refusal("cuda-cache", folder=str(cache_folder()), reason=error.strerror or str(error)) from error
    return Toolchain(compiler, folder)


@cache
def find_compiler(chosen: str = "") -> Compiler:
    """`chosen` names a compiler, or is `zig` for the wheel."""
    for command in compiler_commands(chosen):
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
    return sorted(RUNTIME.glob("*.cpp"), key=lambda path: (path.name == "main.cpp", path.name))


@cache
def _fingerprint(compiler: Compiler) -> str:
    digest = hashlib.sha256(repr((compiler, compiler.runtime_flags, compiler.candidate_flags)).encode())
    for path in sorted(path for folder in (INCLUDE, RUNTIME) for path in folder.rglob("*") if path.is_file()):
        # clang refuses a precompiled header if one of its sources has another date.
        digest.update(path.read_bytes() + (b"%d" % path.stat().st_mtime if compiler.family == "clang" else b""))
    return f"{compiler.family}-{digest.hexdigest()[:16]}"


def _build_once(compiler: Compiler, folder: Path) -> None:
    import fcntl  # not on Windows, where no kernel runs

    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "runtime.o").is_file():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                _build(compiler, folder, Path(scratch))


def _build(compiler: Compiler, folder: Path, scratch: Path) -> None:
    """The runtime is moved into place last, so a build that was cut short is not taken for a whole one."""
    (folder / "prelude.h").write_text('#include "cuda_runtime.h"\n')
    (scratch / "runtime.cpp").write_text("".join(f'#include "{path}"\n' for path in runtime_sources()))
    (scratch / "entry.cpp").write_text('#include "cuemu/entry.h"\nvoid solve() {}\nCUEMU_ENTRY(solve)\n' + _NO_SITES)
    steps = [[*compiler.runtime_flags, "-c", "runtime.cpp", "-o", "runtime.o"]]
    if compiler.is_zig:  # it builds its C++ library at the first link, which must not count against a candidate
        steps.append([*compiler.runtime_flags, "runtime.o", "entry.cpp", "-o", "program"])
    else:
        header = folder / "prelude.h"
        suffix = "gch" if compiler.family == "gcc" else "pch"
        steps.append([*compiler.candidate_flags, "-x", "c++-header", str(header), "-o", f"{header}.{suffix}"])
    for step in steps:
        try:
            done = subprocess.run(
                [*compiler.command, *step],
                cwd=scratch,
                env=os.environ | compiler.environment,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_BUILD_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise Refusal("cuda-runtime-build", compiler=compiler.command[0], log=str(error)) from error
        if done.returncode:
            raise Refusal("cuda-runtime-build", compiler=compiler.command[0], log=done.stderr[-1500:])
    (scratch / "runtime.o").replace(folder / "runtime.o")


_NO_SITES = 'extern "C" { long cuemu_sites[3], cuemu_site_count = 1; }\n'
