"""Spot-checks calls that are too large to check in full, for bugs that smaller calls cannot show.

A few blocks of each launch run first. A fault seen there is reported only if a run of every block confirms it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from interviewer.engines.calls import Array, Call, Survey
from interviewer.languages.cuda.build.building import CpuProgram
from interviewer.languages.cuda.engine.findings import findings_in
from interviewer.languages.cuda.engine.process import EVERY_BLOCK, FEW_BLOCKS, CallTrace, Options, attempt, item_bytes
from interviewer.results import Finding, Refusal, errors_in, kinds

_SPOT_CHECK = Options(
    counted_blocks=0, survey=FEW_BLOCKS, steps_per_block=400_000, steps_per_element=0, steps_per_call=5_000_000
)
_WHOLE = Options(counted_blocks=0, survey=EVERY_BLOCK)
_LEAST_SCRATCH_BYTES = 1024

Sign = tuple[str, int | None]
"""A kind of event in a call, with its line or site. One that no smaller call had makes the call doubtful."""


def survey(program: CpuProgram, passed: Sequence[Call], large: Sequence[Call]) -> Iterator[Survey]:
    """One for each of the `large` calls, which come smallest first, until one has a fault."""
    calls = dict(enumerate([*passed, *large]))
    traces = attempt(program, calls, _SPOT_CHECK).traces
    seen: set[Sign] = set()
    seen_faults: set[Sign] = set()
    for index, call in calls.items():
        trace = traces.get(index, CallTrace())
        # A fault that also shows in a passing call is an artefact of skipping blocks.
        faults = {(fault.kind, fault.line) for fault in _faults(program, call, trace)} - seen_faults
        signs = set(_signs(trace)) - seen
        seen, seen_faults = seen | signs, seen_faults | faults
        if index < len(passed):
            continue
        whole = attempt(program, {index: call}, _WHOLE).traces.get(index, CallTrace()) if faults else CallTrace()
        proven = tuple(_faults(program, call, whole))
        yield Survey(proven, bool(faults or signs))
        if proven:
            return


def _faults(program: CpuProgram, call: Call, trace: CallTrace) -> list[Finding]:
    try:
        found = list(findings_in(trace, program, call))
    except Refusal as refusal:
        if refusal.kind == "cuda-unsupported":  # code that only large sizes reach must not pass unseen
            raise
        return []
    left_out = list(_left_out(call, trace))
    refused = [finding for finding in found if kinds.has(finding.kind, "refused-call")]
    needed = left_out or trace.of_kind("exit", "assertion", "uncaught")
    errors = [finding for finding in errors_in(found) if finding.kind != "endless"]
    return [*(replace(finding, severity="error") for finding in refused if needed), *errors, *left_out]


def _left_out(call: Call, trace: CallTrace) -> Iterator[Finding]:
    """Finds an output that is only partly written, or a sole input that is only partly read."""
    if not trace.returned or trace.of_kind("cut"):
        return
    arrays = {name: argument for name, argument in call.arguments.items() if isinstance(argument, Array)}
    has_one_input = sum(argument.role != "output" for argument in arrays.values()) == 1
    for name, array in sorted(arrays.items(), key=lambda item: item[1].role != "output"):
        stores = array.role == "output"
        reaches = [reach for reach in trace.of_kind("reach") if (reach["array"], reach["stores"]) == (name, stores)]
        reached = sum(reach["most"] for reach in reaches) // item_bytes(array)
        if reached < array.size and (stores or has_one_input):
            line = max(reaches, key=lambda reach: reach["most"])["line"] if reaches else None
            facts = {"array": name, "stores": stores, "reached": reached, "elements": array.size}
            yield Finding("left-out", line=line or None, facts=facts)
            return


def _signs(trace: CallTrace) -> Iterator[Sign]:
    yield from (
        (record["record"], record["line"]) for record in trace.of_kind(*kinds.having("refused-call"), "host-reads")
    )
    for (kind, line), count in Counter(
        (record["kind"], record["line"]) for record in trace.of_kind("operation")
    ).items():
        yield from [(kind, line), (f"{kind} again", line)][:count]
    yield from (("site", site) for record in trace.of_kind("sites") for site in record["sites"])
    # Looks for partial results of which the next launch reads only some.
    stored: dict[int, int] = {}
    for reach in () if trace.of_kind("cut") else trace.of_kind("reach"):
        if reach["stores"]:
            stored[reach["start"]] = reach["likely"]
        elif stored.pop(reach["start"], 0) > max(1.1 * reach["most"], _LEAST_SCRATCH_BYTES):
            yield "drops", reach["line"]
