"""The commands of the 45-day plan: enrol in it, see and start a day's work, and mark it off."""

import re
from collections.abc import Sequence
from datetime import date
from typing import get_args

import click

from interviewer.bank.plan import Focus
from interviewer.cli import streams
from interviewer.cli.desk import Desk
from interviewer.cli.sitting import make_request, open_interview
from interviewer.cli.usage import command
from interviewer.coach import clock, opening, plan
from interviewer.coach.records import PRACTICE, Event
from interviewer.coach.steps import Terms
from interviewer.reports import blocks as b
from interviewer.reports import plan as shown
from interviewer.results import Refusal

_FARTHEST_DAYS = 730


@command("today")
@click.option("--day", type=click.IntRange(1, 45))
@click.option("--start", is_flag=True)
def today(desk: Desk, day: int | None, start: bool) -> None:
    agenda = plan.preview(desk.bank, day, desk.history.tries()) if day else _following(desk)
    if not start:
        _show_day(desk, agenda)
        return
    request = make_request(desk, None)
    items = opening.items_of(request, [s for s in agenda.steps if not s.activity and agenda.result(s) is None])
    if not items:
        raise Refusal("nothing-to-start")
    open_interview(desk, request, "mock" if all(each.mock for each in agenda.days) else PRACTICE, items)


@command("plan")
@click.argument(
    "action", type=click.Choice(["show", "start", "tick", "retro", "next"]), default="show", metavar="ACTION"
)
@click.argument("value", nargs=-1)
@click.option("--date", "first", metavar="DATE")
@click.option("--until", metavar="DATE")
@click.option("--focus", type=click.Choice(get_args(Focus)))
def plan_command(
    desk: Desk, action: str, value: Sequence[str], first: str | None, until: str | None, focus: Focus | None
) -> None:
    if action != "start" and (first or until or focus):
        raise Refusal("plan-usage", action="start")
    if action in ("show", "start") and value:
        raise Refusal("plan-usage", action=action)
    if action == "start":
        _enrol(desk, _date(first), _date(until), focus)
    if action in ("show", "start"):
        agenda = _agenda(desk)
        desk.answer(
            lambda: shown.overview_data(desk.bank, agenda, desk.lang),
            lambda: shown.overview_document(desk.bank, agenda, _today(), desk.lang),
        )
    else:
        {"tick": _tick, "retro": _retro, "next": _next}[action](desk, _following(desk), value)
        _show_day(desk, _agenda(desk))


def _agenda(desk: Desk) -> plan.Agenda:
    return plan.agenda(desk.bank, desk.history.tries(), desk.history.events(*plan.EVENTS), clock.now())


def _following(desk: Desk) -> plan.Agenda:
    agenda = _agenda(desk)
    if agenda.start is None:
        raise Refusal("no-plan")
    return agenda


def _show_day(desk: Desk, agenda: plan.Agenda) -> None:
    retros = plan.retrospectives(desk.history.events(*plan.EVENTS)) if agenda.start else {}
    data = shown.day_data(desk.bank, agenda, retros, desk.lang)
    desk.answer(lambda: data, lambda: shown.day_document(desk.bank, agenda, data, _today(), desk.lang))


def _enrol(desk: Desk, first: date | None, until: date | None, focus: Focus | None) -> None:
    """Without a date, a plan under way keeps its place and only changes its terms."""
    before = _agenda(desk)
    some_left_out = before.terms != Terms() and len(before.finished) < len(desk.bank.plan.days)
    under_way = bool(before.ahead) or some_left_out
    start = first or (None if under_way else _today())
    earliest = max(_today(), start or before.start or _today())
    if until and until <= earliest:
        raise Refusal("until-too-soon", until=str(until), start=str(earliest))
    _note(desk, plan.START, start=start and str(start), until=until and str(until), focus=focus)


def _tick(desk: Desk, agenda: plan.Agenda, numbers: Sequence[str]) -> None:
    steps = {str(number): step for number, step in enumerate(agenda.steps, 1)}
    if not numbers or not steps.keys() >= set(numbers):
        raise Refusal("unknown-step", count=len(steps))
    for number in dict.fromkeys(numbers):
        _note(desk, plan.TICK, id=steps[number].id, kind=steps[number].kind)


def _retro(desk: Desk, agenda: plan.Agenda, lines: Sequence[str]) -> None:
    if not agenda.days:
        raise Refusal("no-day")
    if not lines and desk.interactive and not desk.json:
        lines = _asked(desk)
    if len(lines) != len(plan.RETRO_LINES) or not any(line.strip() for line in lines):
        raise Refusal("plan-usage", action="retro")
    said = {name: b.printable(line).strip() for name, line in zip(plan.RETRO_LINES, lines, strict=True)}
    _note(desk, plan.RETRO, day=agenda.days[0].day, **said)


def _asked(desk: Desk) -> list[str]:
    streams.edit_lines()
    try:
        return [input(f"{desk.say(f'plan.retro.{name}')} > ") for name in plan.RETRO_LINES]
    except EOFError:
        raise click.Abort from None


def _next(desk: Desk, agenda: plan.Agenda, target: Sequence[str]) -> None:
    if not agenda.days:
        raise Refusal("no-day")
    last, total = agenda.days[-1].day, len(desk.bank.plan.days)
    if len(target) > 1 or (target and target[0] not in map(str, range(last + 1, total + 1))):
        raise Refusal("not-a-later-day", last=last, total=total)
    _note(desk, plan.NEXT, day=int(target[0]) - 1 if target else last)


def _note(desk: Desk, kind: str, /, **facts: object) -> None:
    desk.history.add_event(Event(kind, clock.now(), facts=facts))


def _today() -> date:
    return date.fromtimestamp(clock.now())


def _date(text: str | None) -> date | None:
    if text is None:
        return None
    written = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", text.strip())
    try:
        found = written and date(*map(int, written.groups()))
    except ValueError:
        found = None
    if not found or abs((found - _today()).days) > _FARTHEST_DAYS:
        raise Refusal("bad-date", text=text, today=str(_today()))
    return found
