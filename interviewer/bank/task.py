"""A kernel task: its sheet, its files, and its formulas, which load only when asked for since they import torch."""

import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from interviewer.bank.reading import fault, read_source
from interviewer.bank.schema import Edit, TaskSheet
from interviewer.languages import LANGUAGES, Language
from interviewer.results import Refusal, Source

if TYPE_CHECKING:
    from interviewer.diagnosis.evidence import KnownMistake

REFERENCE = "reference"
_AMPERE = 80


@dataclass(frozen=True)
class Task:
    id: str
    folder: Path
    sheet: TaskSheet

    @cached_property
    def language(self) -> Language:
        """As `task.yaml` declares. Release 1 had no such field, so without one the starter's suffix decides."""
        starters = (language for language in LANGUAGES.values() if (self.folder / f"starter{language.suffix}").exists())
        if self.sheet.language is None:
            return next(starters, next(iter(LANGUAGES.values())))
        if self.sheet.language not in LANGUAGES:
            facts = {"name": self.sheet.language, "known": list(LANGUAGES)}
            raise fault(self.folder / "task.yaml", "language", "unknown-language", **facts)
        return LANGUAGES[self.sheet.language]

    @property
    def suffix(self) -> str:
        return self.language.suffix

    @property
    def starter(self) -> Source:
        return read_source(self.folder / f"starter{self.suffix}")

    def solution(self, name: str = REFERENCE) -> Source:
        return read_source(self.folder / "solutions" / f"{name}{self.suffix}")

    def reference_for(self, capability: int) -> Source:
        """What a speed on such a GPU is scored against."""
        return (capability < _AMPERE and self.fallback) or self.solution()

    @property
    def fallback(self) -> Source | None:
        if (fallback := self.sheet.fallback) is None:
            return None
        return edited(self.solution(fallback.solution), fallback.edits, self.folder / "task.yaml", "fallback.edits")

    @property
    def formulas(self) -> ModuleType:
        """The task's `task.py`: `make`, `expect`, `plain`, `baseline`, `work` and perhaps `MISTAKES`."""
        return _load(self.folder / "task.py")

    @property
    def known_mistakes(self) -> list["KnownMistake"]:
        from interviewer.diagnosis.evidence import KnownMistake

        return [
            KnownMistake(id, self.formulas.MISTAKES[id], mistake.says, mistake.help, mistake.look_for)
            for id, mistake in self.sheet.mistakes.items()
        ]


def edited(source: Source, edits: Iterable[Edit], file: Path, field: str) -> Source:
    """`file` and `field` are where the edits are declared."""
    for edit in edits:
        if (count := source.text.count(edit.old)) != 1:
            raise fault(file, field, "not-once", text=edit.old, count=count, name=source.name)
        source = replace(source, text=source.text.replace(edit.old, edit.new))
    return source


def raised_in(file: Path, error: Exception, field: str | None = None) -> Refusal:
    """An error from the code of a `task.py`, at its last line there. `field` is what it was called with."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
    return fault(file, lines[-1] if lines else None, "raised", field=field, said=f"{type(error).__name__}: {error}")


@cache
def _load(file: Path) -> ModuleType:
    text, module = read_source(file).text, ModuleType(f"task_{file.parent.name}")
    module.__file__ = str(file)
    try:
        exec(compile(text, file, "exec"), vars(module))
    except Exception as error:
        raise raised_in(file, error) from error
    return module
