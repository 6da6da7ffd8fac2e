"""The steps that the commands of an interview share: open one, find the one meant, hint, and say what comes next."""

import random
import shlex
from collections.abc import Sequence
from pathlib import Path

from interviewer import words
from interviewer.cli.cwd import here
from interviewer.cli.desk import Desk
from interviewer.coach import clock, current, interviews, marks, matching
from interviewer.coach.picking import Request
from interviewer.coach.records import Item, Record
from interviewer.coach.standing import Standing, standing, standings
from interviewer.engines import needs
from interviewer.reports import blocks as b
from interviewer.reports import data, grades, items, markdown
from interviewer.reports import interviews as shown
from interviewer.results import Text


def make_request(desk: Desk, seed: int | None, minutes: int | None = None, level: int | None = None) -> Request:
    if seed is not None:
        return Request(desk.bank, desk.lang, seed, clock.now(), minutes, level)
    past = desk.history.outcomes()
    return Request(
        desk.bank,
        desk.lang,
        random.randrange(10**6),
        clock.now(),
        minutes,
        level,
        past,
        desk.history.events,
        desk.history.tries,
    )


def open_interview(desk: Desk, request: Request, mode: str, chosen: Sequence[Item]) -> Record:
    """Begins it, and prints its tasks."""
    record, ended = interviews.begin(desk.history, request, mode, chosen, here(), brief)
    desk.answer(lambda: data.status(record, request.now, desk.lang), lambda: shown.tasks(record, desk.lang))
    if not desk.json:
        notices = [b.Line(desk.say("command.ended-earlier", id=id), "quiet") for id in ended]
        notices += [b.Line(words.refusal(each, desk.lang), "bad") for each in needs.unmet(i.file for i in chosen)]
        first = current.item_in_hand(record).item
        place = shlex.quote(Path(record.interview.folder).name)
        steps = desk.say("command.steps", folder=place, file=first.file, timed=record.interview.minutes is not None)
        rows = [(f"`{line.partition('  ')[0]}`", line.partition("  ")[2]) for line in steps.splitlines()]
        title = desk.say("command.begun", minutes=record.interview.minutes)
        desk.print([*notices, b.Section(title, [b.Table((), rows)], anchor="next")])
    return record


def chosen_interview(desk: Desk, id: int | None) -> Record:
    return desk.sit(desk.history.record(id) if id else current.latest(desk.history, here()))


def chosen_item(record: Record, name: str | None) -> Item:
    return matching.named(record.items, name) if name else current.item_in_hand(record).item


def give_hint(desk: Desk, record: Record, item: Item, being_asked: Text | None = None) -> tuple[bool, list[b.Block]]:
    """Whether there was a new one, and what to show. The first also uncovers the cause of the last failure."""
    withheld = standing(record, item).withholds_cause
    given = interviews.take_hint(desk.history, record, item, being_asked)
    after = reloaded(desk, record, item)
    cost = round(100 * marks.HINT_COST)
    body = [items.hints(after, desk.lang)] if after.hints else []
    blocks: list[b.Block] = [b.Section(items.heading(item, desk.lang), body)]
    if withheld and (work := after.attempts[-1].work).grade:
        blocks += [b.Line(desk.say("command.cause")), *grades.findings(work.grade.findings, work.source, desk.lang, 1)]
    left = marks.HINTS - len(after.hints)
    said = desk.say("command.hint-cost", given=given, most=100 - cost * len(after.hints), cost=cost, left=left)
    return given, [*blocks, b.Line(said, "quiet")]


def next_step(desk: Desk, record: Record) -> b.Line:
    if record.interview.finished is not None:
        return b.Line(desk.say("command.next.report"))
    if all(each.settled for each in standings(record)):
        return b.Line(desk.say("command.next.finish", timed=record.interview.minutes is not None))
    item = current.item_in_hand(record).item
    path = Path(record.interview.folder, item.file)
    if not path.exists():
        return b.Line(desk.say("command.next.restore", file=str(path)))
    near = path.relative_to(here()) if path.is_relative_to(here()) else path
    return b.Line(desk.say("command.next.submit", number=item.number, file=shlex.quote(str(near))))


def reloaded(desk: Desk, record: Record, item: Item) -> Standing:
    return standing(desk.history.record(record.interview.id), item)


def brief(record: Record) -> str:
    return markdown.render(shown.tasks(record, record.interview.lang))
