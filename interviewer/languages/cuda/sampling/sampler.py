"""Turns what the CUDA engine saw of a few blocks into the counts that the estimate reads."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from interviewer.engines.calls import Array, Call
from interviewer.languages.cuda.sampling import blocks, machine_code
from interviewer.languages.cuda.sampling.blocks import BARRIER, Allocation, Operation
from interviewer.languages.cuda.sampling.steps import LARGE_ARRAY, arranged
from interviewer.sandbox.background import in_background
from interviewer.sources.bundle import Bundle
from interviewer.speed.model.gpus import GpuSpec
from interviewer.speed.sampling import footprints
from interviewer.speed.sampling.footprints import IDLE, Gap, Round, Site
from interviewer.speed.sampling.samples import LANES, SECTOR, Access, AccessKind, Copy, Kernel, Sample, Unit

_KINDS: tuple[AccessKind, ...] = ("load", "store", "atomic")
COPIES: dict[str, Any] = {
    "memset": ("cudaMemset", 0, "dram"),
    "copy": ("cudaMemcpy", 1, "dram"),
    "to-device": ("cudaMemcpy", 0, "to-device"),
    "to-host": ("cudaMemcpy", 0, "to-host"),
    "free": ("cudaFree", 0, "dram"),
}
_LONG_LOOP = 64


def sample(source: Bundle, call: Call, gpu: GpuSpec, cache: Path) -> Sample:
    with in_background(machine_code.compiled, source, gpu.capability, cache) as compiling:
        raw = blocks.sample(source, call)
        if raw.failure:
            return Sample(findings=(raw.failure,))
        compiled = machine_code.Machine(source, compiling.result())
    arrays = {name: argument for name, argument in call.arguments.items() if isinstance(argument, Array)}
    has_floats = any("float" in array.dtype for array in arrays.values())
    alike: dict[Any, Kernel] = {}
    latest: dict[Any, Kernel] = {}
    steps: list[Kernel | Copy] = []
    for operation in raw.operations:
        if operation.kind != "kernel":
            name, reads, link = COPIES[operation.kind]
            steps.append(Copy(name, operation.line, reads * operation.bytes, operation.bytes, link=link))
            continue
        place = (operation.line, operation.grid, operation.block)
        if operation.counted_blocks or place not in latest:
            # One grid may do very different amounts of work, as in the passes of a reduction.
            key = (*place, operation.kernel, _magnitude(operation))
            if key not in alike:
                alike[key] = kernel_of(operation, raw.arrays, compiled, has_floats)
            latest[place] = alike[key]
        steps.append(latest[place])
    pinned = {name for name, array in arrays.items() if array.place == "pinned"}
    return arranged(steps, raw, pinned)


def _magnitude(operation: Operation) -> int:
    """A block's requests, to within about a fifth."""
    requests = sum(site.counts[f"{kind}_requests"] for site in operation.sites for kind in _KINDS)
    return round(4 * math.log2(1 + requests / max(operation.counted_blocks, 1)))


def kernel_of(
    operation: Operation, arrays: Sequence[Allocation], compiled: machine_code.Machine, has_floats: bool
) -> Kernel:
    requests, blocks = operation.requests, math.prod(operation.grid)
    requests = requests[~requests["shared"] & (requests["kind"] != BARRIER)]
    traces = {
        int(block): _rounds(requests[requests["block"] == block], arrays) for block in np.unique(requests["block"])
    }
    # A launch whose middle block does nothing is described by a neighbour that does.
    base = traces.pop(operation.base) if operation.base in traces else next(iter(traces.values()), [])
    probes = {abs(block - operation.base): trace for block, trace in traces.items()}
    scales = _scales(operation, base)
    accesses = footprints.accesses(_with_gaps(base, scales), probes, scales)
    stretch = (_stretch(accesses, blocks) or _stretch_along_rows(base, scales)) if operation.cut else 1.0
    if stretch > 1:
        scales = {site: scale * stretch for site, scale in scales.items()}
        accesses = footprints.accesses(_with_gaps(base, scales), probes, scales)
    threads = math.prod(operation.block)
    per_warp = stretch / max(operation.counted_blocks, 1) / math.ceil(threads / LANES)
    kernel = Kernel(
        operation.kernel, operation.line, blocks, threads, 0, operation.shared_bytes, 0, False, accesses, {}
    )
    kernel = machine_code.with_code(kernel, operation, per_warp, compiled, has_floats)
    return kernel if operation.cut else _with_lone_warps(kernel, requests[requests["block"] == operation.base])


def _with_lone_warps(kernel: Kernel, requests: np.ndarray) -> Kernel:
    """A block lives as long as its slowest warp, so the waits of a loop that few warps run are not spread over all."""
    warps, longer = math.ceil(kernel.threads / LANES), {}
    for line in np.unique(requests["line"]).tolist():
        by_warp = np.unique(requests["warp"][requests["line"] == line], return_counts=True)[1]
        if by_warp.max() >= _LONG_LOOP and 2 * len(by_warp) <= warps:
            longer[line] = warps / len(by_warp)
    waits: dict[Unit, dict[int, float]] = {
        unit: {line: count * longer.get(line, 1) for line, count in counts.items()}
        for unit, counts in kernel.code.items()
        if unit in ("trips", "cycles")
    }
    return replace(kernel, code=kernel.code | waits)


def _rounds(requests: np.ndarray, arrays: Sequence[Allocation]) -> list[Round]:
    """Each warp's n-th request at a site joins the others' n-th."""
    addresses = requests["addresses"].astype(np.int64)
    addresses[addresses == 0] = IDLE
    ordered = sorted(arrays, key=lambda array: array.address)
    homes = np.searchsorted([array.address for array in ordered], addresses.max(1), side="right") - 1
    seen: Counter[Any] = Counter()
    members: dict[Any, list[int]] = defaultdict(list)
    positions: dict[Any, int] = {}
    columns = (requests[name].tolist() for name in ("warp", "site", "line", "kind", "size"))
    for at, (home, warp, *site) in enumerate(zip(homes.tolist(), *columns, strict=True)):
        seen.update([(warp, *site), warp])
        key = (*site, home, seen[warp, *site])
        members[key].append(at)
        positions.setdefault(key, seen[warp])
    rounds = []
    for key in sorted(members, key=positions.__getitem__):
        number, line, kind, size, home, _ = key
        known = home >= 0 and addresses[members[key][0]].max() < ordered[home].address + ordered[home].bytes
        name, length = (ordered[home].name, ordered[home].bytes) if known else ("", 1 << 40)
        rounds.append(Round(Site((number, kind), line, _KINDS[kind], name, length), addresses[members[key]], size))
    return rounds


def _scales(operation: Operation, rounds: Sequence[Round]) -> dict[Site, float]:
    traced: Counter[Any] = Counter()
    for round_ in rounds:
        traced[round_.site.key] += len(round_.addresses)
    counted: dict[Any, float] = {
        (site.site, kind): site.counts[f"{name}_requests"] / operation.counted_blocks
        for site in operation.sites
        for kind, name in enumerate(_KINDS)
    }
    return {round_.site: counted.get(round_.site.key, 0) / traced[round_.site.key] for round_ in rounds}


def _with_gaps(rounds: Sequence[Round], scales: dict[Site, float]) -> list[Round | Gap]:
    """A gap follows the last round of each loop that ran on beyond the trace."""
    lasts = {round_.site: at for at, round_ in enumerate(rounds)}
    firsts: dict[Site, int] = {}
    trace: list[Round | Gap] = []
    for at, round_ in enumerate(rounds):
        firsts.setdefault(round_.site, len(trace))
        trace.append(round_)
        others_go_on = any(lasts[site] > at for site in firsts if site != round_.site and lasts[site] < at + len(lasts))
        if lasts[round_.site] == at and scales[round_.site] > 1.5 and not others_go_on:
            trace.append(Gap(firsts[round_.site], scales[round_.site] - 1))
    return trace


def _stretch(accesses: Sequence[Access], blocks: int) -> float | None:
    """How much longer a block that was cut short must run, for the launch to cover the array it is furthest in."""
    covered: dict[str, float] = defaultdict(float)
    for access in accesses:
        sectors = access.footprints[0]
        sharers = math.prod(1 + share for _, share in sectors.shared)
        if access.array_bytes >= LARGE_ARRAY and access.kind == "load":
            covered[access.array] += sectors.fresh * SECTOR * blocks / sharers / access.array_bytes
    partial = [share for share in covered.values() if 0 < share < 0.99]
    return 1 / max(partial) if partial else None


def _stretch_along_rows(rounds: Sequence[Round], scales: dict[Site, float]) -> float:
    """Where a swizzled grid hides which blocks share data: how much longer the block needs to end the rows it is in."""
    shares = []
    for site in (site for site in scales if site.kind == "load" and site.array_bytes >= LARGE_ARRAY):
        own = [round_.addresses for round_ in rounds if round_.site == site]
        (halfway, _), (length, pitch) = _rows(own[: len(own) // 2 + 1]), _rows(own)
        if pitch and length > 1.5 * halfway:
            shares.append(length * scales[site] / pitch)
    return 1 / min(max(shares, default=1.0), 1.0)


def _rows(addresses: Sequence[np.ndarray]) -> tuple[float, float]:
    """The usual length of a run of sectors, and the usual distance between runs, which is 0 if there is only one."""
    table = np.concatenate(addresses)
    sectors = np.unique(table[table != IDLE] // SECTOR)
    starts = sectors[np.diff(sectors, prepend=-2) > 1]
    return len(sectors) / len(starts), float(np.median(np.diff(starts))) if len(starts) > 1 else 0.0
