"""A sample of a call's blocks, scaled to the whole call. Back ends produce these, and the speed model reads them.

A Triton program is a block here. A request is one warp-wide access, a sector 32 bytes and a cache line 128.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from interviewer.results import Finding

SECTOR, CACHE_LINE, LANES = 32, 128, 32
GRAINS = (32, 64, 256)
"""The sizes at which a footprint is measured: L2 moves sectors, DRAM moves pairs of them and favours long runs."""

AccessKind = Literal["load", "store", "atomic"]
Unit = Literal[
    "instructions",
    "integer",
    "special",
    "double",
    "mma",
    "warpgroup-mma",
    "global",
    "shared-requests",
    "shared",
    "conflicts",
    "shared-atomic",
    "shuffles",
    "barriers",
    "spills",
    "cycles",
    "trips",
    "overlapped-trips",
    "products",
    "float32-products",
    "masked-bytes",
]
"""What a warp's code does.

`integer`, `special` (transcendentals and conversions) and `double` count instructions for narrower pipes. The two `mma`
count FLOPs, weighted to float16. `global` and `shared-requests` count requests; `shared`, `conflicts`, `shared-atomic`
and `spills` count passes through the L1 and shared-memory unit. `cycles` is the length of the warp's chain of dependent
instructions, and `trips` how often it waits for global memory. An overlapped trip is one of a software pipeline.

The last three cost nothing, and tell advice what a Triton kernel's source asks for: the FLOPs of its dots, those with
float32 operands, and the bytes of its tiles that a mask leaves out.
"""


@dataclass(frozen=True)
class Footprint:
    """The memory that one block's access touches, in units of one of `GRAINS`."""

    fresh: float
    """Units that the block touches for the first time."""
    again: tuple[tuple[float, float], ...]
    """Units that it touches again, as (reuse distance in bytes, count)."""
    shared: tuple[tuple[int, float], ...]
    """Units that another block touches too, as (that block's distance in launch order, share)."""


@dataclass(frozen=True)
class Access:
    """One load, store or atomic of global memory. Counts are for the average block."""

    line: int
    kind: AccessKind
    array: str
    array_bytes: int
    requests: float
    useful_bytes: float
    sectors: float
    cache_lines: float
    stride: int
    """The usual distance in bytes from a lane to the next."""
    footprints: tuple[Footprint, ...]
    """One for each of `GRAINS`."""
    turns: float = 0.0
    """For an atomic: its sectors, each counted once for every lane that serialises on one address."""
    hottest: float = 0.0
    """The turns that fall on the busiest cache line."""


@dataclass(frozen=True)
class Kernel:
    name: str
    line: int | None
    blocks: int
    threads: int
    registers: int
    shared_bytes: int
    spill_bytes: int
    compiled: bool
    """False if there was no compiler, so that registers and instructions are estimates."""
    accesses: tuple[Access, ...]
    code: dict[Unit, dict[int, float]]
    """For the average warp, by line; 0 stands for no line."""
    longest: float = 1.0
    """The work of the busiest block over the average's."""
    config: str = ""
    """What an autotuner chose."""
    launches: int = 1
    from_python: bool = False

    def total(self, unit: Unit) -> float:
        return sum(self.code.get(unit, {}).values())


@dataclass(frozen=True)
class Copy:
    """Work that the wrapper hands to torch or to the CUDA runtime."""

    operation: str
    line: int | None
    read_bytes: int
    written_bytes: int
    reorders: bool = False
    link: Literal["dram", "to-device", "to-host"] = "dram"
    allocated_bytes: int = 0
    """For memory that the call allocates with `operation`, and frees again."""


@dataclass(frozen=True)
class Sample:
    steps: tuple[Kernel | Copy, ...] = ()
    """In the order that the wrapper queued them."""
    findings: tuple[Finding, ...] = ()
    """What stopped the sample, or rejects the file."""
    after: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The earlier steps that a step waits for, where that is not simply the one before."""
    provenance: tuple[Finding, ...] = ()
    """See `Run.provenance`."""


def merged(steps: Sequence[Kernel | Copy]) -> tuple[Kernel | Copy, ...]:
    """For steps that run one after another: launches that share one sample become one step."""

    def identity(kernel: Kernel) -> tuple[str, int]:
        return kernel.name, id(kernel.code)

    counts = Counter(identity(step) for step in steps if isinstance(step, Kernel))
    return tuple(
        replace(step, launches=counts.pop(identity(step))) if isinstance(step, Kernel) else step
        for step in steps
        if isinstance(step, Copy) or identity(step) in counts
    )
