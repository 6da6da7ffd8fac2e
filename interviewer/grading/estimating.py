"""Adds to a passing grade what a sample at the timing shape shows: an estimated speed, and advice."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from interviewer.bank.task import Task
from interviewer.results import REJECTING, Finding, Grade, Refusal, Source, Text
from interviewer.speed import sampled
from interviewer.speed.advice import advise
from interviewer.speed.cards import CARDS
from interviewer.speed.estimate import Estimate, estimate
from interviewer.words import both, explain, refusal, say_both


def known_card(name: str) -> str:
    key = _card_in(name)
    if key is None:
        raise Refusal("unknown-card", name=name, cards=list(CARDS))
    return key


def estimated(grade: Grade, task: Task, source: Source, gpu: str) -> Grade:
    """No estimate is only a warning, unless the file dodges the work or cannot be compiled for an H100."""
    result = attempt(task, source, gpu)
    if isinstance(result, Estimate):
        return replace(grade, speed=result.speed, findings=(*grade.findings, *advise(result, result.speed.score)))
    if result[0].severity == "error":
        return _rejected(grade, result) or replace(grade, verdict="fail", findings=(*result, *grade.findings))
    return replace(grade, findings=(*grade.findings, *result))


def advised(grade: Grade, task: Task, source: Source) -> Grade:
    """A measured speed gets its reasons from the estimate for the same card, or failing that for an H100."""
    if grade.speed is None:
        return watched(grade, task, source) if grade.verdict == "pass" else grade
    result = attempt(task, source, _card_in(grade.speed.gpu) or "h100")
    if not isinstance(result, Estimate):
        return _rejected(grade, result) or grade
    guess = result.speed
    scale = grade.speed.time_us / guess.time_us
    limits = {limit: time * scale for limit, time in guess.limits.items()}
    speed = replace(
        grade.speed, limits=limits, dram_bytes=guess.dram_bytes, reference_dram_bytes=guess.reference_dram_bytes
    )
    return replace(grade, speed=speed, findings=(*grade.findings, *advise(result, speed.score)))


def watched(grade: Grade, task: Task, source: Source) -> Grade:
    """With no speed asked for, a wrapper that hands large inputs to torch must still be rejected."""
    try:
        findings = sampled.dodges(source, sampled.timing(task).call) if task.language == "triton" else ()
    except Refusal:
        return grade
    return _rejected(grade, findings) or grade


def attempt(task: Task, source: Source, gpu: str) -> Estimate | list[Finding]:
    """Gives instead what fails or rejects the file, or a warning with the reason that there is no estimate."""
    try:
        result = estimate(task, source, gpu)
    except Refusal as error:
        return [_no_estimate(gpu, both(partial(refusal, error)))]
    except Exception as error:  # a fault of ours must not cost the candidate the verdict
        if os.environ.get("INTERVIEWER_DEBUG"):
            raise
        problem = f"{type(error).__name__}: {error}"
        return [_no_estimate(gpu, Text(problem, problem))]
    if isinstance(result, Estimate):
        return result
    if result[0].kind in REJECTING or (result[0].kind == "not-lowered" and gpu == "h100"):
        return [result[0]]
    return [_no_estimate(gpu, both(lambda lang: explain(result[0], lang).title), result[0].line)]


def _no_estimate(gpu: str, reason: Text, line: int | None = None) -> Finding:
    return Finding("no-estimate", "warning", line, {"gpu": CARDS[gpu].name, "reason": reason})


def _rejected(grade: Grade, findings: Sequence[Finding]) -> Grade | None:
    case = say_both("finding.timing-shape")
    dodges = [replace(each, case=case) for each in findings if each.kind in REJECTING]
    return replace(grade, verdict="rejected", speed=None, findings=(*dodges, *grade.findings)) if dodges else None


def _card_in(name: str) -> str | None:
    plain = re.sub(r"[\s_-]", "", name.lower())
    return next((key for key in CARDS if re.search(rf"{key.removeprefix('rtx')}(?!0)", plain)), None)
