"""The command that sweeps a kernel's launch settings."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from interviewer import files, words
from interviewer.bank.task import Task
from interviewer.cli import options
from interviewer.cli.desk import Desk
from interviewer.cli.usage import command
from interviewer.cli.which_task import likely_tasks, task_and_path
from interviewer.coach.judging import Examiner
from interviewer.grading import tuning
from interviewer.reports import blocks as b
from interviewer.reports import data, grades, speed
from interviewer.results import Grade, Refusal, Source

_MOST_TASKS_TRIED = 4


@command("tune")
@click.argument("file", nargs=-1, required=True, type=click.Path(readable=False), metavar="[TASK] FILE")
@click.option("--set", "settings", multiple=True, metavar="NAME=A,B")
@options.device
@options.gpu
@options.format
@options.output
def tune(
    desk: Desk, file: Sequence[str], settings: Sequence[str], format: str | None, output: Path | None, **grading: Any
) -> int:
    named, path = task_and_path(desk.bank, file)
    source = files.read_code(path)
    tasks = [named] if named else likely_tasks(desk.bank, source)
    if not 0 < len(tasks) <= _MOST_TASKS_TRIED:
        raise Refusal("task-unclear", file=str(path), tasks=[], command="tune")
    files.check_language(source, tasks[0].id, tasks[0].suffix)
    examiner = options.examiner(desk, seed=random.randrange(1 << 31), **grading)
    with desk.working("command.grading", name=source.name):
        task, first = _first_grade(examiner, tasks, source)
        if first.speed:
            result = tuning.tune(
                source,
                first,
                tuning.to_sweep(source, task.language, settings),
                lambda variant: examiner.grade(task.id, variant),
                lambda name, value: desk.now_working("speed.tune.trying", name=name, value=value),
            )
    if not first.speed:
        blocks = [*grades.brief(first, source, desk.lang), b.Line(desk.say("speed.tune.first-pass"))]
        desk.answer(lambda: {"grade": data.grade(first, desk.lang), "sweeps": []}, lambda: blocks)
        return 1
    desk.publish(lambda: _document(desk, source, first, result), lambda: _data(desk, first, result), format, output)
    return 0


def _first_grade(examiner: Examiner, tasks: Sequence[Task], source: Source) -> tuple[Task, Grade]:
    """Of tasks that look alike, the file is for the one that it passes."""
    for task in tasks:
        grade = examiner.grade(task.id, source)
        if grade.verdict == "pass" or len(tasks) == 1:
            return task, grade
    raise Refusal("task-unclear", file=source.name, tasks=[task.id for task in tasks], command="tune")


def _document(desk: Desk, source: Source, first: Grade, result: tuning.Tuning) -> b.Document:
    lang, best = desk.lang, result.grade
    assert best.speed
    outcome: list[b.Block] = [b.Line(desk.say("speed.tune.no-gain"))]
    if result.best != source:
        change = b.Code(grades.diff(source.text, result.best.text), "diff")
        outcome = [b.Line(speed.changed(first, best, lang), "good"), change]
    outcome += [*grades.findings(best.findings, result.best, lang), *grades.performance(best, result.best, lang, 0)]
    return b.Document(
        desk.say("speed.tune.title", name=source.name, task=first.task),
        lang,
        [*(speed.sweep(each, lang) for each in result.sweeps), b.Section(desk.say("speed.tune.outcome"), outcome)],
        desk.say(f"grade.speed.{best.speed.source}", gpu=best.speed.gpu),
    )


def _data(desk: Desk, first: Grade, result: tuning.Tuning) -> object:
    def point(each: tuning.Point) -> object:
        return {**vars(each), "problem": each.problem and words.message(each.problem, desk.lang)}

    return {
        "grade": data.grade(first, desk.lang),
        "sweeps": [{**vars(each), "points": list(map(point, each.points))} for each in result.sweeps],
        "best": {"source": result.best.text, "grade": data.grade(result.grade, desk.lang)},
    }
