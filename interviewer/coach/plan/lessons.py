"""What a candidate's past interviews hold that is worth keeping: their mistakes, their kernels, the bugs they fixed."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from interviewer import words
from interviewer.coach import concealment
from interviewer.coach.history import History
from interviewer.coach.plan.mastery import CLEAN_FIX
from interviewer.coach.records import Item, Work
from interviewer.coach.standing import Standing, standing_of
from interviewer.coach.steps import (
    DebugStep,
    KernelStep,
    OptimiseStep,
    QuestionStep,
    RungStep,
    SpokenStep,
    Step,
    WriteStep,
)
from interviewer.results import LANGS, Finding, Text, first_error, kinds

_LONGEST_LINE = 100
_RECENT_INTERVIEWS = 5


@dataclass(frozen=True)
class Mistake:
    kind: Literal["misconception", "kernel", "bug", "point"]
    key: str
    """The same for a mistake that is made again."""
    item: Item
    step: Step
    wrong: Text | None
    right: Text


def recent_and_best(history: History) -> list[Standing]:
    """Of each item, the last few interviews and the best, oldest first. A long history is too slow to read whole."""
    by_item = defaultdict(list)
    for outcome in history.outcomes():
        by_item[outcome.id, outcome.kind, outcome.bug_kinds].append(outcome)
    kept: set[tuple[int, int]] = set()
    for own in by_item.values():
        tried = [outcome for outcome in own if outcome.attempts] or own
        best = max(reversed(tried), key=lambda outcome: (outcome.passed, outcome.mark))
        kept |= {(outcome.interview, outcome.number) for outcome in (*tried[-_RECENT_INTERVIEWS:], best, own[-1])}
    records = (history.record(id) for id in sorted({id for id, _ in kept}))
    standings = (
        standing_of(record, item)
        for record in records
        for item in record.items
        if (record.interview.id, item.number) in kept
    )
    return [reached for standing in standings for reached in standing.so_far]


def mistakes(past: Sequence[Standing]) -> list[Mistake]:
    """The most often made first; of equals, something said or done wrong before something left out, then the latest."""
    told = [standing for standing in past if not standing.concealed and (standing.attempts or standing.closed)]
    last = {standing.item.id: standing for standing in told}
    made = [mistake for standing in told for mistake in {made.key: made for made in _made(standing)}.values()]
    counts = Counter(mistake.key for mistake in made)
    # A point that was missed once and has been made since is learnt.
    left_out = [mistake for standing in last.values() for mistake in _left_out(standing)]
    distinct = {mistake.key: mistake for mistake in reversed(made)}
    return [*sorted(distinct.values(), key=lambda mistake: -counts[mistake.key]), *reversed(left_out)]


def is_verified(finding: Finding) -> bool:
    """Release 1 stored neither `verified` nor `file`. There the proof is a patch with which every case passed."""
    if finding.verified or finding.file is not None:
        return finding.verified
    return not finding.likely and any(
        seen.kind == concealment.PATCH_EVIDENCE and seen.facts.get("all") for seen in finding.evidence
    )


def best_kernels(past: Sequence[Standing]) -> list[tuple[Item, KernelStep, Work]]:
    """For each task, the fastest that passed before its solution was shown. A measured one beats an estimated one."""

    def rank(work: Work) -> tuple[bool, float]:
        speed = work.grade and work.grade.speed
        return (speed.source == "measured", speed.score) if speed else (False, 0.0)

    own = [
        (standing.item, standing.step, attempt.work)
        for standing in past
        for attempt in standing.attempts
        if isinstance(standing.step, WriteStep | OptimiseStep | RungStep) and attempt.counts and attempt.work.passed
    ]
    best = {item.id: (item, step, work) for item, step, work in sorted(own, key=lambda kernel: rank(kernel[2]))}
    return [best[id] for id in sorted(best)]


def best_ladders(past: Sequence[Standing]) -> list[Standing]:
    """For each task, the last rung passed of the ladder that earned most."""
    rungs = (standing for standing in past if isinstance(standing.step, RungStep) and standing.state == "passed")
    best = {standing.item.id: standing for standing in sorted(rungs, key=lambda standing: standing.mark)}
    return [best[id] for id in sorted(best)]


def fixed_bugs(past: Sequence[Standing]) -> list[tuple[Item, DebugStep, Work]]:
    fixed = {
        (standing.item.id, *(bug.id for bug in standing.step.bugs)): (standing.item, standing.step, attempt.work)
        for standing in past
        for attempt in standing.attempts
        if isinstance(standing.step, DebugStep) and attempt.counts and attempt.work.passed
    }
    return list(fixed.values())


def _made(standing: Standing) -> Iterator[Mistake]:
    item, step = standing.item, standing.step
    beliefs = {belief.id: belief for belief in step.rubric.misconceptions} if isinstance(step, QuestionStep) else {}
    for work in (attempt.work for attempt in standing.attempts):
        for held in work.score.misconceptions if work.score else ():
            if belief := beliefs.get(held.id):
                yield Mistake("misconception", f"{item.id} {held.id}", item, step, belief.claim, belief.correction)
            # The offline reader's guess at an unforeseen error is no lesson until the candidate has agreed with it.
            elif held.correction and work.score and (held.self_marked or work.score.scorer == "endpoint"):
                said, key = Text(held.evidence, held.evidence), f"{item.id} {zlib.crc32(held.evidence.encode())}"
                yield Mistake("misconception", key, item, step, said, held.correction)
        findings = (
            work.grade.findings
            if work.grade and work.grade.verdict == "fail" and not isinstance(step, DebugStep)
            else ()
        )
        cause = first_error(findings)
        if cause and is_verified(cause) and not kinds.has(cause.kind, "no-lesson", "rejects"):
            en, zh = (words.explain(cause, lang) for lang in LANGS)
            lines = work.source.part(cause.file, cause.cell).text.split("\n")
            code = lines[cause.line - 1 : cause.line] if cause.line else []
            at = "".join(f" (`{line.strip().replace('`', '')[:_LONGEST_LINE]}`)" for line in code)
            wrong, right = Text(en.title + at, zh.title + at), Text(en.help, zh.help)
            yield Mistake("kernel", f"kernel {cause.kind}", item, step, wrong, right)
    # Until it is settled, the explanation would give the bug away.
    if isinstance(step, DebugStep) and (standing.settled or standing.answer_open) and standing.mark <= CLEAN_FIX:
        for bug in step.bugs:
            yield Mistake("bug", f"{item.id} {bug.id}", item, step, step.bug_kinds[bug.kind], bug.explanation)


def _left_out(standing: Standing) -> Iterator[Mistake]:
    """The weightiest point that the best answer lacks."""
    item, step, score = standing.item, standing.step, standing.best and standing.best.work.score
    if isinstance(step, SpokenStep) and score:
        met = {point.id for point in score.points if point.status == "met" or point.unsure} | standing.disputes.keys()
        if unmet := [point for point in step.rubric.points if point.id not in met and not point.bonus]:
            point = max(unmet, key=lambda point: point.weight)
            yield Mistake("point", f"{item.id} {point.id}", item, step, None, point.claim)
