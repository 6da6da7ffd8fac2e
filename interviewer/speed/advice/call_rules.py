"""Advice on a call as a whole: its copies, passes, launches and allocations, and work that it leaves out."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from interviewer.speed.advice.changes import Change, scaling, tensor_flops
from interviewer.speed.estimate import Estimate
from interviewer.speed.model.predict import Step, calibration
from interviewer.speed.sampling.samples import LANES, Copy

_MANY_LAUNCHES = 8
_NOTICEABLE = 0.03
_LEAST_SEEN = 0.6
"""The share of the task's work below which a sample cannot be of a whole solution."""
_MOST_FLOPS_PER_INSTRUCTION = {"float32": 2 * LANES, "tensor-core": 4 * LANES}


def between_steps(estimate: Estimate) -> Iterator[Change]:
    yield from (*_copies(estimate), *_passes(estimate), *_launches(estimate), *allocations(estimate))


def allocations(estimate: Estimate) -> Iterator[Change]:
    steps = estimate.prediction.steps
    paid = [
        (_time(step), step.source) for step in steps if isinstance(step.source, Copy) and step.source.allocated_bytes
    ]
    if (spent := sum(time for time, _ in paid)) >= _NOTICEABLE * estimate.prediction.time_us:
        _, dearest = max(paid, key=lambda pair: pair[0])
        yield Change("allocates", dearest.line, {"operation": dearest.operation, "time": round(spent)}, saves_us=spent)


def work_unseen(estimate: Estimate) -> Change | None:
    """Flags a sample that did much less work than the task needs, even when counted generously."""
    share = _share_computed(estimate) if estimate.speed.bound == "compute" else _share_moved(estimate)
    if share >= _LEAST_SEEN:
        return None
    longest = max((step for step in estimate.prediction.steps if step.traffic), key=_time)
    return Change("work-unseen", longest.source.line, {"percent": round(100 * share)})


def _share_computed(estimate: Estimate) -> float:
    flops = 0.0
    for step in estimate.prediction.steps:
        if step.traffic:
            kernel = step.traffic.kernel
            per_warp = (
                tensor_flops(kernel) or kernel.total("instructions") * _MOST_FLOPS_PER_INSTRUCTION[estimate.work.unit]
            )
            flops += step.times * kernel.blocks * step.traffic.warps * per_warp
    return flops / estimate.work.flops


def _share_moved(estimate: Estimate) -> float:
    """A sample may miss an access altogether, so only arrays that it saw partly covered count against the file."""
    needed, moved = estimate.work.bytes, 0.0
    covered: dict[str, float] = defaultdict(float)
    for step in estimate.prediction.steps:
        if isinstance(step.source, Copy):
            moved += step.source.written_bytes * (step.source.link != "dram") + 2 * step.source.read_bytes
            continue
        for access in step.source.accesses:
            count = step.times * step.source.blocks * access.useful_bytes
            moved += count
            if access.array_bytes >= needed / 10:
                covered[access.array] += count / access.array_bytes
    return moved / needed if 0 < max(covered.values(), default=0) < _LEAST_SEEN else 1.0


def _time(step: Step) -> float:
    return step.time_us(calibration())


def _copies(estimate: Estimate) -> Iterator[Change]:
    steps, work = estimate.prediction.steps, estimate.work
    # An array that atomics add into must be filled first.
    adds = any(flow.access.kind == "atomic" for step in steps if step.traffic for flow in step.traffic.flows)
    copies = [
        (step, step.source)
        for step in steps
        if isinstance(step.source, Copy) and step.dram_bytes and (step.source.read_bytes or not adds)
    ]
    moved = sum(step.dram_bytes for step, _ in copies)
    if moved > work.bytes / 20:
        _, largest = max(copies, key=lambda pair: pair[0].dram_bytes)
        facts = {"operation": largest.operation, "bytes": moved, "least": work.bytes, "fills": not largest.read_bytes}
        yield Change("wrapper-copy", largest.line, facts, saves_us=sum(_time(step) for step, _ in copies))


def _passes(estimate: Estimate) -> Iterator[Change]:
    work = estimate.work
    passes = [step for step in estimate.prediction.steps if step.traffic and step.dram_bytes > work.bytes / 10]
    moved, launches = sum(map(_touched_bytes, passes)), sum(step.times for step in passes)
    if launches > 1 and moved > 1.25 * work.bytes:
        costs, share = calibration(), work.bytes / moved
        if estimate.speed.bound == "memory":  # a pass that something else holds back gains little from moving less
            saved = sum(_time(step) - step.time_us(costs, scaling(share, limits=("dram", "l2"))) for step in passes)
        else:  # fusing saves the traffic, and none of the arithmetic
            saved = (1 - share) * sum(step.times * step.limits(costs)["dram"] for step in passes)
        culprit = max(passes[passes[0].times == 1 :], key=_touched_bytes)
        facts = {"launches": launches, "bytes": moved, "least": work.bytes}
        yield Change("extra-passes", culprit.source.line, facts, saves_us=saved)


def _touched_bytes(step: Step) -> float:
    """The DRAM bytes of a step if it never reread the same data."""
    assert step.traffic
    moved: dict[tuple[str, bool, int], float] = defaultdict(float)
    for flow in step.traffic.flows:
        moved[flow.access.array, flow.access.kind == "load", flow.access.array_bytes] += flow.dram_bytes
    return step.times * sum(min(count, size) for (*_, size), count in moved.items())


def _launches(estimate: Estimate) -> Iterator[Change]:
    prediction, sms = estimate.prediction, estimate.gpu.sms
    by_line: Counter[int | None] = Counter()
    idle = 0.0
    for step in prediction.steps:
        if step.traffic:
            by_line[step.source.line] += step.times
            # Launches that each leave most of the GPU idle would run side by side as one.
            idle += _time(step) * max(1 - step.traffic.kernel.blocks / sms, 0) if step.times > _MANY_LAUNCHES else 0
    if by_line.total() > _MANY_LAUNCHES:
        overhead = sum(prediction.limits.get(limit, 0) for limit in ("launches", "host"))
        if chunks := estimate.work.link == "pcie":  # a few chunks' launches hide behind the copies
            overhead = min(overhead, prediction.time_us) if overhead > prediction.time_us / 2 else 0
        facts = {"launches": by_line.total(), "chunks": chunks}
        yield Change("many-launches", by_line.most_common(1)[0][0], facts, saves_us=max(overhead, idle))
