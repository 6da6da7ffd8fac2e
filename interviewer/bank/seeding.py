"""Makes a buggy kernel from a seed: a base kernel, its names and block sizes, and one or two declared edits."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from interviewer.bank import Bank
from interviewer.bank.schema import Bug, BugSheet, Edit, Knob
from interviewer.bank.task import edited
from interviewer.results import Refusal, Source, Text

HARDEST = 3
_DOCSTRING = re.compile(r'^[ \t]*"""(?s:.*?)"""\n+', re.MULTILINE)
# After a dot, a name is another object's attribute, such as tl.sum or threadIdx.x; before `=`, a keyword argument of
# Triton's own (`mask=`, `other=`), which a variable of the same name must not take with it.
_NAME = re.compile(r"(?<![\w.])(?!(?:mask|other|axis|dtype|device|key|num_warps|num_stages)=)[A-Za-z_]\w*", re.ASCII)


@dataclass(frozen=True)
class PlantedBug:
    id: str
    kind: str
    difficulty: int
    hints: tuple[Text, ...]
    explanation: Text


@dataclass(frozen=True)
class BuggyKernel:
    task: str
    buggy: Source
    fixed: Source
    """The same kernel without the edits."""
    bugs: tuple[PlantedBug, ...]


def seed_bug(
    bank: Bank, task_id: str, seed: int, *, difficulty: int | None = None, kinds: Sequence[str] = ()
) -> BuggyKernel:
    """The same arguments give the same kernel. A bug of the hardest difficulty comes with a second one."""
    sheet = bank.bug_sheet(task_id)
    rng = random.Random(f"{task_id} {seed}")
    allowed = [bug for bug in sheet.bugs if difficulty in (None, bug.difficulty) and (not kinds or bug.kind in kinds)]
    if not allowed:
        raise Refusal("no-bugs", id=task_id, difficulty=difficulty)
    bug = rng.choice(allowed)
    base_name = rng.choice(sorted(bug.edits))
    base = bank.base_kernel(task_id, base_name)
    bugs = [bug]
    if bug.difficulty == HARDEST and (others := companions(sheet, bug, base_name, base.text)):
        bugs.append(rng.choice(others))
    return plant(bank, task_id, base_name, bugs, rng)


def companions(sheet: BugSheet, bug: Bug, base_name: str, text: str) -> list[Bug]:
    """Easier bugs of another kind, on other lines of the same base kernel, so that the two cannot cancel out."""
    taken = _lines(text, bug.edits[base_name])
    return [
        other
        for other in sheet.bugs
        if base_name in other.edits
        and other.kind != bug.kind
        and other.difficulty < HARDEST
        and not taken & _lines(text, other.edits[base_name])
    ]


def plant(bank: Bank, task_id: str, base_name: str, bugs: Sequence[Bug], rng: random.Random) -> BuggyKernel:
    sheet = bank.bug_sheet(task_id)
    base = bank.base_kernel(task_id, base_name)
    language = bank.task(task_id).language
    buggy = base
    for bug in bugs:
        field = f"bugs[{sheet.bugs.index(bug)}].edits.{base_name}"
        buggy = edited(buggy, bug.edits[base_name], bank.bugs_file(task_id), field)
    names = _pick_names(sheet.names, base.text + buggy.text, rng)
    values = [(knob, rng.choice(knob.values)) for knob in sheet.knobs]

    def disguised(text: str) -> Source:
        return Source(
            f"fix{language.suffix}", _rename(_with_knobs(_without_comments(text, language.comment), values), names)
        )

    def reword(text: Text) -> Text:
        return Text(
            *(re.sub(r"`[^`]+`", lambda code: _rename(code[0], names), version) for version in (text.en, text.zh))
        )

    planted = tuple(
        PlantedBug(bug.id, bug.kind, bug.difficulty, tuple(map(reword, bug.hints)), reword(bug.explanation))
        for bug in bugs
    )
    return BuggyKernel(task_id, disguised(buggy.text), disguised(base.text), planted)


def _lines(text: str, edits: Iterable[Edit]) -> set[int]:
    firsts = [(text.count("\n", 0, text.find(edit.old)), edit.old.count("\n")) for edit in edits]
    return {line for first, more in firsts for line in range(first, first + more + 1)}


def _pick_names(choices: Mapping[str, Sequence[str]], text: str, rng: random.Random) -> dict[str, str]:
    """One index serves every name, so that the names of a kernel come from one style."""
    style = rng.randrange(1 << 16)
    taken = set(_NAME.findall(text))
    names = {}
    for name, others in choices.items():
        choice = (name, *others)[style % (len(others) + 1)]
        if choice not in taken:
            taken.add(choice)
            names[name] = choice
    return names


def _rename(text: str, names: Mapping[str, str]) -> str:
    return _NAME.sub(lambda name: names.get(name[0], name[0]), text)


def _with_knobs(text: str, values: Iterable[tuple[Knob, int]]) -> str:
    for knob, value in values:
        before, _, after = map(re.escape, knob.text.partition("{}"))
        text = re.sub(rf"(?<={before})\d+(?={after})", str(value), text)
    return text


def _without_comments(text: str, marker: str) -> str:
    """Without comments, which describe the correct kernel and so would point at the edit."""
    comment = f"{re.escape(marker)}.*"
    text = re.sub(rf"^[ \t]*{comment}\n", "", _DOCSTRING.sub("", text), flags=re.MULTILINE)
    return re.sub(rf"[ \t]+{comment}", "", text).lstrip("\n")
