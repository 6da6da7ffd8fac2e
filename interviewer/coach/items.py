"""Makes an interview's items from the bank: a kernel to write, mend or speed up, or a question to answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interviewer import words
from interviewer.bank import Bank
from interviewer.bank.schema import Solution
from interviewer.bank.seeding import seed_bug
from interviewer.bank.task import REFERENCE, Task
from interviewer.coach import marks
from interviewer.coach.records import Item, WorkedSolution
from interviewer.results import Lang, Refusal, Source, Text

_COMMENT = {".py": "#", ".cu": "//"}
_QUESTION_MINUTES = {"concept": 4, "design": 8}
_DEBUG_MINUTES = {1: 8, 2: 10, 3: 15}


@dataclass(frozen=True)
class Order:
    """How an item is wanted."""

    lang: Lang
    seed: int = 0
    difficulty: int | None = None
    bug_kinds: Sequence[str] = ()


def spoken_item(bank: Bank, id: str, order: Order) -> Item:
    question, rubric = bank.question(id), bank.rubric(id)
    return Item(
        id=id,
        kind="spoken",
        title=question.title,
        prompt=question.prompt,
        level=question.level,
        minutes=_QUESTION_MINUTES[question.style],
        skills=_skills(bank, question.skills),
        rubric=rubric,
        question=question,
    )


def writing_item(bank: Bank, id: str, order: Order) -> Item:
    task = bank.task(id)
    return Item(
        id=id,
        kind="write",
        title=task.sheet.title,
        prompt=task.sheet.prompt,
        level=task.sheet.level,
        minutes=task.sheet.minutes,
        skills=_skills(bank, task.sheet.skills),
        hints=task.sheet.hints,
        given=_headed(task, "write", task.starter, order.lang),
        solutions=tuple(_worked(task, solution) for solution in task.sheet.solutions),
    )


def debugging_item(bank: Bank, id: str, order: Order) -> Item:
    task = bank.task(id)
    seeded = seed_bug(bank, id, order.seed, difficulty=order.difficulty, kinds=order.bug_kinds)
    buggy, mended = (_headed(task, "debug", source, order.lang) for source in (seeded.buggy, seeded.mended))
    kinds = {bug.kind: bank.bug_kinds[bug.kind] for bug in seeded.bugs}
    return replace(
        writing_item(bank, id, order),
        kind="debug",
        minutes=_DEBUG_MINUTES[seeded.bugs[0].difficulty],
        skills=_skills(bank, [*(kind.skill for kind in kinds.values()), "debugging"]),
        hints=tuple(_joined([bug.hints[step] for bug in seeded.bugs]) for step in range(marks.HINTS)),
        given=buggy,
        solutions=(),
        buggy=replace(seeded, buggy=buggy, mended=mended),
        bug_kinds={id: kind.name for id, kind in kinds.items()},
    )


def tuning_item(bank: Bank, id: str, order: Order) -> Item:
    task = bank.task(id)
    if not has_ladder(task):
        raise Refusal("no-slow-kernel", id=id)
    ladder = task.sheet.solutions
    reference = next(solution for solution in ladder if solution.name == REFERENCE)
    return replace(
        writing_item(bank, id, order),
        kind="optimise",
        skills=_skills(bank, ["roofline", *task.sheet.skills]),
        hints=(
            words.say_both("item.optimise-hint"),
            words.say_both("item.optimise-step", step=ladder[1].title),
            reference.explanation,
        ),
        given=_headed(task, "optimise", task.solution(ladder[0].name), order.lang),
    )


def has_ladder(task: Task) -> bool:
    """Whether it has a right but slow solution to start from."""
    return task.sheet.solutions[0].slow


def _headed(task: Task, kind: str, source: Source, lang: Lang) -> Source:
    """The file as the candidate gets it. Its first line names the task, so a copy under another name is still known."""
    header = words.say(f"item.header.{kind}", lang, id=task.id)
    comments = "".join(f"{_COMMENT[task.suffix]} {line}\n" for line in header.splitlines())
    verb = "fix" if kind == "debug" else kind
    name = task.id.partition("/")[2].replace("-", "_")
    return Source(f"{verb}_{name}{task.suffix}", f"{comments}\n{source.text}")


def _worked(task: Task, solution: Solution) -> WorkedSolution:
    source = task.solution(solution.name)
    lines = list(enumerate(source.text.split("\n"), 1))
    notes = [(number, note.says) for number, line in lines for note in solution.lines if note.code in line]
    return WorkedSolution(solution.title, solution.explanation, source, tuple(notes))


def _skills(bank: Bank, ids: Sequence[str]) -> dict[str, Text]:
    return {id: bank.skills.get(id, Text(id, id)) for id in ids}


def _joined(hints: Sequence[Text]) -> Text:
    return hints[0] if len(hints) == 1 else words.say_both("item.two-hints", first=hints[0], second=hints[1])
