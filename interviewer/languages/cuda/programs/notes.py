"""What a program's run has to say about itself: what it skipped, and what its times mean."""

from collections.abc import Iterator

from interviewer.languages.cuda.engine.process import CallTrace
from interviewer.languages.cuda.programs.estimates import Estimator
from interviewer.results import Finding


def on(trace: CallTrace, estimator: Estimator) -> Iterator[Finding]:
    gpu, launched, timed = estimator.gpu.name, trace.of_kind("launched"), trace.of_kind("elapsed")
    yield from (Finding("events-time-host", "note", record["line"]) for record in timed if record["of_host"])
    for record in [record for record in timed if not record["of_host"]][:1]:
        yield Finding("times-estimated", "note", record["line"], {"gpu": gpu, "timers": ["cudaEventElapsedTime"]})
    yield from (Finding("pageable-times-rough", "note", record["line"]) for record in timed if record["pageable"])
    yield from _clocks(trace) if launched else ()
    for record in [record for record in trace.of_kind("not-run") if record["how"] == "replayed"][:1]:
        yield Finding("launches-replayed", "note", record["line"])
    if not any(record.get("fatal") for record in trace.records):
        for record in [record for record in launched if not estimator.times[record["sample"]]][:1]:
            yield Finding(
                "launch-not-estimated", "note", record["line"], {"kernel": record["kernel"], "gpu": gpu, "reason": ""}
            )
    for kernel, line in list(estimator.printing.items())[:1]:
        yield Finding("kernel-prints", "note", line, {"kernel": kernel})
    if any(kernel and not kernel.compiled for kernel in estimator.samples.values()):
        yield Finding("uncompiled-estimate", "note")


def _clocks(trace: CallTrace) -> list[Finding]:
    """The first clock in host code that ran, and the first in a kernel."""
    lines = {record["on_device"]: record["line"] for record in reversed(trace.of_kind("clock"))}
    return [Finding("device-clock" if on_device else "host-clock", "note", line) for on_device, line in lines.items()]
