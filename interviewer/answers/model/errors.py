"""Finds an answer's false clauses with the offline reader, and names those that the rubric foresees."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import TypeVar

from interviewer.answers.marks import UNFORESEEN
from interviewer.answers.model.queries import MADE, OPPOSED, Facts
from interviewer.answers.model.reader import Reader
from interviewer.answers.passages import Passage, clauses, language, length, normalize, quoted
from interviewer.answers.wording import asserted
from interviewer.bank.schema import Rubric
from interviewer.results import Misconception, Text

T = TypeVar("T")
_LIKELY = 0.5
_SHORTEST = 3
"""Words. Less is a heading or a label, and claims nothing."""


@dataclass(frozen=True)
class Statement:
    """The clauses of one sentence that the candidate stands by."""

    clauses: tuple[Passage, ...]

    @property
    def parts(self) -> list[str]:
        *inner, last = (clause.text for clause in self.clauses)
        return [*(text if text.endswith(":") else f"{text}," for text in inner), last]

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    def without(self, false: Set[Passage]) -> "Statement":
        return Statement(tuple(clause for clause in self.clauses if clause not in false))


@dataclass(frozen=True)
class Error:
    chance: float
    match: float
    """The highest chance that it holds one of the rubric's misconceptions, or reverses a point."""
    clauses: tuple[Passage, ...]
    quote: str
    misconceptions: tuple[Misconception, ...]
    """Those of the rubric that it holds, or else one that is unforeseen."""
    reverses: tuple[str, ...]
    """The ids of the points whose opposite it says."""

    @property
    def odds(self) -> float:
        """That it is false, times those that it goes against the rubric."""
        return self.chance * self.match / max((1 - self.chance) * (1 - self.match), 1e-9)

    @property
    def foreseen(self) -> bool:
        return self.misconceptions[0].id != UNFORESEEN


def statements_of(kept: Sequence[Passage], answer: str) -> list[Statement]:
    parts = [clauses(answer, sentence) for sentence in kept]
    own = set(asserted([clause for group in parts for clause in group]))
    return [Statement(found) for group in parts if (found := tuple(clause for clause in group if clause in own))]


def find_errors(
    reader: Reader, title: str, rubric: Rubric, said: Sequence[Statement], answer: str, least: float
) -> list[Error]:
    """The statements whose chance of being false is at least `least`."""
    facts, errors = Facts(rubric, language(answer)), []
    for before, statement in zip(["", *(statement.text for statement in said)], said, strict=False):
        if length(statement.text) < _SHORTEST or statement.text.endswith("?"):
            continue
        reply = reader.ask(reader.layout.truth(title, facts.nearest(statement.text), before, statement.parts))
        if reply.chances[OPPOSED] >= least:
            cut = min(_LIKELY, max(reply.pointed))
            false = tuple(part for part, chance in zip(statement.clauses, reply.pointed, strict=True) if chance >= cut)
            namer = _Namer(reader, title, statement, answer)
            held, denied = namer.held(rubric), namer.reversed(rubric)
            named = _likely(held) or (namer.unforeseen(facts, false),)
            match = max([*held.values(), *denied.values()])
            errors.append(Error(reply.chances[OPPOSED], match, false, quoted(false, answer), named, _likely(denied)))
    return errors


def _likely(chances: Mapping[T, float]) -> tuple[T, ...]:
    return tuple(each for each, chance in chances.items() if chance >= _LIKELY)


@dataclass(frozen=True)
class _Namer:
    """Compares one false statement with the rubric."""

    reader: Reader
    title: str
    statement: Statement
    answer: str

    def held(self, rubric: Rubric) -> dict[Misconception, float]:
        lang, quote = language(self.answer), quoted(self.statement.clauses, self.answer)
        return {
            Misconception(belief.id, quote, minor=belief.minor): self._chance(MADE, belief.claim.of(lang))
            for belief in rubric.misconceptions
        }

    def reversed(self, rubric: Rubric) -> dict[str, float]:
        return {point.id: self._chance(OPPOSED, point.claim.of(language(self.answer))) for point in rubric.points}

    def unforeseen(self, facts: Facts, false: Sequence[Passage]) -> Misconception:
        """Its correction is the rubric's sentence that it most contradicts."""
        near = facts.nearest(" ".join(clause.text for clause in false), 4, plain=True)
        fact = facts.as_written[max(near, key=lambda fact: self._chance(OPPOSED, fact))]
        return Misconception(UNFORESEEN, quoted(false, self.answer), correction=Text(fact, fact))

    def _chance(self, outcome: int, claim: str) -> float:
        query = self.reader.layout.claim(self.title, [self.statement.text], normalize(claim))
        return self.reader.ask(query).chances[outcome]
