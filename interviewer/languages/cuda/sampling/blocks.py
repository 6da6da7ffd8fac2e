"""Runs a few blocks of each launch at a shape too large to run whole, for an estimate of speed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from interviewer.engines.calls import Array, Call
from interviewer.languages.cuda.build.building import CpuProgram, build
from interviewer.languages.cuda.build.compiling import BuildFailed
from interviewer.languages.cuda.engine import counters, timeline
from interviewer.languages.cuda.engine.findings import allocation_name, findings_in
from interviewer.languages.cuda.engine.process import LIMITS, CallTrace, Options, Record, execute
from interviewer.results import Finding, Span
from interviewer.sandbox.confinement import ending_finding
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle

REQUEST = np.dtype(
    [
        *(("block", "u8"), ("launch", "u4"), ("site", "u4"), ("line", "u4"), ("lanes", "u4"), ("warp", "u4")),
        *(("kind", "u1"), ("shared", "?"), ("size", "u2"), ("addresses", "u8", 32)),
    ]
)
"""One warp-wide access or barrier: `TraceEntry` in runtime/counting/sampling.cpp. An idle lane's address is 0."""
LOAD, STORE, ATOMIC, BARRIER = range(4)
MOST_OPERATIONS = 4096
"""As `kTimelineLength` in runtime/api/streams.cpp."""

OPTIONS = Options(
    counted_blocks=8,
    counted_steps=3_000_000,
    sample_only=True,
    steps_per_block=150_000_000,
    steps_per_call=2_000_000_000,
)


@dataclass(frozen=True)
class SiteCounts:
    """One place in the code, summed over the blocks that were counted."""

    site: int
    line: int
    counts: dict[str, int]
    """By `counters.COLUMNS`. A step is one entry into the code that starts here."""
    work: dict[str, int]
    """What one step does, unoptimised: `float`, `double`, `special`, `division`, `barrier`, `shuffle`, `mma`."""
    copies: str = ""
    """As for `assembly.Site`."""


@dataclass(frozen=True)
class Operation:
    kind: str
    """`kernel`, `to-device`, `to-host`, `copy`, `memset` or `free`."""
    line: int
    stream: int
    after: tuple[int, ...]
    """The earlier operations that it waits for, at most one of each stream."""
    bytes: int = 0
    pageable: bool = False
    kernel: str = ""
    grid: tuple[int, ...] = ()
    block: tuple[int, ...] = ()
    shared_bytes: int = 0
    counted_blocks: int = 0
    """0 for a launch that was not sampled, since many like it were."""
    base: int = 0
    """The linear index of the block whose requests are traced at length."""
    cut: bool = False
    """The base block was abandoned for its length."""
    stopped: bool = False
    """The base block could not finish without the others."""
    sites: tuple[SiteCounts, ...] = ()
    requests: np.ndarray = field(default_factory=lambda: np.empty(0, REQUEST))


@dataclass(frozen=True)
class Allocation:
    name: str
    address: int
    bytes: int
    line: int = 0
    """Where the call allocated it; 0 for an argument, or what was there before."""
    freed_by: str = ""
    """The function with which the call freed it."""


@dataclass(frozen=True)
class RawSample:
    """What the runtime recorded. sampler.py turns it into the speed model's `Sample`."""

    operations: tuple[Operation, ...] = ()
    """The first `MOST_OPERATIONS`."""
    arrays: tuple[Allocation, ...] = ()
    timeline: tuple[Span, ...] = ()
    failure: Finding | None = None
    """Why `solve` did not get to its end, or a launch that the GPU would refuse."""


def sample(source: Bundle, call: Call) -> RawSample:
    """An array's data may be short: empty for zeros, or a multiple of 64 KB that is repeated."""
    with scratch_folder() as folder:
        try:
            program = build(source, folder)
        except BuildFailed as failure:
            return RawSample(failure=failure.finding)
        execution = execute(program, {0: call}, OPTIONS)
        trace = execution.traces.get(0, execution.before_calls)
        traced = program.folder / "trace"
        requests = np.fromfile(traced, REQUEST) if traced.exists() else np.empty(0, REQUEST)
    earlier = execution.before_calls.of_kind("allocation")
    allocations = earlier + trace.of_kind("allocation")
    arguments = (name for name, argument in call.arguments.items() if isinstance(argument, Array))
    names = (
        allocation_name(program.code, record["line"]) if record["line"] else next(arguments, "")
        for record in allocations
    )
    freed = {record["address"]: record["function"] for record in trace.of_kind("release")}
    arrays = (
        Allocation(name, record["address"], record["bytes"], record["line"] * (at >= len(earlier)))
        for at, (name, record) in enumerate(zip(names, allocations, strict=True))
    )
    return RawSample(
        tuple(operations_in(program, trace, requests)),
        tuple(replace(array, freed_by=freed.get(array.address, "")) for array in arrays),
        timeline.spans(trace.of_kind("operation")),
        _failure(program, call, trace),
    )


def _failure(program: CpuProgram, call: Call, trace: CallTrace) -> Finding | None:
    if trace.ending:
        return ending_finding(trace.ending, LIMITS)
    fatal = [
        record
        for record in trace.records
        if record.get("fatal") or (record["record"] == "launch-failed" and record["value"])
    ]
    return next(findings_in(CallTrace(fatal), program, call), None)


def operations_in(program: CpuProgram, trace: CallTrace, requests: np.ndarray) -> Iterator[Operation]:
    sampled: Record = {}
    for record in trace.of_kind("counters", "sample", "operation"):
        if record["record"] != "operation":
            sampled |= record
            continue
        known: Record = {
            name: record[name] for name in ("bytes", "pageable", "kernel", "shared_bytes") if name in record
        }
        shape: Record = {"grid": tuple(record.get("grid_dim", ())), "block": tuple(record.get("block_dim", ()))}
        operation = Operation(record["kind"], record["line"], record["stream"], tuple(record["after"]), **known | shape)
        if "table" in sampled:
            rows = ((number, program.sites[number], counts) for number, counts in counters.site_counts(sampled))
            operation = replace(
                operation,
                **{name: sampled[name] for name in ("counted_blocks", "base", "cut", "stopped")},
                sites=tuple(
                    SiteCounts(number, site.line, counts, dict(site.work), site.copies) for number, site, counts in rows
                ),
                requests=requests[requests["launch"] == sampled["launch"]],
            )
        sampled = {}
        yield operation
