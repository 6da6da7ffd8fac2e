"""The default scorer. The offline reader looks for false sentences, then for each point in the words that are left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interviewer.answers import marks
from interviewer.answers.model.errors import Error, Statement, find_errors, statements_of
from interviewer.answers.model.queries import MADE, PARTLY
from interviewer.answers.model.reader import Reader
from interviewer.answers.passages import language, normalize, quoted
from interviewer.answers.screening import screen
from interviewer.bank.schema import Point, Question, Rubric
from interviewer.results import Lang, Misconception, PointMark, Score

_PHRASINGS = 2
"""How many follow a point's claim in a query, as in training."""


@dataclass(frozen=True)
class Thresholds:
    """On the reader's chances. They were chosen on the benchmark's `dev` answers."""

    surely_made: float = 0.6
    made: float = 0.3
    surely_absent: float = 0.13
    likely_false: float = 0.8
    surely_false: float = 0.98
    suspect_odds: float = 150
    sure_odds: float = 1000

    def is_suspect(self, error: Error) -> bool:
        """The reader often doubts a true sentence, so the rubric must bear a weaker doubt out."""
        return error.odds >= self.suspect_odds or error.chance >= self.surely_false

    def is_sure(self, error: Error) -> bool:
        return error.odds >= self.sure_odds and (error.foreseen or bool(error.reverses))


@dataclass(frozen=True)
class ModelScorer:
    reader: Reader
    thresholds: Thresholds = Thresholds()
    name: str = "model"

    def score(self, question_id: str, question: Question, rubric: Rubric, text: str) -> Score:
        screened, lang = screen(question, text), language(text)
        title, said = question.title.of(lang), statements_of(screened.kept, text)
        doubted = find_errors(self.reader, title, rubric, said, text, self.thresholds.likely_false)
        errors = list(filter(self.thresholds.is_suspect, doubted))
        sure = list(filter(self.thresholds.is_sure, errors))
        false = {clause for error in sure for clause in error.clauses}
        rest = [kept for statement in said if (kept := statement.without(false)).clauses]
        points = {point.id: self._mark(title, point, rest, text, lang) for point in rubric.points}
        held: list[Misconception] = []
        for error in sure:
            denied = [id for id in error.reverses if points[id].status != "met" or points[id].unsure]
            points |= {id: PointMark(id, "missed", error.quote, contradicted=True) for id in denied}
            held += error.misconceptions if error.foreseen or not denied else ()
        suspected = [error.misconceptions[0] for error in errors if error not in sure]
        score = Score(question_id, self.name, 0.0, False, tuple(points.values()), tuple(held), screened.findings)
        return marks.totalled(replace(score, suspected=tuple(suspected)), rubric)

    def _mark(self, title: str, point: Point, said: Sequence[Statement], text: str, lang: Lang) -> PointMark:
        layout, texts, best, evidence = self.reader.layout, [statement.text for statement in said], 0.0, ""
        wording = normalize(" / ".join([point.claim.of(lang), *getattr(point.phrasings, lang)[:_PHRASINGS]]))
        for window in layout.windows(texts):
            reply = self.reader.ask(layout.claim(title, texts[window.start : window.stop], wording))
            if (chance := reply.chances[MADE] + reply.chances[PARTLY] / 2) > best:
                best, evidence = chance, quoted(said[window[_likeliest(reply.pointed)]].clauses, text)
        if best < self.thresholds.surely_absent:
            return PointMark(point.id, "missed")
        unsure = best < self.thresholds.surely_made
        return PointMark(point.id, "met" if best >= self.thresholds.made else "mentioned", evidence, unsure=unsure)


def _likeliest(chances: Sequence[float]) -> int:
    return max(range(len(chances)), key=chances.__getitem__)
