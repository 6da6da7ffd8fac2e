"""The commands that open, steer and end an interview."""

from pathlib import Path

import click

from interviewer.cli import options
from interviewer.cli.cwd import here, is_gone
from interviewer.cli.desk import Desk
from interviewer.cli.sitting import (
    brief,
    chosen_interview,
    chosen_item,
    give_hint,
    make_request,
    next_step,
    open_interview,
    reloaded,
)
from interviewer.cli.usage import command, item_ids
from interviewer.coach import clock, current, folder, interviews, marks, matching, opening
from interviewer.coach.items import Order
from interviewer.coach.kinds import KINDS, make_item
from interviewer.coach.modes import MODES
from interviewer.coach.records import BRIEF, PRACTICE, Record
from interviewer.reports import blocks as b
from interviewer.reports import data, graded, items
from interviewer.reports import interviews as shown

_item_argument = click.argument("item", required=False)


@command("start")
@click.option("--mode", type=click.Choice(list(MODES)), default="triton")
@click.option("--minutes", type=click.IntRange(1, 600))
@click.option("--level", type=click.IntRange(1, 4))
@options.seed
def start(desk: Desk, mode: str, minutes: int | None, level: int | None, seed: int | None) -> None:
    request = make_request(desk, seed, minutes, level)
    if mode == "review" and not desk.json and not opening.due_items(request):
        desk.print([b.Line(desk.say("plan.nothing-due", seeded=seed is not None), "quiet")])
    open_interview(desk, request, mode, MODES[mode](request))


@command("practice")
@click.argument("id", shell_complete=item_ids())
@click.option("--kind", type=click.Choice(list(KINDS)))
@options.difficulty
@options.seed
def practice(desk: Desk, id: str, kind: str | None, difficulty: int | None, seed: int | None) -> None:
    request = make_request(desk, seed)
    item = make_item(
        desk.bank, id, Order(desk.lang, request.seed, difficulty), kind or ("debug" if difficulty else None)
    )
    open_interview(desk, request, PRACTICE, [item])


@command("status")
def status(desk: Desk) -> None:
    record, now = desk.sit(current.latest(desk.history, here())), clock.now()
    desk.answer(lambda: data.status(record, now, desk.lang), lambda: shown.status(record, now, desk.lang))
    if not desk.json:
        desk.print([*_unsubmitted(desk, record), next_step(desk, record)])


@command("hint")
@_item_argument
def hint(desk: Desk, item: str | None) -> None:
    record = desk.sit(current.ongoing(desk.history, here()))
    chosen = chosen_item(record, item)
    given, blocks = give_hint(desk, record, chosen)
    hints = [each.of(desk.lang) for each in reloaded(desk, record, chosen).hints]
    cost = marks.HINT_COST * len(hints)
    desk.answer(lambda: {"item": chosen.id, "new": given, "hints": hints, "cost": cost}, lambda: blocks)


@command("skip")
@_item_argument
def skip(desk: Desk, item: str | None) -> None:
    record = desk.sit(current.ongoing(desk.history, here()))
    chosen = chosen_item(record, item)
    interviews.skip(desk.history, record, chosen)
    record = desk.history.record(record.interview.id)
    said = b.Line(desk.say("command.skipped", name=items.heading(chosen, desk.lang), number=chosen.number))
    desk.answer(lambda: data.status(record, clock.now(), desk.lang), lambda: [said, next_step(desk, record)])


@command("solution")
@_item_argument
@click.option("--interview", type=options.INTERVIEW)
def solution(desk: Desk, item: str | None, interview: int | None) -> None:
    record = chosen_interview(desk, interview)
    chosen = matching.named(record.items, item) if item else current.last_touched(record).item
    interviews.open_solution(desk.history, record, chosen)
    desk.answer(
        lambda: {"item": chosen.id, **data.solution(chosen, desk.lang)},
        lambda: [b.Section(items.heading(chosen, desk.lang), items.solution(chosen, desk.lang), anchor="solution")],
    )


@command("finish")
def finish(desk: Desk) -> None:
    record = desk.sit(current.ongoing(desk.history, here()))
    if not desk.json and (warning := _unsubmitted(desk, record)):
        desk.print(warning)
        if desk.interactive and not desk.confirm(desk.say("command.finish-anyway"), usually=False):
            return
    now = clock.now()
    desk.history.finish(record.interview.id, now)
    record = desk.history.record(record.interview.id)
    desk.answer(lambda: data.report(record, now, desk.lang), lambda: graded.summary(record, now, desk.lang))
    if not desk.json:
        desk.print([next_step(desk, record)])


@command("restore")
@options.interview
def restore(desk: Desk, interview: int | None) -> None:
    record = chosen_interview(desk, interview)
    place = Path(record.interview.folder)
    written = folder.write_missing(place, interviews.latest_files(record) | {BRIEF: brief(record)})
    desk.answer(
        lambda: {"folder": str(place), "restored": written},
        lambda: [b.Line(desk.say("command.restored", names=written, folder=str(place), gone=is_gone()))],
    )


def _unsubmitted(desk: Desk, record: Record) -> list[b.Block]:
    numbers = [item.number for item in interviews.unsubmitted(record)] if record.interview.finished is None else []
    return [b.Line(desk.say("command.unsubmitted", numbers=numbers), "warn")] if numbers else []
