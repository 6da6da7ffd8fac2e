"""Turns the plan's steps into an interview's items: a day's work, or the reviews that are due."""

from collections.abc import Sequence
from dataclasses import replace

from interviewer.bank import Bank
from interviewer.coach.items import Order
from interviewer.coach.kinds import make_item
from interviewer.coach.picking import Request
from interviewer.coach.records import Item
from interviewer.coach.steps import CHORE, Step
from interviewer.results import Lang


def step_item(bank: Bank, step: Step, lang: Lang, seed: int = 0) -> Item:
    day = bank.plan.days[step.day - 1] if step.day and not step.activity else None
    item = make_item(bank, step.id, Order(lang, seed, bug_kinds=day.bug_kinds if day else ()), step.kind)
    return replace(item, minutes=day.minutes_each) if day and day.minutes_each else item


def items_of(request: Request, steps: Sequence[Step]) -> list[Item]:
    """An id comes once, since the kernel to mend would be the answer to the kernel to write."""
    first = {step.id: step for step in reversed(steps) if step.kind != CHORE}
    return [step_item(request.bank, each, request.lang, request.seed) for each in steps if first.get(each.id) is each]


def due_items(request: Request) -> list[Item]:
    """As many of today's reviews as fit the time, and always the first."""
    agenda = request.agenda
    due = items_of(request, [step for step in agenda.reviews if agenda.result(step) is None])
    chosen: list[Item] = []
    for item in due:
        if request.minutes is None or sum(each.minutes for each in (*chosen, item)) <= request.minutes:
            chosen.append(item)
    return chosen or due[:1]
