"""Turns the labelled examples into an endless stream of queries with targets, recombined so that few repeat."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import examples
from examples import Line

from interviewer.answers.model.errors import Statement
from interviewer.answers.model.queries import ABSENT, ANSWER_TOKENS, MADE, OPPOSED, PARTLY, Facts, Layout, Query
from interviewer.answers.passages import clauses, language, length, normalize, sentences
from interviewer.answers.wording import words
from interviewer.bank import Bank
from interviewer.bank.schema import Point
from interviewer.results import LANGS, Lang

_SHORT_WINDOW = 100
_SHORT_SENTENCE = 30
"""Words."""
_TWINS_SHARE = 0.22
NOT_FALSE = 4
"""A target beside the network's classes: any of them but OPPOSED."""


@dataclass(frozen=True)
class Lesson:
    query: Query
    target: int
    pointed: Sequence[bool] | None
    """For each span, where the labels say which of them decide."""


@dataclass(frozen=True)
class Sentence:
    statement: Statement
    false: tuple[bool, ...]
    """For each clause."""
    tags: tuple[str, ...]
    before: str


@cache
def _split(line: Line, before: str) -> list[Sentence]:
    found = []
    for sentence in sentences(line.text):
        if parts := tuple(clauses(line.text, sentence)):
            false = tuple(
                any(min(end, part.end) - max(start, part.start) >= 3 for start, end in line.false_spans)
                for part in parts
            )
            found.append(Sentence(Statement(parts), false, line.tags, found[-1].statement.text if found else before))
    return found


class Topic:
    """One question's rubric and examples."""

    def __init__(self, bank: Bank, id: str) -> None:
        self.id, self.question, self.rubric = id, bank.question(id), bank.rubric(id)
        self.blocks = examples.blocks(id) if (examples.FOLDER / f"{id}.txt").exists() else []
        self.answers = [block.lines for block in self.blocks if block.kind == "answer"]
        self.replies = [block for block in self.blocks if block.kind.startswith("reply")]
        self.lines = [line for block in self.blocks if block not in self.replies for line in block.lines]

    @cached_property
    def facts(self) -> dict[Lang, Facts]:
        return {lang: Facts(self.rubric, lang) for lang in LANGS}

    @cached_property
    def lines_in(self) -> dict[Lang, list[Line]]:
        return {lang: [line for line in self.lines if language(line.text) == lang] for lang in LANGS}

    @cached_property
    def twins(self) -> list[tuple[Sentence, Sentence]]:
        """A true sentence and a false one, which differ in a few words."""
        lines = [line for block in self.blocks if block.kind == "twins" for line in block.lines]
        split = [_split(line, "") for line in lines]
        pairs = (pair for both in zip(split[::2], split[1::2], strict=True) for pair in zip(*both, strict=False))
        return [(true, false) for true, false in pairs if any(false.false)]

    @cached_property
    def sentences(self) -> dict[bool, list[Sentence]]:
        """By whether they are false. The rubric's own statements are among them."""
        found = []
        for block in self.blocks:
            previous = ["", *(normalize(line.text) for line in block.lines)]
            for before, line in zip(previous, block.lines, strict=False):
                found += _split(line, before if block.kind == "answer" else "")
        false = [*(point.reversed for point in self.rubric.points), *(m.claim for m in self.rubric.misconceptions)]
        for lang in LANGS:
            found += [s for text in false for s in _split(Line(text.of(lang), (), ((0, len(text.of(lang))),)), "")]
            true = self.facts[lang].as_written.values()
            found += [sentence for text in true for sentence in _split(Line(text, (), ()), "")]
        return {is_false: [each for each in found if any(each.false) == is_false] for is_false in (False, True)}


class Teacher:
    def __init__(self, layout: Layout, ids: Sequence[str], seed: int) -> None:
        bank = Bank()
        self.layout, self.random = layout, random.Random(seed)
        self.topics = [topic for id in ids if (topic := Topic(bank, id)).answers]
        self.weights = [len(topic.lines) for topic in self.topics]

    def __iter__(self) -> Iterator[Lesson]:
        makers = {self.point: 24, self.truth: 54, self.falsehood: 12, self.reply: 3, self.phrasing: 3, self.keywords: 2}
        while True:
            [topic], [make] = self.random.choices(self.topics, self.weights), self._pick(makers)
            if topic.twins and self.random.random() < _TWINS_SHARE:
                yield from self.twins(topic)
            if lesson := make(topic):
                yield lesson

    def point(self, topic: Topic) -> Lesson | None:
        """An answer, perhaps cut short, robbed of its evidence or mixed with another, against one point."""
        rng, point = self.random, self.random.choice(topic.rubric.points)
        lines = whole = rng.choice(topic.answers)
        lang = language(" ".join(line.text for line in lines))
        if (roll := rng.random()) < 0.2:
            start = rng.randrange(len(lines))
            lines = lines[start : start + rng.randint(1, 3)]
        elif roll < 0.35:
            lines = [line for line in lines if not _bears_on(line, point.id)]
        elif roll < 0.5:
            lines = [line for line in lines if rng.random() < 0.75]
        if rng.random() < 0.4:
            source = topic if rng.random() < 0.75 else self._unrelated(topic)
            for line in rng.sample(source.lines_in[lang], min(rng.randint(1, 4), len(source.lines_in[lang]))):
                if not any(tag[0] == "&" for tag in line.tags):
                    at = rng.choice([0, len(lines), rng.randint(0, len(lines))])
                    lines = [*lines[:at], line if source is topic else Line(line.text, (), ()), *lines[at:]]
        return self._claim(topic, lines, whole, point.id, self._wording(point, lang), lang)

    def reply(self, topic: Topic) -> Lesson | None:
        if not topic.replies:
            return None
        block = self.random.choice(topic.replies)
        claims, lang = topic.rubric.follow_ups[int(block.kind[-1]) - 1].claims, language(block.lines[0].text)
        at = self.random.randrange(len(claims))
        return self._claim(topic, block.lines, block.lines, str(at + 1), claims[at].of(lang), lang)

    def phrasing(self, topic: Topic) -> Lesson | None:
        """A rubric's own phrasing or reversal, among lines that do not bear on its point."""
        rng, point, lang = self.random, self.random.choice(topic.rubric.points), self.random.choice(LANGS)
        said = Line(rng.choice([point.claim.of(lang), *getattr(point.phrasings, lang)]), (f"+{point.id}",), ())
        said = Line(point.reversed.of(lang), (f"-{point.id}",), ()) if rng.random() < 0.3 else said
        others = [line for line in topic.lines_in[lang] if not _bears_on(line, point.id)]
        lines = [said, *rng.sample(others, min(rng.randint(0, 5), len(others)))]
        rng.shuffle(lines)
        return self._claim(topic, lines, lines, point.id, point.claim.of(lang), lang)

    def keywords(self, topic: Topic) -> Lesson | None:
        """The rubric's terms in a row, or the question said again, make no point."""
        rng, point, lang = self.random, self.random.choice(topic.rubric.points), self.random.choice(LANGS)
        terms = [term for each in topic.rubric.points for group in each.terms for term in group]
        terms = [term for term in terms if term.isascii() == (lang == "en") or rng.random() < 0.1]
        terms += re.findall(r"[A-Za-z_]{4,}", point.claim.of(lang))
        row = rng.choice([" ", ", ", "、", " / "]).join(rng.sample(terms, min(len(terms), rng.randint(5, 20))))
        lines = [Line(row if rng.random() < 0.75 else topic.question.prompt.of(lang), (), ())]
        return self._claim(topic, lines, lines, point.id, self._wording(point, lang), lang)

    def falsehood(self, topic: Topic) -> Lesson | None:
        """One sentence against a misconception, or against a point that it may reverse."""
        rng = self.random
        tagged = [line for line in topic.lines if any(tag[0] in "!-" for tag in line.tags)]
        false = [line for line in topic.lines if line.false_spans]
        line = rng.choice(rng.choice([tagged, false, false, topic.lines]) or topic.lines)
        lang, own = language(line.text), {tag[1:] for tag in line.tags if tag[0] in "!-"}
        parts = [*topic.rubric.misconceptions, *topic.rubric.points]
        part = rng.choice([part for part in parts if part.id in own] if own and rng.random() < 0.5 else parts)
        if isinstance(part, Point):
            return self._claim(topic, [line], topic.lines, part.id, part.claim.of(lang), lang)
        query = self.layout.claim(topic.question.title.of(lang), [normalize(line.text)], normalize(part.claim.of(lang)))
        return Lesson(query, MADE if f"!{part.id}" in line.tags else ABSENT, None)

    def truth(self, topic: Topic) -> Lesson | None:
        rng = self.random
        is_false = rng.random() < 0.33
        source = topic if rng.random() < (0.96 if is_false else 0.85) else rng.choice(self.topics)
        return self._truth(topic, source, rng.choice(source.sentences[is_false]))

    def twins(self, topic: Topic) -> Iterator[Lesson]:
        """Both get the same random surroundings, so that only the false words tell them apart."""
        pair, state = self.random.choice(topic.twins), self.random.getstate()
        for sentence in pair:
            self.random.setstate(state)
            yield self._truth(topic, topic, sentence)

    def _truth(self, topic: Topic, source: Topic, sentence: Sentence) -> Lesson:
        rng = self.random
        while rng.random() < 0.45 and length(sentence.statement.text) < _SHORT_SENTENCE:
            sentence = self._run_on(sentence, rng.choice(source.sentences[False]))
        text, before = sentence.statement.text, sentence.before
        lang = language(text) if rng.random() < 0.95 else rng.choice(LANGS)
        if not before and rng.random() < 0.85:
            before = normalize(rng.choice(source.lines_in[lang] or source.lines).text)
        facts = [
            fact for fact in topic.facts[lang].nearest(text, 7) if words(fact) != words(text) or rng.random() < 0.3
        ]
        facts = [fact for fact in facts if rng.random() < 0.9]
        before = before if rng.random() < 0.9 else ""
        query = self.layout.truth(topic.question.title.of(lang), facts[:5], before, sentence.statement.parts)
        return Lesson(query, OPPOSED if any(sentence.false) else NOT_FALSE, sentence.false)

    def _run_on(self, sentence: Sentence, true: Sentence) -> Sentence:
        """People bury a false clause in a long sentence, and most of the false examples are short."""
        if language(true.statement.text) != language(sentence.statement.text):
            return sentence
        first, second = self.random.sample([sentence, true], 2)
        *inner, last = first.statement.clauses
        joined = Statement((*inner, replace(last, text=last.text.rstrip(".!?;。")), *second.statement.clauses))
        return Sentence(joined, first.false + second.false, sentence.tags, first.before)

    def _claim(
        self, topic: Topic, lines: Sequence[Line], whole: Sequence[Line], id: str, claim: str, lang: Lang
    ) -> Lesson | None:
        said = [(line, sentence.statement.text) for line in lines for sentence in _split(line, "")]
        if not said:
            return None
        most = self.random.choice([ANSWER_TOKENS, ANSWER_TOKENS, _SHORT_WINDOW])
        window = self.random.choice(self.layout.windows([text for _, text in said], most))
        said = said[window.start : window.stop]
        signs = {tag[0] for line, _ in said for tag in line.tags if tag[1:] == id}
        joint = {line for line in whole if f"&{id}" in line.tags}
        if "+" in signs or (joint and joint <= {line for line, _ in said}):
            target, deciding = MADE, "+&"
        else:
            target, deciding = (OPPOSED, "-") if "-" in signs else (PARTLY, "~&") if signs - {"!"} else (ABSENT, "")
        pointed = [any(tag[0] in deciding and tag[1:] == id for tag in line.tags) for line, _ in said]
        query = self.layout.claim(topic.question.title.of(lang), [text for _, text in said], normalize(claim))
        return Lesson(query, target, pointed)

    def _wording(self, point: Point, lang: Lang) -> str:
        """Mostly the claim followed by two phrasings; sometimes alone, or in the other language."""
        roll, phrasings = self.random.random(), getattr(point.phrasings, lang)
        if roll < 0.65 and phrasings:
            return " / ".join([point.claim.of(lang), *self.random.sample(phrasings, min(2, len(phrasings)))])
        return point.claim.of(self.random.choice(LANGS) if roll > 0.9 else lang)

    def _unrelated(self, topic: Topic) -> Topic:
        others = [other for other in self.topics if not {*other.question.skills} & {*topic.question.skills}]
        return self.random.choice(others or [topic])

    def _pick(self, weighted: dict) -> list:
        return self.random.choices(list(weighted), list(weighted.values()))


def _bears_on(line: Line, id: str) -> bool:
    return any(tag[1:] == id for tag in line.tags)
