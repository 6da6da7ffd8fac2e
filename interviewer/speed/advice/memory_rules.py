"""Advice on how one kernel touches global memory: the shape of its requests, what it moves twice, and its atomics."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from interviewer.speed.advice.changes import ON_SM, Change, of_flows, of_lines, scaling, tensor_flops, together
from interviewer.speed.estimate import Estimate
from interviewer.speed.model.traffic import Flow, Traffic
from interviewer.speed.sampling.samples import CACHE_LINE, LANES, SECTOR, Access, AccessKind

_VECTOR_BYTES = 16
_LONG_LOOP = 32
_OFTEN = 4
"""More loads of one value than a few passes over a row explain."""


def _about(access: Access) -> dict[str, Any]:
    return {"access": access.kind, "array": access.array}


def _bulk(traffic: Traffic, estimate: Estimate, kind: AccessKind) -> list[list[Flow]]:
    """The flows of each array that is a large part of the task."""
    by_array = defaultdict(list)
    for flow in traffic.flows:
        if flow.access.kind == kind and flow.access.array and flow.access.array_bytes >= estimate.work.bytes / 10:
            by_array[flow.access.array].append(flow)
    return list(by_array.values())


def _times_over(flows: list[Flow], traffic: Traffic) -> float:
    """How often the launch asks for each byte of their array."""
    return sum(flow.access.useful_bytes for flow in flows) * traffic.kernel.blocks / flows[0].access.array_bytes


def _scattered(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    for flow in traffic.flows:
        access = flow.access
        if not access.sectors:
            continue
        in_sector, in_line = access.useful_bytes / access.sectors, access.useful_bytes / access.cache_lines
        # Where lanes come in short runs, the usual step between them is not the one that matters.
        stride = access.stride if access.stride > 1.5 * access.useful_bytes / access.requests / LANES else 0
        facts = _about(access) | {"stride": stride, "useful": round(in_sector), "tiled": estimate.tiled}
        if access.cache_lines < 2.5 * access.requests:
            if flow.dram_bytes > 1.8 * access.useful_bytes * traffic.kernel.blocks:
                yield Change("strided-access", access.line, facts, of_flows([flow], in_sector / SECTOR))
        elif access.array_bytes >= 1 << 20:  # lanes that read one tiny tile are not scattered
            keep = of_flows([flow], in_line / CACHE_LINE)
            if in_sector <= 0.55 * SECTOR:
                yield Change("strided-access", access.line, facts, keep)
            elif in_line <= 0.3 * CACHE_LINE:
                yield Change("short-runs", access.line, _about(access) | {"useful": round(in_line)}, keep)


def _scalar(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    """Only for memory-bound tasks: in a matmul, lanes are meant to share an operand."""
    for flows in _bulk(traffic, estimate, "load") if estimate.speed.bound == "memory" else ():
        lone = [
            flow
            for flow in flows
            if flow.access.requests >= _LONG_LOOP and flow.access.useful_bytes <= _VECTOR_BYTES * flow.access.requests
        ]
        if lone and _times_over(lone, traffic) > 0.5 / traffic.kernel.launches:
            access = max((flow.access for flow in lone), key=lambda access: access.requests)
            facts = {"bytes": round(access.useful_bytes / access.requests), "tiled": estimate.tiled}
            yield Change("scalar-access", access.line, facts, scaling(1 / 16, limits=ON_SM))


def _narrow(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    """Contiguous tiles that Triton does not vectorise, because it cannot prove contiguity and alignment."""
    kernel, ratios = traffic.kernel, {}
    for flows in _bulk(traffic, estimate, "load") if estimate.tiled else ():
        for access in (flow.access for flow in flows):
            wanted = sum(other.requests for other in kernel.accesses if other.line == access.line)
            made, masked = (
                kernel.code.get(unit, {}).get(access.line, 0) * traffic.warps for unit in ("global", "masked-bytes")
            )
            is_wide = access.useful_bytes >= 0.9 * _VECTOR_BYTES * LANES * access.requests
            if is_wide and made >= 3.5 * wanted and masked < access.useful_bytes / 3:
                ratios[access.line] = made / wanted
    if ratios:
        line = max(ratios, key=lambda line: kernel.code["global"][line])
        share = 1 / ratios[line]
        keep = together(
            of_lines(ratios, share),
            lambda term: share if term.cost == "pass-read" and not term.flow else 1,
            lambda term: 0.3 if tensor_flops(kernel) and term.cost.endswith("trip") else 1,
        )
        yield Change("narrow-access", line, {"times": round(ratios[line])}, keep)


def _little_reuse(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    loads, work = [flow for flow in traffic.flows if flow.access.kind == "load"], estimate.work
    asked = sum(flow.access.useful_bytes for flow in loads) * traffic.kernel.blocks
    flop_bytes = (1 / 64 if work.unit == "tensor-core" else 1 / 32) * work.flops
    if estimate.speed.bound == "compute" and asked > 1.2 * flop_bytes:
        heaviest, share = max(loads, key=lambda flow: flow.l1_passes), flop_bytes / asked
        facts = {"bytes": asked, "least": work.bytes, "tiled": estimate.tiled}
        keep = together(of_flows(traffic.flows, share), scaling(share, limits=("latency",)))
        if tensor_flops(traffic.kernel):  # a small tile also spends its time moving operands about
            keep = together(keep, scaling(max(share, 0.25), limits=("l1", "issue")))
        yield Change("little-reuse", heaviest.access.line, facts, keep)


def _read_again(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    facts: dict[str, Any]
    for flows in _bulk(traffic, estimate, "load") if estimate.speed.bound == "memory" else ():
        array, size, asked = flows[0].access.array, flows[0].access.array_bytes, _times_over(flows, traffic)
        moved = sum(flow.dram_bytes for flow in flows) / size
        if min(moved, asked) > 1.3:
            facts = {"array": array, "times": round(moved, 1), "by_others": len(flows) == 1}
            yield Change("read-again", flows[min(1, len(flows) - 1)].access.line, facts, of_flows(flows, 1 / moved))
        blocks = sum(flow.access.footprints[0].fresh for flow in flows) * SECTOR * traffic.kernel.blocks / size
        if (sharers := min(blocks, asked)) > 1.9 and any(map(_is_shared_whole, flows)):
            facts = {"array": array, "times": round(sharers), "tiled": estimate.tiled}
            keep = together(scaling(1 / sharers, limits=ON_SM | {"l2"}), of_flows(flows, 1 / max(moved, 1)))
            yield Change("read-by-many", flows[0].access.line, facts, keep)


def _is_shared_whole(flow: Flow) -> bool:
    """Whether another block loads the same data. The halo of a stencil is only a part of it."""
    return any(share > 0.75 for _, share in flow.access.footprints[0].shared)


def _loaded_for_each_use(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    """As in a stencil, a block fetches a value from L1 again for each result that needs it."""
    for flows in _bulk(traffic, estimate, "load") if estimate.speed.bound == "memory" else ():
        asked = sum(flow.access.useful_bytes for flow in flows)
        distinct = SECTOR * sum(flow.access.footprints[0].fresh for flow in flows)
        if min(asked / max(distinct, 1), times := _times_over(flows, traffic)) > _OFTEN:
            access = max((flow.access for flow in flows), key=lambda access: access.useful_bytes)
            facts = {"array": access.array, "times": round(times), "tiled": estimate.tiled}
            yield Change("loaded-for-each-use", access.line, facts, scaling(0.5, limits=ON_SM))


def _written_again(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    for flows in _bulk(traffic, estimate, "store"):
        if (times := _times_over(flows, traffic)) > 1.9:
            access = max((flow.access for flow in reversed(flows)), key=lambda access: access.useful_bytes)
            loads = [flow for flow in traffic.flows if flow.access.array == access.array and flow.access.kind == "load"]
            # A store in a loop also keeps the next iteration's loads from starting early.
            waits = scaling(0.3 if times > _LONG_LOOP else 1, limits=("latency",))
            keep = together(of_flows(flows, 1 / times), of_flows(loads, 0), waits)
            yield Change("written-again", access.line, {"array": access.array, "times": round(times)}, keep)


def _atomics(traffic: Traffic, estimate: Estimate) -> Iterator[Change]:
    for flow in traffic.flows:
        access = flow.access
        if access.kind != "atomic":
            continue
        if flow.hottest > 1000:
            once = access.turns <= 1.1 * access.footprints[0].fresh
            fits = access.array_bytes <= estimate.gpu.sm.block_shared_bytes
            facts = _about(access) | {"count": round(flow.hottest), "once_a_block": once}
            facts |= {"privatise": fits and access.array_bytes > SECTOR and not estimate.tiled}
            # A block can combine its updates only where they keep meeting on the same few results.
            keep = of_flows([flow], 0.01) if fits else scaling(0.01, limits=("atomics",))
            yield Change("hot-atomics", access.line, facts, keep)
        else:
            # One store would do for all the atomics on an element.
            share = 0.4 / max(_times_over([flow], traffic), 1)
            yield Change("many-atomics", access.line, _about(access), of_flows([flow], share))


RULES = (_scattered, _scalar, _narrow, _little_reuse, _read_again, _loaded_for_each_use, _written_again, _atomics)
