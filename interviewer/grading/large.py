"""Tries a CUDA file that passes its cases at sizes too large to check as a rule: the task's, and its timing shape."""

from collections.abc import Sequence
from dataclasses import replace

from interviewer.bank.schema import Case
from interviewer.bank.task import Task
from interviewer.engines import cuda_cpu
from interviewer.grading.cases import problem
from interviewer.grading.trials import Trial, judge, run_on_cpu
from interviewer.results import REJECTING, CaseResult, Finding, Grade, Refusal, Source
from interviewer.speed import sampled
from interviewer.words import say_both

_OUR_LIMITS = frozenset({"time-out", "memory-limit", "output-limit"})


def confirm(grade: Grade, task: Task, source: Source, trials: Sequence[Trial]) -> Grade:
    """A large case runs whole only if a survey leaves doubt, and is listed only if it fails."""
    passed = [trial.problem for trial in trials if trial.passed]
    known = [each.call for each in (*passed[:1], *sorted(passed, key=lambda each: each.size)[-2:])]
    timing = Case(name=say_both("finding.timing-shape"), make=task.sheet.timing)
    cases = [*task.sheet.large_cases, timing]
    shaped = sampled.at_shapes(task, (case.make for case in cases))
    surveys = cuda_cpu.survey(source, known, [each.call for each in shaped])
    for case, survey in zip(cases, surveys, strict=False):
        errors = [replace(each, case=case.name) for each in survey.faults[:1]]
        if not errors and survey.doubtful and case is not timing:
            errors = _errors(task, source, case, grade.seed)
        if errors:
            rejections = [each for each in errors if each.kind in REJECTING]
            return replace(
                grade,
                verdict="rejected" if rejections else "fail",
                cases=(*grade.cases, CaseResult(case.name, "fail", errors[0])),
                findings=(*(rejections or errors), *grade.findings),
            )
    return grade


def _errors(task: Task, source: Source, case: Case, seed: int) -> list[Finding]:
    whole = [problem(task, case, seed)]
    try:
        (trial,) = judge(whole, run_on_cpu(task, source, whole))
    except Refusal:  # it is too heavy
        return []
    return [each for each in trial.errors if each.kind not in _OUR_LIMITS]
