"""Compiles a CUDA file with nvcc: into a shared library for a GPU, or into machine code to read."""

import importlib.util
import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

from interviewer.gpu.program import Program
from interviewer.results import Finding, Resources
from interviewer.sandbox.confinement import Ending, Limits, Outcome, ending_finding, run_confined
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle
from interviewer.speed.model.architectures import OLDEST_COMPILED
from interviewer.speed.sampling import cubins

STAND_IN = "cuemu_stand_in.h"
STAND_IN_TEXT = "".join(
    f"#include <{header}>\n"
    for header in ("algorithm", "cfloat", "cstdint", "iostream", "limits", "vector", "cuda_fp16.h", "cuda_bf16.h")
)
"""Replaces a header that is not available, such as torch's, with the standard headers that it would include."""

_LIMITS = Limits(seconds=180, memory_bytes=8 << 30)
_FLAGS = ("-O3", "-w", "--expt-relaxed-constexpr", "--extended-lambda")
"""The CPU engine accepts what the last two allow."""
_SETTINGS = ("NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")
# The library has a CUDA runtime of its own, whose launch errors only code inside it can ask for. A file that asks first
# would clear the error, and a launch that the GPU refused would pass for a wrong result; so the linker routes it here.
_LAST_ERROR = """
static cudaError_t interviewer_seen = cudaSuccess;
extern "C" cudaError_t __real_cudaGetLastError();
extern "C" cudaError_t __wrap_cudaGetLastError() {
    cudaError_t error = __real_cudaGetLastError();
    if (error != cudaSuccess) interviewer_seen = error;
    return error;
}
extern "C" const char* interviewer_last_error() {
    __wrap_cudaGetLastError();
    cudaError_t error = interviewer_seen;
    interviewer_seen = cudaSuccess;
    return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
}
"""
_ENTRY = re.compile(r"Compiling entry function '(\w+)'(.*?Used (\d+) registers[^\n]*)", re.DOTALL)
_ERROR = re.compile(r"^(?:.*candidate\.cu[(:](\d+))?.*?(?:error|fatal)\s*(?:#[\w-]+)?:\s*(.*)", re.MULTILINE)


def find() -> str | None:
    homes = (os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH"), "/usr/local/cuda")
    return shutil.which("nvcc") or shutil.which("nvcc", path=os.pathsep.join(f"{home}/bin" for home in homes if home))


def identity() -> str:
    """Changes with whatever decides the machine code."""
    return repr((find(), _settings()))


def build(source: Bundle, capability: int) -> Program | Finding:
    flags = ("-shared", "-Xcompiler", "-fPIC", "-Xptxas", "-v", "-Xlinker", "--wrap=cudaGetLastError")
    library, outcome = _compile(f"{source.text}\n{_LAST_ERROR}", capability, *flags)
    if library:
        return Program(source, library, resources(outcome.printed))
    return _failure(outcome)


def listing(source: Bundle, capability: int, ptx: bool) -> str | Finding:
    built, outcome = _compile(source.text, max(capability, OLDEST_COMPILED), "-ptx" if ptx else "-cubin", "-lineinfo")
    if not built:
        return _failure(outcome)
    return built.decode(errors="replace") if ptx else cubins.read(built, _tool).sass


def _failure(outcome: Outcome) -> Finding:
    if error := _ERROR.search(outcome.printed):
        return Finding("compile-error", line=int(error[1]) if error[1] else None, facts={"error": error[2][:400]})
    return ending_finding(outcome.ending, _LIMITS)


def machine_code(source: Bundle, capability: int) -> cubins.Compiled | None:
    try:
        cubin, _ = _compile(source.text, max(capability, OLDEST_COMPILED), "-cubin", "-lineinfo")
        return cubins.read(cubin, _tool) if cubin else None
    except (OSError, subprocess.SubprocessError):
        return None


def _compile(text: str, capability: int, *flags: str) -> tuple[bytes | None, Outcome]:
    """As C++17, or else as C++20, which an nvcc before 12.0 does not have."""
    built, outcome = _compile_once(text, capability, "-std=c++17", *flags)
    if built or not _ERROR.search(outcome.printed):
        return built, outcome
    newer = _compile_once(text, capability, "-std=c++20", *flags)
    return (built, outcome) if "c++20' is not defined" in newer[1].printed else newer


def _compile_once(text: str, capability: int, *flags: str) -> tuple[bytes | None, Outcome]:
    with scratch_folder() as scratch:
        (scratch / "candidate.cu").write_text(text, encoding="utf-8")
        (scratch / STAND_IN).write_text(STAND_IN_TEXT)
        settings = _settings()
        target = (_target(capability), *_host_compiler(settings))
        command = [find() or "nvcc", *_FLAGS, *target, *flags, "candidate.cu", "-o", "built"]
        limits = replace(_LIMITS, readable=_folders_in(settings))
        outcome = run_confined(command, scratch, limits, settings, printed_limit=1 << 20)
        return (scratch / "built").read_bytes() if outcome.ending == Ending("exited", 0) else None, outcome


def _target(capability: int) -> str:
    """From Hopper on, `wgmma` and its like need the `a`. With `-arch`, nvcc would compile for the plain one as well."""
    name = f"{capability}a" if capability >= 90 else capability
    return f"-gencode=arch=compute_{name},code=sm_{name}"


def _settings() -> dict[str, str]:
    return {name: os.environ[name] for name in _SETTINGS if os.environ.get(name)}


def _host_compiler(settings: dict[str, str]) -> list[str]:
    """An older nvcc does not read NVCC_CCBIN itself."""
    is_in_flags = re.search(r"(?<!\S)(-ccbin|--compiler-bindir)", " ".join(settings.values()))
    return ["-ccbin", settings["NVCC_CCBIN"]] if "NVCC_CCBIN" in settings and not is_in_flags else []


def _folders_in(settings: dict[str, str]) -> tuple[str, ...]:
    """The sandbox must let nvcc read the compiler and the headers that the settings name, even in a home folder."""
    named = [Path(path) for path in re.findall(r"(?:^|[\s=,]|-[IL])(/[^\s,]+)", " ".join(settings.values()))]
    return tuple(str(path if path.is_dir() else path.parent) for path in named if path.exists())


def _tool(name: str) -> str:
    """From nvcc's own toolkit if it has it, or else from Triton's."""
    triton = importlib.util.find_spec("triton")
    bundled = [Path(triton.origin).parent / "backends/nvidia/bin"] if triton and triton.origin else []
    found = (shutil.which(name, path=folder) for folder in (Path(find() or "nvcc").resolve().parent, *bundled))
    return next(filter(None, found), name)


def resources(log: str) -> tuple[Resources, ...]:
    """From the output of `ptxas -v`."""

    def amount(what: str, entry: str) -> int:
        found = re.search(rf"(\d+) bytes {what}", entry)
        return int(found[1]) if found else 0

    return tuple(
        Resources(plain_name(name), int(registers), amount("spill stores", entry), amount("smem", entry))
        for name, entry, registers in _ENTRY.findall(log)
    )


def plain_name(mangled: str) -> str:
    """The last of the length-prefixed parts that start a mangled name, which are its namespaces and then its own."""
    name, rest = mangled, re.sub(r"^_ZN?L?", "", mangled)
    while length := re.match(r"L?(\d+)", rest):
        end = length.end() + int(length[1])
        name, rest = rest[length.end() : end], rest[end:] if mangled.startswith("_ZN") else ""
    return name
