"""A fake compiled kernel for the JIT: it enforces an H100's resource limits, and passes each launch to a callback."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import SimpleNamespace
from typing import Any, ClassVar

import torch
import triton
from triton.runtime import _allocation
from triton.runtime.errors import OutOfResources

from interviewer.engines.python_file import Fault, Unsupported, current_line, is_candidates
from interviewer.languages.triton.frontend.autotuning import Tuning
from interviewer.languages.triton.frontend.compiling import identities, lowered, shared_memory
from interviewer.languages.triton.host.h100 import H100, may_exceed_shared_memory, may_not_lower
from interviewer.languages.triton.interpreter import flow
from interviewer.results import Finding, Refusal

_LAUNCH_PREAMBLE = 6
"""Arguments of a compiled kernel's `run` between the grid and the kernel's own."""
_PLACEHOLDER = SimpleNamespace(registers=32, local_bytes=0, shared_bytes=1024)
"""Placeholder resource usage, for wrappers that size a persistent grid from it. Any values must give a right result."""


@dataclass(frozen=True)
class Descriptor:
    """A tensor descriptor that was made on the host."""

    base: torch.Tensor
    shape: Sequence[int]
    strides: Sequence[int]
    nan_padding: bool


Launcher = Callable[["Kernel", tuple[int, int, int], list[tuple[str, Any]]], None]
"""Takes the kernel, the grid, and the arguments that are not constexpr, by name."""


class _Listings(dict[str, Any]):
    """A kernel's `asm`, each stage compiled when a wrapper asks for it."""

    def __init__(self, source: Any, options: Any) -> None:
        self.source, self.options = source, options

    def __missing__(self, stage: str) -> str | bytes:
        if stage not in ("ttir", "ttgir", "llir", "ptx", "cubin"):
            raise KeyError(stage)
        code = lowered(self.source, self.options, stage)[0]
        return self.setdefault(stage, code if isinstance(code, bytes) else str(code))


class _Metadata(SimpleNamespace):
    @property
    def shared(self) -> int:
        return self.kernel.usage().shared_bytes


class Kernel:
    """Stands in for Triton's `CompiledKernel`."""

    function = packed_metadata = None
    usage: ClassVar[Callable[["Kernel"], Any]] = lambda kernel: _PLACEHOLDER
    """Gives `registers`, `local_bytes` and `shared_bytes`. A script, which may print them, gets the compiler's."""

    def __init__(self, source: Any, options: Any, analysis: flow.Flow, launcher: Launcher, tuning: Tuning) -> None:
        self.source, self.options, self.flow, self.launcher, self.tuning = source, options, analysis, launcher, tuning
        self.name = source.name
        self.constants = [(source.fn.arg_names[path[0]], value) for path, value in source.constants.items()]
        self.own = is_candidates(source.fn.fn.__code__.co_filename)
        self.metadata = _Metadata(**vars(options), kernel=self, name=self.name)
        self.asm = _Listings(source, options)
        self.prints = any(op.name == "tt.print" for op in analysis.kernel.walk())
        self.makes_descriptors = any(op.name == "tt.make_tensor_descriptor" for op in analysis.kernel.walk())

    @property
    def n_regs(self) -> int:
        return self.usage().registers

    @property
    def n_spills(self) -> int:
        return self.usage().local_bytes // 4

    @cached_property
    def shared(self) -> int:
        """Shared memory in bytes, or 0 if it surely fits. The exact figure needs slow compiler stages."""
        if not may_exceed_shared_memory(self.flow, self.options.num_stages):
            return 0
        # An oversized config is remembered regardless of alignment: if it fails once, the file either fails or has
        # another config that fits.
        fn, types = self.source.fn, self.source.signature.values()
        chosen = {path: value for path, value in self.source.constants.items() if fn.params[path[0]].is_constexpr}
        tensors = [name for name in map(str, types) if name.startswith(("*", "tensordesc"))]
        config = (fn, identities(chosen), *tensors, self.options.num_warps, self.options.num_stages)
        needed = self.tuning.oversized.get(config) or shared_memory(self.source, self.options)
        if needed > H100.shared_memory_per_block_optin:
            self.tuning.oversized[config] = needed
        return needed

    @cached_property
    def _unlowerable(self) -> Finding | None:
        """The finding if lowering to LLVM fails. That is slow, so it is tried only for suspect operations."""
        for op in may_not_lower(self.flow)[:1]:
            try:
                lowered(self.source, self.options, "llir")
            except Fault as fault:
                return replace(fault.finding, line=op.line, facts={**fault.finding.facts, "column": op.column})
        return None

    def _init_handles(self) -> None:
        if self._unlowerable:
            raise Fault(self._unlowerable)
        # Only a call's first run is checked, which shows that some config fits. The others may fit at other shapes or
        # alignments.
        if self.tuning.variant == 0 and self.shared > H100.shared_memory_per_block_optin:
            raise OutOfResources(self.shared, H100.shared_memory_per_block_optin, "shared memory")
        if (threads := self.options.num_warps * H100.warp_size) > H100.max_threads_per_block:
            raise OutOfResources(threads, H100.max_threads_per_block, "threads")

    def launch_metadata(self, *arguments: Any) -> None:
        return None

    def run(self, x: Any, y: Any, z: Any, *rest: Any) -> None:
        self._init_handles()
        grid = (operator.index(x), operator.index(y), operator.index(z))
        if self.makes_descriptors:  # on Hopper they live in scratch memory, so this raises without an allocator
            _allocation._allocator.get()(128, 128, 0)
        types, given = self.source.signature, rest[_LAUNCH_PREAMBLE:]
        if len(given) != len(types):
            if len(given) == sum(not parameter.is_constexpr for parameter in self.source.fn.params) or len(
                given
            ) == sum(type != "constexpr" for type in types.values()):
                raise Unsupported(Refusal("constexprs-left-out", line=current_line(), version=triton.__version__))
            raise TypeError(f"the compiled kernel takes {len(types)} arguments ({len(given)} given)")
        parameters = zip(types.items(), given, strict=True)
        self.launcher(self, grid, [(name, part) for (name, type), value in parameters for part in _flat(type, value)])

    def __getitem__(self, grid: Sequence[int]) -> Callable[..., None]:
        return lambda *arguments, stream=None: self.run(
            grid[0], grid[1], grid[2], *[None] * _LAUNCH_PREAMBLE, *arguments
        )


def _flat(type: Any, value: Any) -> Iterator[Any]:
    if isinstance(type, tuple):
        yield from (part for pair in zip(type, value, strict=True) for part in _flat(*pair))
    elif type.startswith("tensordesc"):
        yield from (Descriptor(value.base, value.shape, value.strides, value.padding == "nan"), *value.shape)
        yield from value.strides
    elif type != "constexpr":
        yield value.base if isinstance(value, triton.TensorWrapper) else value
