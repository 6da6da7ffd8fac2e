"""The fields of the bank's YAML files; docs/bank.md explains each."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from interviewer.checking.schema import Case, Record
from interviewer.results import Text

Level = Annotated[int, Meta(ge=1, le=4)]
Skills = Annotated[tuple[str, ...], Meta(min_length=1)]
Alternatives = Annotated[tuple[str, ...], Meta(min_length=1)]
Hints = Annotated[tuple[Text, ...], Meta(min_length=3, max_length=3)]


class Reading(Record, frozen=True):
    title: str
    url: str


class Question(Record, frozen=True):
    title: Text
    prompt: Text
    level: Level
    skills: Skills
    source: Reading
    style: Literal["concept", "design"] = "concept"


class Phrasings(Record, frozen=True):
    en: tuple[str, ...] = ()
    zh: tuple[str, ...] = ()


class Point(Record, frozen=True):
    id: str
    weight: Annotated[int, Meta(ge=1)]
    claim: Text
    phrasings: Phrasings
    reversed: Text
    terms: Annotated[tuple[Alternatives, ...], Meta(min_length=1)]
    probe: Text
    bonus: bool = False
    """The question does not ask for it, so an answer without it can still earn full marks."""


class FalseClaim(Record, frozen=True):
    id: str
    claim: Text
    correction: Text
    minor: bool = False
    """It costs marks, but unlike a serious error it does not fail the answer."""


class FollowUp(Record, frozen=True):
    ask: Text
    answer: Text
    claims: tuple[Text, ...] = ()
    """What a right reply says. Without them, a reply is judged against the first sentence of `answer`."""


class Rubric(Record, frozen=True):
    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    misconceptions: tuple[FalseClaim, ...]
    follow_ups: tuple[FollowUp, ...]
    answer: Text


class LineNote(Record, frozen=True):
    code: str
    """Text that occurs on exactly one line of the solution."""
    says: Text


class Solution(Record, frozen=True):
    name: str
    title: Text
    explanation: Text
    lines: tuple[LineNote, ...] = ()
    h100_us: Annotated[float, Meta(gt=0)] | None = None
    """Its time at the timing shape, measured on an H100."""
    slow: bool = False
    """Only on the first solution: at most about half the reference's speed, so it serves as an optimisation exercise.
    """


class Edit(Record, frozen=True):
    old: str
    """Text that occurs exactly once."""
    new: str


class Fallback(Record, frozen=True):
    """Stands in, on GPUs before Ampere, for a reference that needs more than a T4 has."""

    solution: str = "reference"
    edits: tuple[Edit, ...] = ()


class Mistake(Record, frozen=True):
    """The words for a known wrong formula, which the task's `MISTAKES` computes."""

    says: Text
    help: Text
    look_for: tuple[str, ...]
    """Regular expressions for the line that is likely at fault, the most specific first."""


class Size(Record, frozen=True):
    """A size that may take any value within limits. Cases made from a file's own tile sizes vary it."""

    usual: Annotated[int, Meta(ge=1)]
    """Its value while another size varies: small, but more than 1."""
    most: int
    least: int = 1


class TaskSheet(Record, frozen=True):
    title: Text
    prompt: Text
    level: Level
    minutes: Annotated[int, Meta(ge=1)]
    skills: Skills
    hints: Hints
    solutions: Annotated[tuple[Solution, ...], Meta(min_length=1)]
    """From naive to tuned; the one named `reference` sets the standard for speed."""
    cases: Annotated[tuple[Case, ...], Meta(min_length=1)]
    timing: dict[str, Any] = field(default_factory=dict)
    """Needed unless the language has no kernels."""
    language: str | None = None
    forbids: tuple[str, ...] = ()
    """For a language without kernels: the ready-made calls that the task rejects, such as `F.softmax`."""
    sizes: dict[str, Size] = field(default_factory=dict)
    """Arguments of the task's `make`, or of its `shape`, which gives those."""
    large_cases: tuple[Case, ...] = ()
    """For a CUDA task, smallest first. Each runs in full only if the file takes a new code path at that size."""
    mistakes: dict[str, Mistake] = field(default_factory=dict)
    line_standard: int | None = None
    layout_is_work: bool = False
    fallback: Fallback | None = None


class Bug(Record, frozen=True):
    id: str
    kind: str
    difficulty: Annotated[int, Meta(ge=1, le=3)]
    edits: Annotated[dict[str, tuple[Edit, ...]], Meta(min_length=1)]
    """By the name of the base kernel that they apply to."""
    hints: Hints
    explanation: Text


class Knob(Record, frozen=True):
    """A number in a base kernel that may take any of several values."""

    text: Annotated[str, Meta(pattern=r"\{\}")]
    """Text of the kernel, with `{}` in the number's place."""
    values: Annotated[tuple[int, ...], Meta(min_length=2)]


class BugSheet(Record, frozen=True):
    bugs: Annotated[tuple[Bug, ...], Meta(min_length=1)]
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    knobs: tuple[Knob, ...] = ()


class BugKind(Record, frozen=True):
    name: Text
    skill: str
    words: tuple[str, ...]
    """How a candidate might name it, in either language."""
