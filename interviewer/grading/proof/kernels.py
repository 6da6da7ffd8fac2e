"""Checks a task's kernels by grading them: solutions must pass, and the starter and every seeded bug must fail."""

import random
from collections.abc import Container, Sequence
from functools import cached_property
from pathlib import Path

from interviewer import grading, words
from interviewer.bank.lint import Faults
from interviewer.bank.reading import fault
from interviewer.bank.task import Task
from interviewer.checking.problem import Problem
from interviewer.grading import DeviceChoice
from interviewer.grading.cases import problems
from interviewer.grading.check import check
from interviewer.results import Finding, Grade, Refusal, Source, Text

Place = tuple[Path, str | None]
"""The file, and perhaps the field, that a kernel comes from."""

_UNPROVEN = ("too-heavy", "gpu-cannot-run")
_SMALL = 100_000
"""A case is small if its arguments have fewer elements than this in total."""


class KernelChecker:
    """Grades many files on the same random data for a task's cases."""

    def __init__(self, task: Task) -> None:
        self.task, self.seed = task, random.randrange(1 << 31)

    @cached_property
    def cases(self) -> list[Problem]:
        return problems(self.task, self.seed)

    def passes_whole_grade(self, source: Source, place: Place, device: DeviceChoice, portable: bool = True) -> Faults:
        grade = grading.grade(self.task, source, device=device, speed=False)
        yield from _unless_clean_pass(grade, place, _UNPROVEN if portable else ("too-heavy",))

    def passes(self, source: Source, place: Place) -> Faults:
        yield from _unless_clean_pass(
            check(self.task, self.task.language.backend.bundle(source), self.seed, cases=self.cases)[0], place
        )

    def fails(self, source: Source, place: Place, verdicts: Sequence[str] = ("fail",)) -> Faults:
        """Most bugs show in the small cases, which cost little."""
        small = [problem for problem in self.cases if problem.size < _SMALL]
        for cases in filter(None, (small, self.cases)):
            grade, _ = check(self.task, self.task.language.backend.bundle(source), self.seed, cases=cases)
            if grade.verdict != "pass":
                break
        if grade.verdict not in verdicts:
            yield _summary(grade, place)


def _unless_clean_pass(grade: Grade, place: Place, unproven: Container[str] = _UNPROVEN) -> Faults:
    if any(finding.severity == "error" or finding.kind in unproven for finding in grade.findings):
        yield _summary(grade, place)


def _summary(grade: Grade, place: Place) -> Refusal:
    found = [_described(finding) for finding in grade.findings if finding.severity != "note"]
    return fault(*place, "verdict", verdict=grade.verdict, seed=grade.seed, found=found[:2])


def _described(finding: Finding) -> Text:
    return words.both(
        lambda lang: words.say(
            "bank.finding", lang, line=finding.line, case=finding.case, said=words.message(finding, lang)
        )
    )
