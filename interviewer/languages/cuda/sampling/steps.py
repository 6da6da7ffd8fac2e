"""Puts a sampled CUDA call's steps in order, with what the engine's list of operations leaves out."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from interviewer.languages.cuda.sampling import blocks
from interviewer.speed.sampling.samples import SECTOR, Copy, Kernel, Sample, merged

LARGE_ARRAY = 1 << 20
_MOST_REPEATS = 16
"""Steps on streams are scheduled one by one, which takes time."""
_ALLOCATORS = {"cudaFree": "cudaMalloc", "cudaFreeAsync": "cudaMallocAsync", "cudaFreeHost": "cudaMallocHost"}
_POOLED_BYTES = 1 << 20
"""The driver cuts buffers this small from one piece of memory, so only the first has a cost."""


def arranged(steps: Sequence[Kernel | Copy], raw: blocks.RawSample, pinned: Collection[str]) -> Sample:
    """`steps` has one step for each operation. `pinned` names the arguments in the host's memory."""
    is_cut = len(steps) >= blocks.MOST_OPERATIONS
    groups = [[step, *over_the_bus(step, pinned)] for step in steps]
    copies = [step for group in groups for step in group if isinstance(step, Copy)]
    if all(step.link == "dram" for step in copies):
        whole = merged(steps)
        times = 1 / _share_done(whole, raw.arrays) if is_cut else 1
        scaled = (
            replace(step, launches=round(step.launches * times)) if isinstance(step, Kernel) else step for step in whole
        )
        return Sample((*scaled, *_allocations(raw.arrays)))
    sent = sum(step.written_bytes for step in copies if step.link == "to-device")
    size = max((array.bytes for array in raw.arrays if array.name in pinned), default=0)
    ordered: list[Kernel | Copy] = []
    after: dict[int, tuple[int, ...]] = {}
    for _ in range(min(max(round(size / sent), 1), _MOST_REPEATS) if is_cut and sent else 1):
        places: list[range] = []
        for group, operation in zip(groups, raw.operations, strict=True):
            waits = tuple(at for earlier in operation.after if earlier < len(places) for at in places[earlier])
            places.append(range(len(ordered), len(ordered) + len(group)))
            after |= dict.fromkeys(places[-1], waits)
            ordered += group
    allocations = list(_allocations(raw.arrays))
    after |= {len(ordered): tuple(range(len(ordered)))} if allocations else {}
    return Sample((*ordered, *allocations), after=after)


def over_the_bus(step: Kernel | Copy, pinned: Collection[str]) -> Iterator[Copy]:
    """A kernel that touches pinned memory in place moves it over PCIe while it runs."""
    if isinstance(step, Kernel):
        for access in (access for access in step.accesses if access.array in pinned):
            moved = round(access.footprints[0].fresh * SECTOR * step.blocks)
            yield Copy(step.name, access.line, 0, moved, link="to-device" if access.kind == "load" else "to-host")


def _share_done(steps: Sequence[Kernel | Copy], arrays: Sequence[blocks.Allocation]) -> float:
    """How far the launches that were listed got through the large argument that they are furthest in."""
    covered: dict[tuple[str, str], float] = defaultdict(float)
    arguments = {array.name for array in arrays if not array.line and array.bytes >= LARGE_ARRAY}
    for kernel in (step for step in steps if isinstance(step, Kernel)):
        for access in (access for access in kernel.accesses if access.array in arguments):
            sectors = access.footprints[0]
            distinct = kernel.launches * kernel.blocks / math.prod(1 + share for _, share in sectors.shared)
            moved = min(sectors.fresh * SECTOR, access.useful_bytes)
            covered[access.array, access.kind] += moved * distinct / access.array_bytes
    partial = {key: share for key, share in covered.items() if 0 < share < 0.99}
    # Several kernels may each read a row, while the result is usually written once.
    written = [share for (_, kind), share in partial.items() if kind != "load"]
    return max(written or partial.values(), default=1.0)


def _allocations(arrays: Sequence[blocks.Allocation]) -> Iterator[Copy]:
    """Those that every call repeats. A buffer that is not freed is taken to be kept for the next call."""
    pooled: set[str] = set()
    for array in (array for array in arrays if array.line and array.freed_by):
        if array.bytes <= _POOLED_BYTES:
            if array.freed_by in pooled:
                continue
            pooled.add(array.freed_by)
        yield Copy(_ALLOCATORS[array.freed_by], array.line, 0, 0, allocated_bytes=array.bytes)
