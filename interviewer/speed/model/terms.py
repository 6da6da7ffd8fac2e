"""Breaks a kernel or a copy into terms: amounts of work, each with a calibrated cost and a limit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from interviewer.speed.model.allocation import allocation_us
from interviewer.speed.model.gpus import CALIBRATED, GpuSpec
from interviewer.speed.model.traffic import Flow, Traffic
from interviewer.speed.sampling.samples import CACHE_LINE, GRAINS, SECTOR, Copy, Unit

Limit = Literal[
    "dram",
    "l2",
    "l1",
    "issue",
    "pipes",
    "tensor",
    "blocks",
    "atomics",
    "latency",
    "pcie",
    "launches",
    "host",
    "allocation",
]

_SCHEDULERS = 4
# The limit that each unit of a warp's code counts towards, and the name of its cost.
_UNITS: dict[Unit, tuple[tuple[Limit, str], ...]] = {
    "instructions": (("issue", "instruction"),),
    "integer": (("issue", "integer"),),
    "special": (("pipes", "special"),),
    "double": (("pipes", "double"),),
    "global": (("l1", "request"),),
    "shared": (("l1", "shared"),),
    "shared-requests": (("l1", "shared-request"),),
    "conflicts": (("l1", "conflict"),),
    "shuffles": (("l1", "shuffle"),),
    "shared-atomic": (("l1", "shared-atomic"),),
    "spills": (("l1", "spill"),),
}
_WAITS: dict[Unit, str] = {
    "cycles": "cycle",
    "barriers": "barrier",
    "conflicts": "conflict-wait",
    "spills": "spill-wait",
}


@dataclass(frozen=True)
class Term:
    limit: Limit
    cost: str
    amount: float
    """Microseconds, before multiplying by the calibrated cost."""
    line: int | None = None
    flow: Flow | None = None


def copy_terms(copy: Copy, gpu: GpuSpec) -> Iterator[Term]:
    if copy.allocated_bytes:
        yield Term("allocation", "allocation", allocation_us(copy.operation, copy.allocated_bytes), copy.line)
        return
    yield Term("launches", "launch", 1, copy.line)
    if copy.link != "dram":
        yield Term("pcie", "pcie", copy.written_bytes / gpu.pcie_gb_per_s / 1e3, copy.line)
    else:
        moved = (copy.read_bytes + copy.written_bytes) / gpu.dram_gb_per_s / 1e3
        yield Term("dram", "reordering-copy" if copy.reorders else "copy", moved, copy.line)


def memory_terms(traffic: Traffic, gpu: GpuSpec) -> Iterator[Term]:
    kernel, cycle = traffic.kernel, 1e-3 / gpu.boost_ghz
    byte = 1e-3 / gpu.dram_gb_per_s
    # L2 is taken to grow with the number of SMs, as its slices roughly do.
    in_l2, on_sm = cycle / gpu.sms, cycle * math.ceil(kernel.blocks / gpu.sms) / kernel.blocks
    for flow in traffic.flows:
        access = flow.access
        sectors, pairs, runs = (count * grain for count, grain in zip(flow.dram_units, GRAINS, strict=True))
        way = "read" if access.kind == "load" else "write"
        useful = min(access.useful_bytes * kernel.blocks, access.array_bytes * max(sectors / access.array_bytes, 1))
        partial = kernel.blocks * (access.sectors - access.useful_bytes / SECTOR)
        amounts: list[tuple[Limit, str, float]] = [
            ("dram", f"dram-{way}", sectors * byte),
            ("dram", f"half-pair-{way}", max(pairs - sectors, 0) * byte),
            ("dram", f"short-run-{way}", max(runs - pairs, 0) * byte),
            ("l2", f"l2-sector-{way}", flow.l2_sectors * in_l2),
            ("l2", f"l2-request-{way}", flow.l2_requests * in_l2),
            ("l1", f"pass-{way}", flow.l1_passes * on_sm),
            ("l1", f"link-{way}", flow.l2_sectors * on_sm),
        ]
        if access.kind != "load":
            # A sector that is only partly written, or is updated, must be read first.
            amounts += [("dram", "fill", (sectors if access.kind == "atomic" or useful < sectors / 1.5 else 0) * byte)]
            amounts += [("l2", "partial-sector", max(partial, 0) * in_l2)]
        if access.kind == "atomic":
            amounts += [("l2", "atomic", access.turns * kernel.blocks * in_l2)]
            amounts += [("atomics", "hot-atomic", flow.hottest * cycle)]
        yield from (Term(limit, cost, amount, access.line, flow) for limit, cost, amount in amounts)
    # Warps that repeat one another's requests, or split them, still take a pass for each.
    requests = kernel.total("global") * traffic.warps * kernel.blocks
    yield Term("l1", "pass-read", max(requests - sum(flow.l1_passes for flow in traffic.flows), 0) * on_sm)
    for line, passes in kernel.code.get("spills", {}).items():
        missed = passes * traffic.warps * kernel.blocks * traffic.spill_miss * CACHE_LINE / SECTOR
        yield Term("l2", "spill-miss", missed * in_l2, line)


def code_terms(traffic: Traffic, gpu: GpuSpec) -> Iterator[Term]:
    kernel = traffic.kernel
    blocks = math.ceil(kernel.blocks / gpu.sms) * 1e-3 / gpu.boost_ghz
    warps = blocks * traffic.warps
    yield Term("blocks", "block", blocks, kernel.line)
    yield Term("blocks", "warp", warps, kernel.line)
    # With fewer warps than schedulers, part of the SM stands idle.
    idle = max(_SCHEDULERS / (traffic.resident * traffic.warps), 1)
    for unit, uses in _UNITS.items():
        slowdown = gpu.float64_slowdown if unit == "double" else 1
        for limit, cost in uses:
            scale = warps * slowdown * (1 if limit == "l1" else idle)
            yield from (Term(limit, cost, count * scale, line) for line, count in kernel.code.get(unit, {}).items())
    flop = 1e3 * gpu.boost_ghz * gpu.sms / gpu.tensor_tflop_per_s / 1e6
    for unit in ("mma", "warpgroup-mma"):
        # Before Hopper, `mma` is the fastest way to the Tensor Cores.
        cost = unit if gpu.capability >= CALIBRATED.capability else "warpgroup-mma"
        for line, flops in kernel.code.get(unit, {}).items():
            yield Term("tensor", cost, flops * flop * warps * idle, line)


def latency_terms(traffic: Traffic, gpu: GpuSpec) -> Iterator[Term]:
    """The latency of one block, times the number of waves."""
    kernel = traffic.kernel
    waves = kernel.blocks / (traffic.resident * gpu.sms)
    life = (max(waves, kernel.longest) if kernel.longest > 1.2 else math.ceil(waves)) * 1e-3 / gpu.boost_ghz
    yield Term("latency", "block-start", life, kernel.line)
    for unit, cost in _WAITS.items():
        yield from (Term("latency", cost, count * life, line) for line, count in kernel.code.get(unit, {}).items())
    for unit in ("trips", "overlapped-trips"):
        for line, trips in kernel.code.get(unit, {}).items():
            flows = [flow for flow in traffic.flows if flow.access.kind != "store"]
            flows = [flow for flow in flows if flow.access.line == line] or flows
            for level, share in _levels(flows, kernel.blocks, trips * traffic.warps).items():
                yield Term("latency", f"{level}-{unit.removesuffix('s')}", trips * share * life, line)
    # A scattered request holds its warp while L1 goes through its cache lines.
    for flow in traffic.flows:
        passes = flow.l1_passes / kernel.blocks / traffic.warps
        yield Term("latency", "pass-wait", passes * life, flow.access.line, flow)
    # A block that does not fetch ahead leaves the Tensor Cores idle while it waits.
    flop = 1e3 * gpu.boost_ghz * gpu.sms / gpu.tensor_tflop_per_s / 1e6
    flops = (kernel.total("mma") + kernel.total("warpgroup-mma")) * max(traffic.warps, _SCHEDULERS)
    yield Term("latency", "pipelined-mma-wait" if kernel.total("overlapped-trips") else "mma-wait", flops * flop * life)


def _levels(flows: list[Flow], blocks: int, trips: float) -> dict[str, float]:
    """The share of memory round trips that end at L1, L2 and DRAM. A trip lasts as long as its slowest request."""
    sectors = sum(flow.access.sectors for flow in flows) * blocks
    if not sectors or not trips:
        return {"l2": 1.0}
    together = max(sum(flow.access.requests for flow in flows) / trips, 1) ** 0.5
    to_l2 = min(together * sum(flow.l2_sectors for flow in flows) / sectors, 1)
    to_dram = min(together * sum(flow.dram_units[0] for flow in flows) / sectors, to_l2)
    return {"l1": 1 - to_l2, "l2": to_l2 - to_dram, "dram": to_dram}
