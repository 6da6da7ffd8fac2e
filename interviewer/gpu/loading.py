"""Inside the worker: makes a program's `solve` callable on tensors, whichever language it is in."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from interviewer.engines import python_file
from interviewer.engines.calls import Call
from interviewer.engines.python_file import Fault
from interviewer.gpu.program import Program
from interviewer.results import Finding, Resources

_DRIVER = "libcuda.so.1"
_DEVICE_FAULTS = frozenset({700, 710, 714, 715, 716, 717, 718, 719})
"""The `CUresult`s for an illegal or misaligned address, an assertion, a stack error and an illegal instruction."""

Solve = Callable[[dict[str, Any]], dict[str, torch.Tensor]]
"""Takes the arguments by name, and returns the results by name. It does not synchronise."""


def load(program: Program, call: Call, name: str = "candidate") -> Solve:
    if program.library:
        return _library(program, name)
    # The file has loaded in the CPU engine, so an error at import here comes from one of its own self-tests.
    module = python_file.load(program.source, name, forgive=lambda: True, file_name=f"{name}.py")
    solve = python_file.find_solve(module, call, program.source.entry)
    return lambda arguments: python_file.returned_tensors(solve(*arguments.values()), call, solve)


def finding_for(error: BaseException) -> Finding:
    """Adds the fact `device_fault`. A kernel's fault is sticky: the driver returns it from every later call."""
    finding = python_file.finding_for(error)
    status = ctypes.CDLL(_DRIVER).cuCtxSynchronize()
    return replace(finding, facts={**finding.facts, "device_fault": status in _DEVICE_FAULTS})


@contextmanager
def triton_launches() -> Iterator[list[Resources]]:
    """Collects the resource usage of each Triton kernel that is launched inside the `with` block."""
    from triton import JITFunction

    run, seen = JITFunction.run, []

    def recorded(*arguments: Any, **keywords: Any) -> Any:
        kernel = run(*arguments, **keywords)
        if not keywords.get("warmup"):
            shared, threads = kernel.metadata.shared, 32 * kernel.metadata.num_warps
            seen.append(Resources(kernel.name, kernel.n_regs, 4 * kernel.n_spills, shared, threads))
        return kernel

    JITFunction.run = recorded
    try:
        yield seen
    finally:
        JITFunction.run = run


def _library(program: Program, name: str) -> Solve:
    path = Path(f"{name}.so").resolve()
    path.write_bytes(program.library)
    ctypes.CDLL(_DRIVER, ctypes.RTLD_GLOBAL)  # for a file that calls the driver itself, as to make a tensor map
    library, entry = ctypes.CDLL(str(path)), program.source.entry
    if not hasattr(library, entry):
        raise Fault(Finding("no-solve"))
    library.interviewer_last_error.restype = ctypes.c_char_p

    def solve(arguments: dict[str, Any]) -> dict[str, torch.Tensor]:
        getattr(library, entry)(*map(_c_value, arguments.values()))
        if error := library.interviewer_last_error():
            raise RuntimeError(f"CUDA error: {error.decode()}")
        return {}

    return solve


def _c_value(value: Any) -> Any:
    if isinstance(value, torch.Tensor):  # as the CPU engine passes it: an adapter that takes views is told the offset
        return ctypes.c_void_p(value.untyped_storage().data_ptr())
    return ctypes.c_float(value) if isinstance(value, float) else ctypes.c_int64(value)
