"""The graded report of an interview: the score, each item, what to practise next, and a verdict on readiness."""

import math
from collections.abc import Sequence

from interviewer import languages, words
from interviewer.coach import marks
from interviewer.coach.items.judging import starting_point
from interviewer.coach.items.ladder.versions import version_before
from interviewer.coach.items.naming import without_naming
from interviewer.coach.records import PRACTICE, Attempt, Interview
from interviewer.coach.session import settling
from interviewer.coach.standing import InterviewState, Readiness, Standing, Totals
from interviewer.coach.steps import (
    DebugStep,
    DrillStep,
    KernelStep,
    PredictStep,
    ProfileStep,
    ProjectStep,
    RungStep,
    WriteStep,
    rubric_of,
)
from interviewer.reports import blocks as b
from interviewer.reports.prose import prose
from interviewer.reports.views import grades, interviews, items, ladder, profiles, replies, scores, speed
from interviewer.reports.views.places import part_name
from interviewer.reports.views.speed import duration
from interviewer.results import Lang, errors_in
from interviewer.words import say

_READINESS: dict[Readiness, b.Tone] = {"ready": "good", "close": "warn", "not-yet": "bad"}
_MOST_TO_PRACTISE = 4
_MOST_LINES = 1000


def report(state: InterviewState, now: float, lang: Lang) -> b.Document:
    body = [*(_item(standing, state.interview, lang) for standing in state.standings), *_closing(state, lang)]
    return _document(state, now, lang, body)


def summary(state: InterviewState, now: float, lang: Lang) -> b.Document:
    """The report without its items."""
    return _document(state, now, lang, _closing(state, lang))


def to_practise(standings: Sequence[Standing]) -> list[Standing]:
    """Where the most marks were lost."""
    banked = [standing for standing in standings if not isinstance(standing.step, ProjectStep)]
    weak = [standing for standing in banked if standing.state != "passed" or standing.mark < 0.8]
    return sorted(weak, key=lambda standing: (standing.mark - 1) * standing.item.minutes)[:_MOST_TO_PRACTISE]


def reasons(standings: Sequence[Standing], total: Totals, lang: Lang) -> list[b.Entry]:
    """The evidence for the verdict on readiness."""
    kernels = [standing for standing in standings if standing.item.steps_of(KernelStep)]
    own = [standing for standing in standings if isinstance(standing.step, ProjectStep)]
    answers = [standing for standing in standings if standing not in (*kernels, *own)]
    entries = []
    for name, group in (("project", own), ("kernels", kernels), ("answers", answers)):
        if group:
            passed = sum(standing.state == "passed" for standing in group)
            tone: b.Tone = "good" if passed == len(group) else "warn" if passed else "bad"
            entries.append(b.Entry(say(f"report.reason.{name}", lang, passed=passed, total=len(group)), tone))
    works = [standing.best.work for standing in standings if standing.best and not isinstance(standing.step, DebugStep)]
    worries = {
        "slow": sum(work.grade.speed.score < 0.5 for work in works if work.grade and work.grade.speed),
        "misconceptions": sum(len(work.score.misconceptions) for work in works if work.score),
        "replies": sum(
            judgement.verdict == "wrong" for standing in standings for judgement in standing.judgements.values()
        ),
        "hints": sum(len(standing.hints) for standing in standings),
        "late": round(100 * (total.score - total.on_time)),
    }
    return entries + [b.Entry(say(f"report.reason.{name}", lang, count=n), "warn") for name, n in worries.items() if n]


def _document(state: InterviewState, now: float, lang: Lang, body: list[b.Block]) -> b.Document:
    interview, standings, total = state.interview, state.standings, state.totals
    # Practice is seldom finished: it is left.
    last_activity = max(
        (attempt.at for standing in standings for attempt in standing.all_attempts), default=interview.started
    )
    spent = round(((interview.finished or (now if interview.minutes else last_activity)) - interview.started) / 60)
    spent = max(0, spent - round(interview.paused / 60))
    figures = [
        b.Figure(f"{scores.out_of_100(total.score)} / 100", say("report.score", lang), scores.tone(total.score)),
        b.Figure(
            f"{sum(standing.state == 'passed' for standing in standings)} / {len(standings)}",
            say("report.passed", lang),
        ),
        b.Figure(say("report.minutes", lang, spent=spent, allowed=interview.minutes), say("report.time", lang)),
        b.Figure(str(sum(len(standing.hints) for standing in standings)), say("report.hints", lang)),
    ]
    notices = {
        "open": any(standing.concealed for standing in standings),
        "late": total.on_time < total.score,
        "disputed": total.disputed > total.score,
        "provisional": total.provisional,
        "unsure": (unsure := sum(len(settling.doubts_of(standing)) for standing in standings)),
        "self-marked": total.self_marked,
        "peeked": (peeked := [standing.item.number for standing in standings if standing.so_far[0].happened("peek")]),
        "pending": interview.finished is not None and any(standing.handed_in for standing in standings),
    }
    others = {
        "unsure": unsure,
        "peeked": peeked,
        "id": interview.id,
        "self_marked": total.self_marked,
        "on_time": scores.out_of_100(total.on_time),
        "disputed": scores.out_of_100(total.disputed),
    }
    said = [b.Line(say(f"report.notice.{name}", lang, **others), "quiet") for name, holds in notices.items() if holds]
    subtitle = say(
        "report.subtitle", lang, id=interview.id, at=interviews.moment(interview.started), seed=interview.seed
    )
    title = say("report.title", lang, name=interviews.title(interview, lang))
    return b.Document(title, lang, [b.Figures(figures), interviews.overview(standings, lang), *said, *body], subtitle)


def _closing(state: InterviewState, lang: Lang) -> list[b.Block]:
    standings, total = state.standings, state.totals
    entries = [
        b.Entry(f"`{items.practice_command(standing.item)}`", note=_why_practise(standing, lang))
        for standing in to_practise(standings)
    ] or [b.Entry(say("report.nothing-to-practise", lang), "good")]
    blocks = replies.undefended(standings, lang)
    blocks.append(b.Section(say("report.practise", lang), [b.Entries(entries)], anchor="practise"))
    if state.interview.mode != PRACTICE:
        body = [b.Line(say(f"report.verdict.{total.readiness}", lang)), b.Entries(reasons(standings, total, lang))]
        title = say("report.readiness", lang, over=state.interview.finished is not None)
        badge = say(f"report.{total.readiness}", lang)
        blocks.append(b.Section(title, body, badge, _READINESS[total.readiness], "readiness"))
    return blocks


def _why_practise(standing: Standing, lang: Lang) -> str:
    item, rubric, work = standing.item, rubric_of(standing.step), standing.best and standing.best.work
    grade, score = (work.grade, work.score) if work else (None, None)
    errors = errors_in(grade.findings) if grade else ()
    unmet = {mark.id for mark in score.points if mark.status != "met" and not mark.bonus} if score else set()
    missed = [point for point in rubric.points if point.id in unmet] if rubric else []
    return say(
        "report.why",
        lang,
        title=item.title,
        tried=work is not None,
        bugs=list(item.bug_kinds.values()) if standing.answer_open else [],
        fault=errors and words.explain(errors[0], lang).title,
        speed=grade and grade.speed and grade.speed.score < marks.FULL_SPEED and f"{grade.speed.score:.2f}×",
        missed=not isinstance(standing.step, DrillStep)
        and missed
        and max(missed, key=lambda point: point.weight).claim,
    )


def _item(standing: Standing, interview: Interview, lang: Lang) -> b.Section:
    item, blocks = standing.item, items.prompt(standing.item, lang)
    if item.steps_of(KernelStep):
        blocks = [b.Section(say("report.task", lang), blocks, folded=True)]
    if item.steps_of(RungStep) and (story := ladder.story(standing, lang)):
        blocks.append(b.Section(say("ladder.story", lang), story))
    for reached in standing.so_far:
        body = [*(prose(reached.ask.of(lang)) if reached.earlier else []), *_step(reached, interview, lang)]
        title = say("report.step", lang, number=reached.step_index + 1, total=len(item.steps))
        is_past = bool(item.steps_of(RungStep)) and reached is not standing
        blocks += [b.Section(title, body, folded=is_past)] if len(item.steps) > 1 else body
    badge = f"{interviews.state_words(standing, lang)} · {scores.out_of_100(standing.mark)}"
    tone = interviews.STATE_TONES[standing.state]
    return b.Section(items.heading(item, lang), blocks, badge, tone, f"item-{item.number}")


def _step(standing: Standing, interview: Interview, lang: Lang) -> list[b.Block]:
    step, best = standing.step, standing.best
    blocks: list[b.Block] = [b.Line(say("report.nothing-submitted", lang), "quiet")]
    if best:
        blocks = _kernel(standing, step, best, lang) if isinstance(step, KernelStep) else _answer(standing, best, lang)
    if standing.hints:
        blocks.append(b.Section(say("report.hints", lang), [items.hints(standing, lang)]))
    if standing.answer_open:
        blocks += _solution(standing, lang)
    return [
        *blocks,
        *replies.conversation(standing, lang),
        *_attempts(standing, interview, lang),
        *_last_failure(standing, lang),
    ]


def _kernel(standing: Standing, step: KernelStep, best: Attempt, lang: Lang) -> list[b.Block]:
    work = best.work
    blocks = grades.full(work.grade, work.source, lang) if work.grade else [b.Line(say("item.pending", lang))]
    blocks += speed.attempts(
        [(attempt.serial, attempt.work.grade) for attempt in standing.attempts if attempt.work.grade], lang
    )
    is_rung = isinstance(step, RungStep)
    start = version_before(standing)[0] if is_rung else starting_point(standing)
    blocks += ladder.result(standing, work, lang) if is_rung else []
    if not isinstance(step, WriteStep) and (change := items.change(start, work)):
        shown = [
            *([] if is_rung else items.baseline(best, lang)),
            b.Code(_clipped(change), "diff"),
            *items.naming(standing, best, lang),
        ]
        blocks.append(b.Section(say("report.your-change", lang), shown))
    for part in sorted(work.source.parts, key=lambda part: part.cell or math.inf):
        code = b.Code(_clipped(part.text), languages.of_source(part).lexer, numbered=True)
        blocks.append(b.Section(say("report.your-file", lang, name=part_name(part, lang)), [code], folded=True))
    return blocks


def _clipped(code: str) -> str:
    """The JSON report has the whole of a huge file."""
    lines = code.split("\n")
    return "\n".join([*lines[:_MOST_LINES], "..."]) if len(lines) > _MOST_LINES else code


def _answer(standing: Standing, best: Attempt, lang: Lang) -> list[b.Block]:
    blocks = items.scored(standing, best, lang) if best.work.score else []
    if standing.mark_disputed > standing.mark:
        both = {"mark": scores.out_of_100(standing.mark), "disputed": scores.out_of_100(standing.mark_disputed)}
        blocks.append(b.Line(say("report.both-marks", lang, **both), "warn"))
    text = best.work.source.text
    pace = items.transcript(text, best.work.spoken_seconds, lang)[:1]
    return [*blocks, *pace, b.Section(say("report.your-answer", lang), [b.Quote(text)], folded=True)]


def _last_failure(standing: Standing, lang: Lang) -> list[b.Block]:
    """Its cause was kept back while the clock ran, and is worth reading even after a pass."""
    failures = [attempt for attempt in standing.attempts if attempt.work.grade and attempt.work.grade.verdict != "pass"]
    if standing.concealed or not failures or failures[-1] is standing.best:
        return []
    work = failures[-1].work
    assert work.grade
    cause = grades.findings(work.grade.findings[:1], work.source, lang)
    return [b.Section(say("report.last-failure", lang, serial=failures[-1].serial), cause)]


def _solution(standing: Standing, lang: Lang) -> list[b.Block]:
    step, best = standing.step, standing.best
    if isinstance(step, DebugStep):
        same = best and without_naming(best.work.source).split() == without_naming(step.fixed).split()
        return items.bugs(step, lang, with_fix=not same)
    if isinstance(step, KernelStep):
        worked = items.step_solution(standing.item.steps[-1] if not standing.is_done else step, lang)
        return [b.Section(say("report.solution", lang), worked, folded=True)] if worked else []
    if isinstance(step, PredictStep):
        return items.step_solution(standing.item.steps[-1], lang) if not standing.is_done else []
    # A wrong calculation is understood only from its working.
    folded = not isinstance(step, DrillStep) or standing.state == "passed"
    model = b.Section(say("item.model-answer", lang), prose(step.rubric.answer.of(lang)), folded=folded)
    working = profiles.working(step.profile, lang) if isinstance(step, ProfileStep) else []
    return [*([] if best else items.points(step, lang)), model, *working, *items.reading(step, lang)]


def _attempts(standing: Standing, interview: Interview, lang: Lang) -> list[b.Block]:
    if len(standing.attempts) < 2:
        return []
    rows: list[list[str | b.Cell]] = [
        [
            str(attempt.serial),
            say("report.at", lang, minutes=int((attempt.at - interview.started) / 60), late=attempt.late),
            _outcome(attempt, lang),
            scores.out_of_100(attempt.mark) if attempt.counts else say("report.uncounted", lang),
        ]
        for attempt in standing.attempts
    ]
    header = ["#", *(say(f"interview.column.{name}", lang) for name in ("when", "result", "mark"))]
    return [b.Section(say("report.attempts", lang), [b.Table(header, rows, numeric=(0, 3))])]


def _outcome(attempt: Attempt, lang: Lang) -> b.Cell:
    grade, score = attempt.work.grade, attempt.work.score
    if grade is None:
        return b.Cell(scores.tally(score, lang) if score else "")
    errors = errors_in(grade.findings)
    parts = [
        say(f"grade.{grade.verdict}", lang),
        words.explain(errors[0], lang).title if errors else grades.tally(grade, lang),
        f"{duration(grade.speed.time_us)}, {grade.speed.score:.2f}×" if grade.speed else "",
    ]
    return b.Cell(" · ".join(filter(None, parts)), "good" if grade.verdict == "pass" else "plain")
