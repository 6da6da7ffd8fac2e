"""Reads the arguments `[TASK] FILE`, and tells which task a kernel file is for where none is named."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from interviewer.bank import Bank
from interviewer.bank.task import Task
from interviewer.cli.usage import mistake
from interviewer.coach.kinds import check_kind
from interviewer.coach.matching import solve_parameters
from interviewer.reports.grades import language
from interviewer.results import Source


def task_and_path(bank: Bank, arguments: Sequence[str]) -> tuple[Task | None, Path]:
    if len(arguments) > 2:
        raise mistake(click.get_current_context(), "extra", extra=arguments[2:])
    if len(arguments) == 2 or (arguments and arguments[0] in bank.task_ids and not Path(arguments[0]).exists()):
        check_kind(bank, arguments[0], "write")
        return bank.task(arguments[0]), Path(*arguments[1:])
    return None, Path(*arguments)


def likely_tasks(bank: Bank, source: Source) -> list[Task]:
    """Each sign in turn narrows the choice, unless no task shows it."""
    wanted = "cuda" if language(source) == "cuda" else "triton"
    choices = [task for task in map(bank.task, bank.task_ids) if task.language == wanted]
    for sign in _SIGNS:
        best = max((sign(task, source) for task in choices), default=0)
        choices = [task for task in choices if sign(task, source) == best]
    return choices


def _named_in(task: Task, text: str) -> int:
    """The length of the name, so that `masked_softmax` beats `softmax`."""
    name = task.id.partition("/")[2]
    return len(name) if re.search(name.replace("-", "[-_]?"), text, re.IGNORECASE) else 0


_SIGNS: tuple[Callable[[Task, Source], int], ...] = (
    lambda task, source: task.id in "".join(source.text.lstrip().split("\n")[:2]),
    lambda task, source: len(solve_parameters(task.starter.text) or ()) == len(solve_parameters(source.text) or ()),
    lambda task, source: (
        task.language == "cuda" and ("half" in task.starter.text) == ("half*" in source.text.replace(" *", "*"))
    ),
    lambda task, source: _named_in(task, source.name),
    lambda task, source: solve_parameters(task.starter.text) == solve_parameters(source.text),
    lambda task, source: _named_in(task, source.text),
)
