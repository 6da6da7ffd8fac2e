"""The simulated GPU of a script: estimates each launch, and runs it whole, in part or from an earlier result."""

import contextlib
import math
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from triton.errors import TritonError

from interviewer.engines.python_file import Fault, Stop, current_line, shorten
from interviewer.languages.triton import frontend
from interviewer.languages.triton.host import torch_cuda
from interviewer.languages.triton.host.device import among, loop_limit, value_of
from interviewer.languages.triton.host.h100 import H100, check_grid
from interviewer.languages.triton.interpreter.flow import READS, WRITES
from interviewer.languages.triton.interpreter.machine import LaunchState, TooHeavy
from interviewer.languages.triton.interpreter.memory import Allocation, Memory, View
from interviewer.languages.triton.interpreter.reloads import Reloads
from interviewer.languages.triton.interpreter.scheduling import run_programs
from interviewer.languages.triton.scripts import ScriptRequest
from interviewer.languages.triton.scripts.budget import Budget, Skip, current_site
from interviewer.languages.triton.scripts.notes import Notes
from interviewer.languages.triton.scripts.operators import Operators
from interviewer.languages.triton.scripts.repeats import Repeats
from interviewer.languages.triton.scripts.stopwatch import Arguments, Grid, Stopwatch
from interviewer.results import Finding
from interviewer.speed.launches import StepTime, Tally

Trial = Callable[[frontend.Kernel, Grid, Arguments], None]

_LAUNCH_COST = 1_000_000
_SAMPLE_WORK = 300_000_000
_REPLAYED_FROM_WORK = 10_000_000
_MOST_GAP_ELEMENTS = 1 << 26


class ScriptDevice:
    def __init__(self, request: ScriptRequest) -> None:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
        np.seterr(all="ignore")
        self.memory, self.budget, self.notes, self.tally = Memory(), Budget(request.needed), Notes(), Tally()
        gpu, estimates = request.invocation.gpu, request.estimates
        self.stopwatch = Stopwatch(self.memory, request.source.text, gpu, Path(request.cache), estimates)
        self.operators = Operators(self.memory, self.budget, self.stopwatch, self.notes)
        self.warnings: list[Finding] = []
        self.launches = 0
        self.trial: Trial | None = None
        """Takes the launches that an autotuner tries."""
        self.after_launch: Callable[[], None] | None = None
        """Called once, after the next launch."""
        self.tuning = frontend.Tuning()
        self._repeats = Repeats()
        self._costs: dict[Any, float] = {}
        """The work that each kind of launch took, which is infinite for one that was only sampled."""
        frontend.install(self._launch, self.tuning, contextlib.nullcontext)
        frontend.Kernel.usage = lambda kernel: self.stopwatch.usage(kernel)
        torch_cuda.pretend_cuda(self.operators.host)

    def allocations(self, arguments: Arguments) -> list[Allocation | None]:
        """By argument. Each takes the name and the view of the parameter that it is passed as."""
        found: list[Allocation | None] = []
        for name, value in arguments:
            tensor = value.base if isinstance(value, frontend.Descriptor) else value
            found.append(allocation := self.memory.of(tensor) if isinstance(tensor, torch.Tensor) else None)
            if allocation:
                if not allocation.on_gpu and tensor.numel():
                    raise Fault(Finding("cpu-tensor", line=current_line(), facts={"parameter": name}))
                allocation.name, allocation.view = name, View.of(tensor)
        return found

    def execute(self, kernel: frontend.Kernel, grid: Grid, arguments: Arguments) -> bool:
        """Returns whether every program was run, or is known from an identical launch."""
        flow, site, allocations = kernel.flow, current_site(), self.allocations(arguments)
        given = set(filter(None, allocations))
        written, read = among(allocations, flow.written), among(allocations, flow.read)
        missing = frozenset().union(*(allocation.unknown for allocation in (given if read is None else read)))
        signature = (kernel, grid, *map(_described, arguments))
        cost, allowance = self._costs.get(signature, 0), self.budget.allowance(site)
        key = None
        if _REPLAYED_FROM_WORK < cost < math.inf and not missing and written is not None and read is not None:
            key = Repeats.key(signature, allocations, read)
        for allocation in given:
            allocation.writers = None
        if self._repeats.replay(key, allocations):
            self.notes.add("launches-replayed")
            self._settle(given, frozenset(), whole=True)
            return True
        state = LaunchState(flow, grid, self.memory, written, loop_limit(allocations, grid), 0)
        whole = False
        if not cost or (cost <= allowance) or (cost == math.inf and site in self.budget.needed and allowance):
            state.work_left = before = max(2 * allowance, _SAMPLE_WORK)
            state.reloads = Reloads(self.warnings, read)
            whole = self._run(state, arguments, allocations, allowance)
            self._costs[signature] = before - state.work_left if whole else math.inf
            self.budget.spend(site, before - state.work_left + _LAUNCH_COST)
        missing = missing.union(*(allocation.unknown for allocation in _touched(state, READS)))
        if whole:
            if key:
                self._repeats.keep(key, allocations)
            self._settle(_touched(state, WRITES) | ((written or set()) if missing else set()), missing, whole=True)
        else:
            reachable = self._pointed_to(given) | _touched(state, WRITES) if written is None else written
            # A launch that stopped for lack of its inputs' values is not itself too heavy.
            skips = (
                self.budget.skip(site, kernel.name, is_launch=True)
                if not missing or site not in self.budget.needed
                else frozenset()
            )
            self._settle(reachable, missing | skips, whole=False)
        return whole

    def _launch(self, kernel: frontend.Kernel, grid: Grid, arguments: Arguments) -> None:
        with torch_cuda.unobserved():
            try:
                check_grid(grid, current_line())
                if not self.trial:
                    self._counted_launch(kernel, grid, arguments)
                elif min(grid) > 0:
                    self.trial(kernel, grid, arguments)
            except Stop as stop:
                if isinstance(stop, Fault):
                    stop.finding = _explained(stop.finding, kernel.name)
                self.operators.stopped = self.operators.stopped or stop
                raise

    def _counted_launch(self, kernel: frontend.Kernel, grid: Grid, arguments: Arguments) -> None:
        line, allocations = current_line(), self.allocations(arguments)
        for allocation in among(allocations, kernel.flow.written) or ():
            facts = {"tensor": allocation.name, "kernel": kernel.name, "programs": math.prod(grid)}
            self.operators.undefined.last_launch[allocation] = Finding("left-unwritten", line=line, facts=facts)
        if min(grid) <= 0:
            return
        self.launches += 1
        if kernel.prints and self.stopwatch.estimates:
            self.notes.add("kernel-prints", kernel=kernel.name)
        time, whole = None, True
        try:
            time = self._estimate(kernel, grid, arguments)
            whole = self.execute(kernel, grid, arguments)
        finally:
            self.tally.add(kernel.name, line, time, sampled=not whole)
        self.stopwatch.launch(time)
        if finish := self.after_launch:
            self.after_launch = None
            finish()

    def _estimate(self, kernel: frontend.Kernel, grid: Grid, arguments: Arguments) -> StepTime | None:
        try:
            time, reason = self.stopwatch.time_of(kernel, grid, arguments), ""
        except Fault:
            if self.stopwatch.gpu.capability == 10 * H100.major + H100.minor:
                raise
            time, reason = None, "PassManager::run failed"
        except (TritonError, RuntimeError) as error:  # the verdict is for an H100, and this GPU may lack more
            time, reason = None, shorten(str(error))
        if time is None and self.stopwatch.estimates:
            self.notes.add("launch-not-estimated", kernel=kernel.name, gpu=self.stopwatch.gpu.name, reason=reason)
        return time

    def _run(
        self, state: LaunchState, arguments: Arguments, allocations: Sequence[Allocation | None], allowance: int
    ) -> bool:
        types = state.flow.kernel.regions[0][0].types
        values = [value_of(self.memory, value, type) for (_, value), type in zip(arguments, types, strict=True)]
        try:
            with _bounded_by_views(arguments, allocations):
                return run_programs(state, values, allowance)
        except TooHeavy:
            return False

    def _pointed_to(self, given: set[Allocation]) -> set[Allocation]:
        """For a kernel that loads its pointers from tables."""
        tables = (table.cells(8) for table in given if table.view and table.view.itemsize == 8 and not table.unknown)
        found = (self.memory.at(address) for table in tables for address in table[:4096].tolist())
        return set(filter(None, found))

    def _settle(self, written: set[Allocation], skips: frozenset[Skip], whole: bool) -> None:
        """Notes which of a launch's outputs hold their real values."""
        for allocation in written:
            if allocation.unknown and whole and allocation.writers is not None and allocation.writers.all():
                allocation.unknown = frozenset()
            allocation.unknown |= skips
            allocation.writers = None
            if allocation.unknown:
                allocation.undefined = None


def _touched(state: LaunchState, names: frozenset[str]) -> set[Allocation]:
    return {allocation for op, allocations in state.touched.items() if op.name in names for allocation in allocations}


def _described(argument: tuple[str, Any]) -> Any:
    value = argument[1]
    if isinstance(value, frontend.Descriptor):
        return View.of(value.base), *value.shape, *value.strides, value.nan_padding
    return View.of(value) if isinstance(value, torch.Tensor) else value


@contextlib.contextmanager
def _bounded_by_views(arguments: Arguments, allocations: Sequence[Allocation | None]) -> Iterator[None]:
    """Forbids what lies between a view's elements. Beyond them is allowed: `cache[0]` may be a base pointer."""
    views: dict[Allocation, list[View]] = defaultdict(list)
    for (_, value), allocation in zip(arguments, allocations, strict=True):
        if allocation:
            views[allocation].append(View.of(value.base if isinstance(value, frontend.Descriptor) else value))
    for allocation, passed in views.items():
        allocation.gaps = _gaps(allocation, passed)
    try:
        yield
    finally:
        for allocation in views:
            allocation.gaps = None


def _gaps(allocation: Allocation, views: list[View]) -> np.ndarray | None:
    itemsize = views[-1].itemsize
    spans = [
        (view, 1 + sum((size - 1) * stride for size, stride in zip(view.shape, view.strides, strict=True)))
        for view in views
        if all(view.shape)
    ]
    sparse = [
        (view, span)
        for view, span in spans
        if span > math.prod(size for size, stride in zip(view.shape, view.strides, strict=True) if stride)
    ]
    if (
        not sparse
        or allocation.size > _MOST_GAP_ELEMENTS * itemsize
        or any(view.itemsize != itemsize for view in views)
    ):
        return None
    gaps = np.zeros(allocation.size // itemsize, bool)
    for view, span in sparse:
        gaps[view.offset : view.offset + span] = True
    for view, _ in spans:
        view.over(gaps, itemsize)[...] = False
    return gaps


def _explained(finding: Finding, kernel: str) -> Finding:
    facts = {**finding.facts, "kernel": kernel, "launch_line": current_line()}
    axes = zip(facts.get("shape", ()), facts.get("strides", ()), strict=False)
    is_expanded = finding.kind == "outside-tensor" and any(size > 1 and not stride for size, stride in axes)
    return replace(finding, kind="expanded-tensor" if is_expanded else finding.kind, facts=facts)
