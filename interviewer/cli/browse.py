"""The commands about the bank itself: list it, show an item, and prove it."""

from collections.abc import Sequence
from typing import Any

import click

from interviewer.bank import Bank
from interviewer.bank.task import Task
from interviewer.cli import options
from interviewer.cli.desk import Desk
from interviewer.cli.usage import command, item_ids
from interviewer.coach.items import Order
from interviewer.coach.kinds import make_item
from interviewer.coach.sums import DRILLS
from interviewer.reports import blocks as b
from interviewer.reports import data, grades, items, profiles
from interviewer.results import Lang


@command("list")
@click.argument("word", required=False)
@click.option("--kind", type=click.Choice(["task", "question"]))
@click.option("--level", type=click.IntRange(1, 4))
def list_items(desk: Desk, word: str | None, kind: str | None, level: int | None) -> None:
    bank, lang = desk.bank, desk.lang
    listed = [
        entry
        for entry in (_entry(bank, id, lang) for id in (*bank.task_ids, *bank.question_ids))
        if kind in (None, entry["kind"]) and level in (None, entry["level"])
        if not word or word.lower() in " ".join([entry["id"], entry["title"], *entry["skills"]]).lower()
    ]
    header = ["id", desk.say("command.column.level"), desk.say("command.column.title")]
    blocks: list[b.Block] = []
    for each in ("task", "question"):
        if rows := [(f"`{e['id']}`", str(e["level"]), e["title"]) for e in listed if e["kind"] == each]:
            blocks.append(b.Section(desk.say(f"command.listed.{each}", count=len(rows)), [b.Table(header, rows)]))
    if not (word or kind or level):
        blocks.append(b.Line(desk.say("drill.listed", ids=list(DRILLS))))
    desk.answer(lambda: listed, lambda: [*blocks, b.Line(desk.say("command.listed", any=bool(listed)), "quiet")])


@command("show")
@click.argument("id", shell_complete=item_ids())
@click.option("--answer", is_flag=True)
def show(desk: Desk, id: str, answer: bool) -> None:
    lang = desk.lang
    item = make_item(desk.bank, id, Order(lang))
    facts = desk.say("command.shown", id=id, level=item.level, minutes=item.minutes, skills=list(item.skills.values()))
    blocks = [*items.prompt(item, lang), *items.rules([item], lang)]
    result: data.Json = {"id": id, "kind": "task" if item.given else "question", "title": item.title.of(lang)}
    result |= {"prompt": item.prompt.of(lang), **profiles.data(item)}
    if item.given:
        starter = desk.bank.task(id).starter
        result["starter"] = starter.text
        blocks.append(b.Section(desk.say("command.starter"), [b.Code(starter.text, grades.language(starter))]))
    blocks += items.solution(item, lang) if answer else [b.Line(desk.say("command.show-more", id=id), "quiet")]
    desk.answer(
        lambda: result | (data.solution(item, lang) if answer else {}),
        lambda: b.Document(item.title.of(lang), lang, blocks, facts),
    )


@command("check-bank")
@click.argument("id", nargs=-1, shell_complete=item_ids("write", "spoken", "profile"))
@options.device
@click.option("--thorough", is_flag=True)
def check_bank(desk: Desk, id: Sequence[str], device: Any, thorough: bool) -> int:
    bank = desk.bank
    options.prepare_grading()
    from interviewer.grading import proof

    checks = []
    with desk.working("command.checking"):
        for check in proof.check_bank(bank, id, device=device, thorough=thorough, lang=desk.lang):
            checks.append(check)
            desk.now_working("command.checking-item", id=check.item, count=len(checks))
    failed = [check for check in checks if check.problem]
    entries = [b.Entry(f"`{check.item}`  {check.claim}", "bad", note=check.problem or "") for check in failed]
    tally = desk.say(
        "command.checked", count=len(checks), items=len({each.item for each in checks}), failed=len(failed)
    )
    banner = b.Banner(desk.say("grade.fail" if failed else "grade.pass"), tally, "bad" if failed else "good")
    desk.answer(lambda: {"passed": not failed, "checks": checks}, lambda: [b.Entries(entries), banner][not failed :])
    return int(bool(failed))


def _entry(bank: Bank, id: str, lang: Lang) -> data.Json:
    item = bank.item(id)
    sheet = item.sheet if isinstance(item, Task) else item
    entry = {"title": sheet.title.of(lang), "topic": id.partition("/")[0], "level": sheet.level, "skills": sheet.skills}
    if isinstance(item, Task):
        return {"id": id, "kind": "task", **entry, "minutes": item.sheet.minutes, "has_bugs": id in bank.buggy_task_ids}
    return {"id": id, "kind": "question", **entry, "style": item.style}
