"""Judges a reply to a follow-up, or an explanation of the candidate's own line, and charges the item for a bad one."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec import structs

from interviewer import words
from interviewer.answers.marks import has_serious_error
from interviewer.answers.passages import normalize, sentences
from interviewer.answers.wording import words as words_in
from interviewer.bank.schema import Phrasings, Point, Question, Rubric
from interviewer.coach import marks
from interviewer.coach.history import History
from interviewer.coach.items import lines
from interviewer.coach.items.judging import Examiner
from interviewer.coach.records import Judgement, Verdict
from interviewer.coach.standing import Standing
from interviewer.coach.steps import KernelStep, QuestionStep
from interviewer.languages import LANGUAGES
from interviewer.results import LANGS, Finding, Lang, Refusal, Score, Text, first_error

_COSTS: dict[Verdict, float] = {"missed": marks.MISSED_REPLY_COST, "wrong": marks.WRONG_REPLY_COST}


def judge(examiner: Examiner, standing: Standing, ask: Text, against: str, reply: str) -> Judgement:
    question, rubric = _standard(examiner, standing, against)
    score = examiner.scorer.score(standing.item.id, question, rubric, reply)
    verdict = _verdict(score, question, rubric, reply)
    corrections = {belief.id: belief.correction for belief in rubric.misconceptions}
    errors = tuple((error.evidence, error.correction or corrections[error.id]) for error in score.misconceptions)
    shown = None
    if verdict in ("partly", "missed", "wrong") and (ran := _experiment(examiner, standing, against)):
        still_passes, shown = ran
        verdict, errors = ("borne-out", ()) if still_passes else (verdict, errors)
    cost = 0.0 if standing.closed else _COSTS.get(verdict, 0.0)
    return Judgement(ask, against, verdict, cost, score.provisional, errors, shown)


def judged_again(examiner: Examiner, standing: Standing) -> list[Judgement]:
    """Those that were judged by their wording alone, if a better scorer is at hand."""
    replies = {Text(**said.facts["ask"]): said.facts["reply"] for said in standing.happened("talk")}
    rough = [old for old in standing.judgements.values() if old.provisional and examiner.scorer.name != "basic"]
    redone = (judge(examiner, standing, old.ask, old.against, replies[old.ask]) for old in rough)
    return [judgement for judgement in redone if not judgement.provisional]


def charge(history: History, interview: int, standing: Standing) -> None:
    """Takes what the step's replies have cost off each of its attempts."""
    cost = standing.reply_cost
    for attempt in history.attempts(interview, standing.item.number):
        if attempt.step == standing.step_index and attempt.work.reply_cost != cost:
            history.update_attempt(interview, marks.marked(attempt, replace(attempt.work, reply_cost=cost)))


def _standard(examiner: Examiner, standing: Standing, against: str) -> tuple[Question, Rubric]:
    step = standing.step
    if not (against.isdecimal() and isinstance(step, QuestionStep)):
        return examiner.bank.question(against), examiner.bank.rubric(against)
    follow_up = step.rubric.follow_ups[int(against)]
    opening = words.both(lambda lang: next((s.text for s in sentences(follow_up.answer.of(lang))), ""))
    points = tuple(
        Point(id=str(at), weight=1, claim=claim, phrasings=Phrasings(), reversed=claim, terms=(("\0",),), probe=claim)
        for at, claim in enumerate(follow_up.claims or [opening], 1)
    )
    answer = words.both(lambda lang: f"{follow_up.answer.of(lang)}\n{step.rubric.answer.of(lang)}")
    rubric = structs.replace(step.rubric, points=points, follow_ups=(follow_up,), answer=answer)
    return structs.replace(step.question, prompt=follow_up.ask), rubric


def _verdict(score: Score, question: Question, rubric: Rubric, reply: str) -> Verdict:
    if has_serious_error(score):
        return "wrong"
    if score.score >= marks.PASS and not score.suspected:
        return "right"
    if (score.range and score.range[1] >= marks.PASS) or (score.provisional and _is_on_track(question, rubric, reply)):
        return "unsure"
    return "partly" if score.score else "missed"


def _is_on_track(question: Question, rubric: Rubric, reply: str) -> bool:
    """For the scorer that reads only wording: the reply shares words with a good one, beyond the question's own."""
    good = rubric.follow_ups[0].answer if rubric.follow_ups else rubric.answer
    asked, wanted = (words_in(normalize(" ".join(map(text.of, LANGS)))) for text in (question.prompt, good))
    said = words_in(normalize(reply)) - asked
    return len(said & wanted) >= max(2, len(said) / 4)


def _experiment(examiner: Examiner, standing: Standing, against: str) -> tuple[bool, Text] | None:
    """Whether the kernel passes without the line, and that in words. A whiteboard runs nothing."""
    step, passing = standing.step, [attempt.work.source for attempt in standing.attempts if attempt.work.passed]
    if not (isinstance(step, KernelStep) and passing):
        return None
    from interviewer.grading import experiments

    for line in lines.worth_asking(passing[-1], LANGUAGES[step.language]):
        task = examiner.bank.task(standing.item.id)
        ran = None
        if line.question == against:
            with suppress(Refusal):  # the reply is judged all the same when the remote host is away
                ran = examiner.call(experiments.without, task, passing[-1], line.part, line.number, line.topic)
        if ran:
            error = first_error(ran.grade.findings)
            seen = error and words.both(partial(_seen, error))
            facts = {"line": line.number, "code": ran.line, "seen": seen, "case": error and error.case}
            return error is None, words.say_both("talk.experiment", **facts)
    return None


def _seen(error: Finding, lang: Lang) -> str:
    wording = words.explain(error, lang)
    return " ".join(wording.detail[:1]) or wording.title
