"""Estimates a running program's launches and copies, from the samples that its runtime takes."""

import math
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from interviewer.engines.calls import KernelTime
from interviewer.languages.cuda.build.building import CpuProgram
from interviewer.languages.cuda.engine.process import CallTrace, records_in
from interviewer.languages.cuda.sampling import blocks, machine_code, sampler, steps
from interviewer.sources.bundle import Bundle
from interviewer.speed.launches import StepTime, Tally, overhead_us, step_time
from interviewer.speed.model.gpus import GpuSpec
from interviewer.speed.sampling import cubins
from interviewer.speed.sampling.samples import Copy, Kernel

_PAGEABLE_GB_PER_S = 12
"""The driver stages pageable memory through a pinned buffer, at the speed of one core's copy, which varies by host."""
_PINNED = "pinned "
_FLOATS = frozenset({"float", "double", "half", "__half", "float4", "__nv_bfloat16"})


class Estimator:
    def __init__(
        self, program: CpuProgram, source: Bundle, gpu: GpuSpec, compiling: Future[cubins.Compiled | None]
    ) -> None:
        self.program, self.source, self.gpu, self._compiling = program, source, gpu, compiling
        self.samples: dict[int, Kernel | None] = {}
        self.times: dict[int, StepTime | None] = {}
        self.printing: dict[str, int] = {}
        """The kernels whose sampled blocks print, with the lines of their launches."""
        self._answers: dict[str, float] = {}

    def answer(self, question: str) -> float:
        """In microseconds, or NaN."""
        match question.split():
            case ["sample", number]:
                time = self._keep(int(number), self._sampled())
            case ["scale", number, like, count]:
                kernel = self.samples[int(like)]
                time = self._keep(int(number), kernel and replace(kernel, blocks=int(count)))
            case [kind, size, "pageable"]:
                time = max(self.answer(f"{kind} {size}"), int(size) / _PAGEABLE_GB_PER_S / 1e3)
            case [kind, size]:
                name, reads, link = sampler.COPIES[kind]
                time = step_time(Copy(name, None, reads * int(size), int(size), link=link), self.gpu).time_us
            case _:
                time = overhead_us(self.gpu)
        self._answers[question] = time
        return time

    def recall(self, question: str) -> float:
        """For a run that is only compared with the last."""
        return self._answers.get(question, math.nan)

    def kernels(self, trace: CallTrace) -> tuple[KernelTime, ...]:
        tally = Tally()
        for record, after in pairwise([*trace.of_kind("launched", "not-run"), {}]):
            if record["record"] == "launched":
                tally.add(record["kernel"], record["line"], self.times[record["sample"]], after.get("how") == "sampled")
        return tally.rows()

    @cached_property
    def _machine(self) -> machine_code.Machine:
        return machine_code.Machine(self.source, self._compiling.result())

    def _keep(self, number: int, kernel: Kernel | None) -> float:
        self.samples[number] = kernel
        time = self.times[number] = self._time(kernel) if kernel else None
        return time.time_us if time else math.nan

    def _time(self, kernel: Kernel) -> StepTime:
        """A kernel that works on pinned memory in place may be limited by the bus, in either direction."""
        pinned = {access.array for access in kernel.accesses if access.array.startswith(_PINNED)}
        moved: Counter[Any] = Counter()
        for copy in steps.over_the_bus(kernel, pinned):
            moved[copy.link] += copy.written_bytes
        parts: list[Kernel | Copy] = [kernel, *(Copy("", None, 0, size, link=link) for link, size in moved.items())]
        return max((step_time(part, self.gpu) for part in parts), key=lambda time: time.time_us)

    def _sampled(self) -> Kernel | None:
        program, traced = self.program, self.program.folder / "trace"
        trace = CallTrace(list(records_in(program.folder / "sample")))
        requests = np.fromfile(traced, blocks.REQUEST) if traced.exists() else np.empty(0, blocks.REQUEST)
        traced.unlink(missing_ok=True)
        operation = next(blocks.operations_in(program, trace, requests), None)
        if operation is None:
            return None
        if any("print" in site.work and site.counts["warp_steps"] for site in operation.sites):
            self.printing.setdefault(operation.kernel, operation.line)
        arrays = [
            blocks.Allocation(f"{_PINNED * record['pinned']}{at}", record["address"], record["bytes"])
            for at, record in enumerate(trace.of_kind("allocation"))
        ]
        has_floats = any(token.text in _FLOATS for token in program.code.tokens)
        return sampler.kernel_of(operation, arrays, self._machine, has_floats)
