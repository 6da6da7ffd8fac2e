"""A reference file as a `Standard`. Unlike an interview, it lets torch or the host do part of the work."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

import torch

from interviewer.checking.problem import Problem
from interviewer.checking.reference.messages import Example, Result
from interviewer.checking.schema import Case
from interviewer.checking.trials import Trial, judge
from interviewer.diagnosis.evidence import Evidence
from interviewer.engines.calls import Array, Call, Report, Survey
from interviewer.gpu.program import Program
from interviewer.grading import large, rules
from interviewer.grading.check import Runner, graded
from interviewer.grading.own import ceiling, timed
from interviewer.grading.own.problems import Problems, case_name
from interviewer.grading.own.shrinking import shrunk
from interviewer.grading.speed import scoring, timing_shape
from interviewer.languages import Language
from interviewer.results import Finding, Grade, Refusal, Speed, errors_in, kinds
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle
from interviewer.speed.estimate import estimate
from interviewer.speed.model.gpus import GPUS


class ReferenceStandard:
    def __init__(self, language: Language, problems: Problems, cases: Sequence[Problem], seed: int) -> None:
        self.language, self._backend = language, language.backend
        self._problems, self._cases, self._seed = problems, cases, seed
        self._reference, self._plan = problems.reference, problems.plan
        self._outlined: dict[bool, list[Example]] = {}
        self._outlining = threading.Lock()

    def inspect(self, source: Bundle, gpu: str | None) -> timing_shape.Inspection:
        def watch() -> Sequence[Finding]:
            return self._backend.watch(source, self._large_calls(last_only=True)).findings

        return timing_shape.inspected(watch, partial(self._estimate, source), gpu)

    def check(self, source: Bundle, run: Runner | None = None) -> tuple[Grade, list[Trial]]:
        report = (run or self._backend.run)(source, [case.call for case in self._cases])
        stopped = (origin for run in report.runs if not run.outputs for origin in run.provenance)
        for origin in (*stopped, *(() if report.runs else report.provenance)):
            raise Refusal("cuda-unsupported", feature=f"`{origin.facts['operation']}`", line=origin.line)
        trials = self.judged(self._cases, report)
        errors = [*errors_in(report.findings), *(error for trial in trials for error in trial.errors)]
        errors += _without_kernels(trials) if report.sees_launches else []
        grade = graded(self._reference.source.name, self._seed, report, trials, errors)
        return replace(grade, findings=(*grade.findings, *(() if errors else _outside_kernels(report)))), trials

    def evidence(self, source: Bundle, trials: Sequence[Trial], on_cpu: bool) -> Evidence:
        def run(problems: Sequence[Problem]) -> list[Trial]:
            return self.judged(problems, self._backend.run(source, [problem.call for problem in problems]))

        evidence = Evidence(source, tuple(trials), self.language.comment)
        if on_cpu and not kinds.has(evidence.symptom.kind, "ends-run", "our-limit"):
            with suppress(Refusal):
                smallest = shrunk(evidence.failing, self._problems, self._seed, run)
                added = [smallest] * all(smallest is not trial for trial in trials)
                return replace(evidence, trials=(*trials, *added), smallest=smallest.problem)
        return evidence

    def confirm(self, grade: Grade, source: Bundle, trials: Sequence[Trial]) -> Grade:
        def run_whole(case: Case) -> list[Trial]:
            whole = [*map(self._problems.problem, self._reference.at_sizes([case.make], self._seed))]
            return judge(whole, self._backend.run(source, [problem.call for problem in whole]))

        between, timing = self._plan.large, self._plan.timing
        cases = [Case(name=case_name(between), make=between)] if between else []
        cases.append(Case(name=case_name(timing, remark="timing"), make=timing))
        surveys = self._backend.survey(source, large.known_calls(trials), self._large_calls())
        return large.surveyed(grade, cases, map(self._without_unread, surveys), run_whole)

    def notes(self, source: Bundle) -> list[Finding]:
        return []

    def judged(self, problems: Sequence[Problem], report: Report) -> list[Trial]:
        return judge(problems, report)

    def timed_beside(self, source: Bundle, capability: int) -> Program | Finding:
        """The file runs beside itself where torch may rightly differ from it: in a workspace, or at a tie."""
        first = self._cases[0]
        if all(expected.dtype.is_floating_point for expected in first.expected.values()) and not first.scratch:
            return Program(Bundle("reference.py", timed.as_python(self._job(), "solve")))
        return self._backend.build_for_gpu(source, capability)

    @contextmanager
    def formulas(self) -> Iterator[tuple[str, dict]]:
        with scratch_folder() as folder:
            (folder / "formulas.py").write_text(timed.as_python(self._job(), "make", "work", "baseline"), "utf-8")
            yield str(folder / "formulas.py"), {}

    def rated(self, measured: Speed) -> Speed:
        return ceiling.rated(measured, self._timing(), self._reference.operand_dtype)

    def _without_unread(self, survey: Survey) -> Survey:
        """An input may be left partly unread, if the reference too reads only part of its inputs."""
        unread = [fault for fault in survey.faults if fault.kind == "left-out" and not fault.facts["stores"]]
        if not unread or _reads_everything(self._timing()):
            return survey
        return replace(survey, faults=tuple(fault for fault in survey.faults if fault not in unread))

    def _job(self) -> timed.Job:
        timing = self._timing()
        work = ceiling.work_of(timing, self._reference.operand_dtype)
        return timed.Job(self._reference.source, self._problems.wiring, timing.results, work)

    def _estimate(self, source: Bundle, gpu: str) -> timing_shape.Inspection:
        timing, rounds_to = self._timing(), self._reference.operand_dtype
        sample = self._backend.sample(source, self._problems.call_without_data(timing), GPUS[gpu])
        if findings := scoring.obstacles(sample, GPUS[gpu]):
            return findings
        own = estimate(sample, ceiling.work_of(timing, rounds_to), GPUS[gpu], self.language.tiled)
        return replace(own, speed=replace(ceiling.rated(own.speed, timing, rounds_to), shape=timing.shape.sizes))

    def _timing(self) -> Example:
        if not (outlines := self._outlines(with_results=True)):
            raise Refusal("reference-too-slow", file=self._reference.source.name)
        return outlines[-1]

    def _large_calls(self, last_only: bool = False) -> Iterator[Call]:
        """Lazy, since a back end may not use them."""
        wiring = self._problems.wiring
        with_results = any(name in wiring.slots for name in wiring.results)
        with suppress(Refusal):  # the cases have shown that the reference works
            yield from map(self._problems.call_without_data, self._outlines(with_results)[-1 if last_only else 0 :])

    def _outlines(self, with_results: bool) -> list[Example]:
        """The large sizes and the timing shape, or neither."""
        with self._outlining:
            if with_results not in self._outlined:
                shapes = [sizes for sizes in (self._plan.large, self._plan.timing) if sizes]
                found = self._reference.outlines(shapes, with_results)
                self._outlined[with_results] = found if len(found) == len(shapes) else []
            return self._outlined[with_results]


def _reads_everything(example: Example) -> bool:
    tensors: list[Array | Result] = [*example.inputs.arrays.values(), *example.results.values()]
    whole = sum(math.prod(tensor.shape) * getattr(torch, tensor.dtype).itemsize for tensor in tensors)
    return example.work is not None and example.work.bytes >= whole


def _without_kernels(trials: Sequence[Trial]) -> list[Finding]:
    """A file whose kernels contribute to no result of any case has nothing to grade."""
    runs = [trial.run for trial in trials if trial.run and trial.run.outputs]
    idle = [[origin for origin in run.provenance if origin.kind == "no-kernel"] for run in runs]
    if runs and all(len(origins) == len(run.outputs) for origins, run in zip(idle, runs, strict=True)):
        return idle[0][:1]
    return rules.never_launches(trials)


def _outside_kernels(report: Report) -> list[Finding]:
    origins = (origin for run in report.runs for origin in (*run.provenance, *run.doubts))
    computing = (
        origin for origin in origins if origin.kind.endswith("-computes") and not origin.facts.get("only_moves")
    )
    return [
        Finding("outside-kernels", "warning", origin.line, {"operation": origin.facts.get("operation", "")})
        for origin in list(computing)[:1]
    ]
