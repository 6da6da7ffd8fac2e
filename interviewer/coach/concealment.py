"""Takes out of attempts and items whatever an interview may not yet tell."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from interviewer import words
from interviewer.bank.capture import Profile
from interviewer.bank.schema import Reading, Rubric
from interviewer.coach.records import Attempt, Item
from interviewer.coach.steps import DebugStep, DrillStep, KernelStep, ProfileStep, Step
from interviewer.results import CellMap, Finding, Grade, Score, Text, errors_in, kinds

PATCH_EVIDENCE = "mends"
"""The released name of the kind of finding that shows a patch."""


def symptoms_only(attempt: Attempt) -> Attempt:
    """A failure without its cause, and an answer without the points that it missed."""
    work = attempt.work
    if work.grade and work.grade.verdict == "fail":
        work = replace(work, grade=_without_causes(work.grade))
    if work.score:
        # Even a point's id gives it away.
        points = tuple(
            point if point.status == "met" else replace(point, id="", evidence=None, contradicted=False)
            for point in work.score.points
        )
        work = replace(work, score=replace(work.score, points=points, suspected=()))
    return replace(attempt, work=work)


def without_patches(attempt: Attempt) -> Attempt:
    if not (grade := attempt.work.grade):
        return attempt
    findings = tuple(
        replace(finding, evidence=tuple(seen for seen in finding.evidence if seen.kind != PATCH_EVIDENCE))
        for finding in grade.findings
    )
    return replace(attempt, work=replace(attempt.work, grade=replace(grade, findings=findings)))


def without_naming_credit(attempt: Attempt) -> Attempt:
    """Until the fix passes, the credit for a guess would tell what the bug is, or is not."""
    work = attempt.work
    if work.passed or work.naming is None:
        return attempt
    return replace(attempt, work=replace(work, naming=replace(work.naming, credit=0.0)))


def without_bottleneck(attempt: Attempt) -> Attempt:
    """A passing kernel with its time, and nothing that says where the time goes."""
    grade = attempt.work.grade
    if not (grade and grade.speed and attempt.work.passed):
        return attempt
    speed = replace(grade.speed, limits={}, lines=(), gains={}, dram_bytes=None)
    return replace(attempt, work=replace(attempt.work, grade=replace(grade, speed=speed, findings=(), counters=())))


def without_solutions(item: Item, attempts: Sequence[Attempt]) -> Item:
    """The item as it was posed, with as much of each rubric as these attempts have uncovered."""
    steps = tuple(
        _as_posed(step, [attempt.work.score for attempt in attempts if attempt.step == index and attempt.work.score])
        for index, step in enumerate(item.steps)
    )
    # The skills of a kernel to fix are those of its bugs.
    return replace(item, steps=steps, skills={} if item.bug_kinds else item.skills)


def first_map(finding: Finding) -> CellMap | None:
    """The finding's own picture of the output, or else that of its evidence."""
    maps = [finding.cell_map, *map(first_map, finding.evidence)]
    return next((cells for cells in maps if cells and any(cells.rows)), None)


def plain_map(finding: Finding) -> CellMap | None:
    """Without its spots, which name lines."""
    cells = first_map(finding)
    return cells and replace(cells, spots=())


def _as_posed(step: Step, scores: Sequence[Score]) -> Step:
    hidden: dict[str, object] = {"hints": ()}
    if isinstance(step, KernelStep):
        hidden |= {"solutions": ()}
    else:
        question = structs.replace(step.question, source=Reading(title="", url=""))
        hidden |= {"question": question, "rubric": _uncovered(step.rubric, scores)}
    match step:
        case DebugStep():
            hidden |= {"fixed": step.given, "bugs": (), "bug_kinds": {}}
        case DrillStep():
            hidden |= {"parts": {}}
        case ProfileStep(profile=profile):
            hidden |= {"profile": Profile(structs.replace(profile.capture, fixed=None), profile.kernel, None)}
    return structs.replace(step, **hidden)


def _uncovered(rubric: Rubric, scores: Sequence[Score]) -> Rubric:
    named = {point.id for score in scores for point in score.points}
    held = {belief.id for score in scores for belief in (*score.misconceptions, *score.suspected, *score.denied)}
    return Rubric(
        points=tuple(point for point in rubric.points if point.id in named),
        misconceptions=tuple(belief for belief in rubric.misconceptions if belief.id in held),
        follow_ups=(),
        answer=Text("", ""),
    )


def _without_causes(grade: Grade) -> Grade:
    first = errors_in(grade.findings)[:1]
    cases = tuple(replace(case, symptom=case.symptom and _symptom(case.symptom)) for case in grade.cases)
    return replace(grade, findings=tuple(map(_symptom, first)), cases=cases, counters=(), timeline=())


def _symptom(finding: Finding) -> Finding:
    if kinds.has(finding.kind, "always-shown", "rejects"):
        return finding
    seen = words.both(lambda lang: words.explain(finding, lang).symptom)
    return Finding("symptom", facts={"seen": seen}, case=finding.case, cell_map=plain_map(finding))
