"""The command that grades a kernel again on every save. This process stays warm, and each grade gets a fresh worker."""

import contextlib
import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
import msgspec

from interviewer import files, words
from interviewer.bank.task import Task
from interviewer.cli import options
from interviewer.cli.desk import Desk
from interviewer.cli.usage import command
from interviewer.cli.which_task import likely_tasks, task_and_path
from interviewer.coach import folder
from interviewer.coach.judging import Examiner
from interviewer.reports import blocks as b
from interviewer.reports import data, grades, speed
from interviewer.results import Grade, Refusal, Source

_SETTLE_MILLISECONDS = 30


@command("watch")
@click.argument("file", nargs=-1, type=click.Path(readable=False), metavar="[TASK] [FILE]")
@options.device
@options.gpu
@options.no_speed
@options.seed
def watch(desk: Desk, file: Sequence[str], **grading: Any) -> None:
    task, path = task_and_path(desk.bank, file)
    if not (path.is_file() or path.is_dir()):
        raise Refusal("cannot-watch", file=str(path))
    options.prepare_grading()
    watcher = _Watcher(desk, task, options.examiner(desk, **grading))
    with contextlib.suppress(KeyboardInterrupt):
        for saved in saves(path):
            for each in saved:
                watcher.regrade(each)
            if not desk.json:
                desk.print([b.Line(desk.say("speed.watch.waiting", name=str(path)), "quiet")])


def saves(path: Path) -> Iterator[list[Path]]:
    """The files to grade: a named one at once, and then those that were saved.

    The folder is watched even for one file, since many editors save by putting a new file in the old one's place.
    """
    import watchfiles

    path = path.resolve()
    single = path.is_file()

    def wanted(_: watchfiles.Change, name: str) -> bool:
        saved = Path(name)
        return saved == path if single else saved.suffix in folder.KERNEL_SUFFIXES and not saved.name.startswith(".")

    changes = watchfiles.watch(
        path.parent if single else path,
        watch_filter=wanted,
        recursive=False,
        step=_SETTLE_MILLISECONDS,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(changes)  # from here on no save is missed, not even one during a grade
    yield [path] if single else []
    for changed in changes:
        if saved := sorted({Path(name) for _, name in changed if Path(name).is_file()}):
            yield saved


@dataclass
class _Watcher:
    desk: Desk
    task: Task | None
    examiner: Examiner
    texts: dict[Path, str] = field(default_factory=dict)
    timed: dict[Path, Grade] = field(default_factory=dict)

    def regrade(self, path: Path) -> None:
        """What cannot be graded is said, and the watch goes on."""
        try:
            source = files.read_code(path)
            if self.texts.get(path) != source.text:
                self.texts[path] = source.text
                self._grade(path, source)
        except Refusal as refusal:
            if refusal.kind in ("unknown-card", "no-gpu"):  # no save would mend these
                raise
            if self.desk.json:
                self._print_line({"error": {"kind": refusal.kind, "message": words.refusal(refusal, self.desk.lang)}})
            else:
                self.desk.refuse(refusal)

    def _grade(self, path: Path, source: Source) -> None:
        desk = self.desk
        task, *others = [self.task] if self.task else likely_tasks(desk.bank, source)
        if others:
            alike = [each.id for each in (task, *others)] if len(others) < 4 else []
            raise Refusal("task-unclear", file=source.name, tasks=alike, command="watch")
        files.check_language(source, task.id, task.suffix)
        with desk.working("command.grading", name=source.name):
            grade = self.examiner.grade(task.id, source)
        if desk.json:
            self._print_line({"file": str(path), **data.grade(grade, desk.lang)})
            return
        earlier = [self.timed[path]] if path in self.timed else []
        blocks = [*grades.brief(grade, source, desk.lang), *speed.since(earlier, grade, desk.lang)]
        if grade.speed:
            self.timed[path] = grade
        if desk.console.is_terminal:
            desk.console.clear()
        desk.print([b.Section(f"{source.name}  {time.strftime('%H:%M:%S')}", blocks, anchor="save")])

    def _print_line(self, value: object) -> None:
        """There is no end to wait for, so each result is a JSON value on a line of its own."""
        self.desk.print_exactly(json.dumps(msgspec.json.decode(msgspec.json.encode(value))) + "\n")
