"""Where each item of an interview stands, with all that a timed interview may not yet tell taken out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from interviewer import words
from interviewer.coach import marks
from interviewer.coach.records import Attempt, Event, Item, Record
from interviewer.results import REJECTING, CellMap, Finding, Grade, Text

State = Literal["waiting", "tried", "passed", "skipped"]
Readiness = Literal["ready", "close", "not-yet"]

# A compiler or an interpreter would tell a candidate these, line and all; the others are the interview's own rules.
NEVER_CONCEALED = REJECTING | {
    "compile-error",
    "copy-is-no-fix",
    "cpu-result",
    "cpu-tensor",
    "device-function-on-host",
    "exception",
    "grid-too-large",
    "host-function-on-device",
    "kernel-called",
    "no-solve",
    "not-lowered",
    "not-a-kernel",
    "out-of-resources",
    "static-shared-too-large",
    "syntax-error",
    "triton-compile-error",
    "wrong-arguments",
    "wrong-return",
    "wrong-signature",
}
_READY, _CLOSE, _GAP = 0.8, 0.6, 0.5


@dataclass(frozen=True)
class Standing:
    item: Item
    attempts: tuple[Attempt, ...]
    events: tuple[Event, ...]
    concealed: bool
    """Whether causes and missed points are being kept back. The attempts then hold symptoms only."""
    over: bool

    def happened(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    @property
    def best(self) -> Attempt | None:
        """The attempt that gives the mark; of equals, the latest that was on time."""
        return max(self.attempts, key=lambda each: (each.counts, each.mark, not each.late, each.serial), default=None)

    @property
    def state(self) -> State:
        if any(each.work.passed and each.counts for each in self.attempts):
            return "passed"
        return "skipped" if self.happened("skip") else "tried" if self.attempts else "waiting"

    @property
    def settled(self) -> bool:
        return self.state in ("passed", "skipped")

    @property
    def closed(self) -> bool:
        """Whether further attempts earn nothing."""
        return bool(self.happened("skip") or self.happened("solution"))

    @property
    def answer_open(self) -> bool:
        """Whether a report may show the solution."""
        return self.over or self.closed

    @property
    def withholds_cause(self) -> bool:
        """Whether the last attempt shows a symptom, whose cause a hint would uncover."""
        grade = self.attempts[-1].work.grade if self.concealed and self.attempts else None
        return grade is not None and any(finding.kind == "symptom" for finding in grade.findings)

    @property
    def hints(self) -> list[Text]:
        return [Text(**event.facts["text"]) for event in self.happened("hint")]

    @property
    def disputes(self) -> dict[str, str]:
        """The candidate's reason, by point."""
        return {event.facts["point"]: event.facts["reason"] for event in self.happened("dispute")}

    @property
    def mark(self) -> float:
        return self.best.mark if self.best else 0.0

    @property
    def mark_on_time(self) -> float:
        return max((each.mark for each in self.attempts if not each.late), default=0.0)

    @property
    def mark_disputed(self) -> float:
        best, rubric = self.best, self.item.rubric
        if not (self.disputes and best and best.counts and best.work.score and rubric):
            return self.mark
        gain = marks.disputed_gain(rubric, best.work.score, self.disputes.keys())
        return best.mark + marks.after_hints(gain, best.hints)


@dataclass(frozen=True)
class Totals:
    score: float
    on_time: float
    disputed: float
    provisional: bool
    readiness: Readiness


def standings(record: Record) -> list[Standing]:
    return [standing(record, item) for item in record.items]


def standing(record: Record, item: Item) -> Standing:
    attempts = tuple(each for each in record.attempts if each.item == item.number)
    events = tuple(each for each in record.events if each.item == item.number)
    over = record.interview.finished is not None
    # For a kernel a hint buys the cause; for a question it buys one probe, and the missed points stay unsaid.
    telling = {"skip", "solution", "hint"} if item.given else {"skip", "solution"}
    running = record.interview.minutes is not None and not over
    kinds = [event.kind for event in events]
    concealed = running and telling.isdisjoint(kinds)
    # The mended line would answer the hints that ask, so it waits for the one that tells.
    if running and "skip" not in kinds and kinds.count("hint") < marks.HINTS:
        attempts = tuple(map(_without_mends, attempts))
    return Standing(item, tuple(map(_concealed, attempts)) if concealed else attempts, events, concealed, over)


def totals(all_items: Sequence[Standing]) -> Totals:
    score = marks.overall((each.mark, each.item.minutes) for each in all_items)
    on_time = marks.overall((each.mark_on_time, each.item.minutes) for each in all_items)
    no_gap = all(each.state == "passed" or (each.mark >= _GAP and not each.item.given) for each in all_items)
    return Totals(
        score=score,
        on_time=on_time,
        disputed=marks.overall((each.mark_disputed, each.item.minutes) for each in all_items),
        provisional=any(each.best.work.score.provisional for each in all_items if each.best and each.best.work.score),
        readiness="ready" if on_time >= _READY and no_gap else "close" if score >= _CLOSE else "not-yet",
    )


def first_map(finding: Finding) -> CellMap | None:
    """The finding's own picture of the output, or else that of its evidence."""
    maps = [finding.cell_map, *map(first_map, finding.evidence)]
    return next((each for each in maps if each and any(each.rows)), None)


def _concealed(attempt: Attempt) -> Attempt:
    work = attempt.work
    if work.grade and work.grade.verdict == "fail":
        work = replace(work, grade=_symptoms_only(work.grade))
    if work.score:
        # Even a point's id gives it away.
        points = tuple(
            point if point.status == "met" else replace(point, id="", evidence=None, contradicted=False)
            for point in work.score.points
        )
        work = replace(work, score=replace(work.score, points=points))
    return replace(attempt, work=work)


def _without_mends(attempt: Attempt) -> Attempt:
    if not (grade := attempt.work.grade):
        return attempt
    findings = tuple(
        replace(finding, evidence=tuple(each for each in finding.evidence if each.kind != "mends"))
        for finding in grade.findings
    )
    return replace(attempt, work=replace(attempt.work, grade=replace(grade, findings=findings)))


def _symptoms_only(grade: Grade) -> Grade:
    first_error = [finding for finding in grade.findings if finding.severity == "error"][:1]
    cases = tuple(replace(case, symptom=case.symptom and _symptom(case.symptom)) for case in grade.cases)
    return replace(grade, findings=tuple(map(_symptom, first_error)), cases=cases, counters=(), timeline=())


def _symptom(finding: Finding) -> Finding:
    if finding.kind in NEVER_CONCEALED:
        return finding
    seen = words.both(lambda lang: words.explain(finding, lang).symptom)
    return Finding("symptom", facts={"seen": seen}, case=finding.case, cell_map=first_map(finding))
