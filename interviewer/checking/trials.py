"""Judges an engine's report case by case. A `Trial` is one case with its run and its errors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interviewer.checking.comparison import Mismatch, compare
from interviewer.checking.problem import Problem
from interviewer.engines.calls import Report, Run
from interviewer.results import CaseResult, Finding, errors_in, kinds


@dataclass(frozen=True)
class Trial:
    problem: Problem
    run: Run | None
    """Of several runs, the first that failed. None if the case was never reached."""
    errors: tuple[Finding, ...] = ()
    mismatch: Mismatch | None = None

    @property
    def failed(self) -> bool:
        return bool(self.errors)

    @property
    def passed(self) -> bool:
        """Every element was seen, and is right."""
        return not self.errors and self.run is not None and bool(self.run.outputs) and not self.skipped

    @property
    def skipped(self) -> Finding | None:
        """Why part of the work was left undone."""
        findings = self.run.findings if self.run else ()
        return next((finding for finding in findings if kinds.has(finding.kind, "skips")), None)


def judge(problems: Sequence[Problem], report: Report) -> list[Trial]:
    """One trial for each problem.

    trials = judge(problems, backend.run(source, [problem.call for problem in problems]))
    """
    trials = [Trial(problem, None) for problem in problems]
    for run in report.runs:
        earlier = trials[run.call]
        if not earlier.failed:
            later = judge_run(earlier.problem, run)
            trials[run.call] = later if later.failed or not earlier.passed or later.passed else earlier
    return trials


def judge_run(problem: Problem, run: Run) -> Trial:
    errors, mismatch = errors_in(run.findings), None
    for name, expected in problem.expected.items() if run.outputs else ():
        output = run.outputs.get(name)
        finding, found = (
            compare(name, output, expected) if output else (Finding("no-kernel", facts={"output": name}), None)
        )
        errors += (finding,) if finding else ()
        mismatch = mismatch or found
    return Trial(problem, run, tuple(replace(error, case=problem.case.name) for error in errors), mismatch)


def case_results(trials: Sequence[Trial]) -> tuple[CaseResult, ...]:
    results: dict[int, CaseResult] = {}
    for trial in trials:  # a case that runs twice is listed once
        if id(trial.problem) not in results or trial.failed:
            name = trial.problem.case.name
            otherwise = CaseResult(name, "pass" if trial.passed else "skipped")
            results[id(trial.problem)] = CaseResult(name, "fail", trial.errors[0]) if trial.failed else otherwise
    return tuple(results.values())
