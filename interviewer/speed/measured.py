"""A kernel's speed on the card at hand: orders the timing, checks the timed outputs, and draws up the figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from interviewer.bank.kit import Work
from interviewer.bank.schema import TaskSheet
from interviewer.bank.task import Task
from interviewer.engines import gpu
from interviewer.engines.calls import Array, Call, Launch
from interviewer.engines.jobs import gather
from interviewer.results import Finding, Resources, Speed
from interviewer.speed.occupancy import Multiprocessor, occupancy
from interviewer.speed.roofline import floors_us, speed_of

_AGREEMENT = 0.02
"""The distance from the reference kernel's output, over that output's usual norm. The cases test precision."""
_FLOOR_SHARE = 0.7
"""Of the time that the ceilings allow. A read alone outruns a copy, and a kernel may outrun cuBLAS."""


@dataclass(frozen=True)
class Entry:
    task: str
    folder: str
    sheet: TaskSheet
    call: Call
    """For the names of the arguments and results only."""
    written: tuple[str, ...]
    candidate: gpu.Program
    reference: gpu.Program
    seed: int


@dataclass(frozen=True)
class Lap:
    time_us: float
    tail_us: float
    samples: dict[str, bytes]
    """Elements of each output as float32, from places that change each round."""


@dataclass(frozen=True)
class Laps:
    of: dict[str, list[Lap]]
    """By contestant: `candidate`, `reference` and perhaps `torch`."""
    strayed: bool
    """The candidate works outside the caller's stream, so it was timed between waits for the whole device."""
    doubts: list[str]


@dataclass(frozen=True)
class Results:
    laps: Laps
    work: Work
    gb_per_s: float
    tflop_per_s: float
    tensor_tflop_per_s: float
    l2_bytes: int
    sm: Multiprocessor
    resources: tuple[Resources, ...]


def measure(
    task: Task,
    call: Call,
    candidate: gpu.Program,
    reference: gpu.Program,
    launches: Sequence[Launch],
    name: str,
    seed: int,
) -> tuple[Speed | None, list[Finding]]:
    """`call` is any of the task's, and `launches` are those that the CPU engine saw, for their block sizes."""
    written = tuple(name for name, each in call.arguments.items() if isinstance(each, Array) and each.role != "input")
    names = replace(call, arguments=dict.fromkeys(call.arguments, 0))
    entry = Entry(task.id, str(task.folder.resolve()), task.sheet, names, written, candidate, reference, seed)
    report, data = gather("interviewer.speed.contest:run", entry, replace(gpu.LIMITS, readable=(entry.folder,)))
    if "results" not in data:
        return None, list(report.findings)
    return figures(msgspec.convert(data["results"], Results), launches, name)


def figures(results: Results, launches: Sequence[Launch], name: str) -> tuple[Speed | None, list[Finding]]:
    laps, work = results.laps, results.work
    if not agrees(laps):
        return None, [Finding("wrong-when-timed")]
    times = {who: [lap.time_us for lap in each] for who, each in laps.of.items()}
    medians = {who: float(np.median(each)) for who, each in times.items()}
    time_us = medians["candidate"]
    moving, computing = floors_us(work, (results.gb_per_s, results.tensor_tflop_per_s))
    # The last writes may still be in L2 at the end, and float32 work may use the Tensor Cores.
    least = max(moving * (1 - results.l2_bytes / work.bytes), computing)
    # On a shared card the ceilings may have been measured low, and the reference then shows what is possible.
    floor = _FLOOR_SHARE * min(least, *times["reference"])
    if time_us < floor:
        return None, [
            Finding("under-the-floor", "warning", facts={"time": round(time_us, 1), "floor": round(floor, 1)})
        ]
    speed = replace(
        speed_of("measured", name, time_us, medians["reference"], work, (results.gb_per_s, results.tflop_per_s)),
        torch_us=medians.get("torch"),
        p99_us=float(np.percentile(times["candidate"], 99)),
        resources=tuple(_with_occupancy(each, launches, results.sm) for each in results.resources),
    )
    remarks = [Finding("doubtful-timing", "warning", facts={"reason": doubt}) for doubt in laps.doubts]
    return speed, remarks + [Finding("own-stream", "note")] * laps.strayed


def agrees(laps: Laps) -> bool:
    """Whether the candidate's outputs matched the reference kernel's in every round."""
    for output in laps.of["reference"][0].samples:
        got, wanted = (
            np.array([np.frombuffer(lap.samples[output], np.float32) for lap in laps.of[who]], np.float64)
            for who in ("candidate", "reference")
        )
        with np.errstate(invalid="ignore"):
            distance = np.linalg.norm(np.where(got == wanted, 0, got - wanted), axis=1).max()
        # The largest norm of any round, since a sum of zero-mean data may by chance be tiny in one.
        if not distance <= _AGREEMENT * np.linalg.norm(np.nan_to_num(wanted, posinf=0, neginf=0), axis=1).max():
            return False
    return True


def _with_occupancy(resources: Resources, launches: Sequence[Launch], sm: Multiprocessor) -> Resources:
    if resources.threads is None:  # ptxas knows nothing of the launch
        launch = next((each for each in launches if each.kernel.partition("<")[0].endswith(resources.kernel)), None)
        if launch is None:
            return resources
        shared_bytes = max(resources.shared_bytes, launch.shared_bytes)
        resources = replace(resources, threads=math.prod(launch.block), shared_bytes=shared_bytes)
    assert resources.threads
    return replace(
        resources, occupancy=occupancy(sm, resources.threads, resources.registers, resources.shared_bytes).share
    )
