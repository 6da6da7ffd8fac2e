"""The commands about all of a candidate's history: their progress, and what they take away from it."""

from datetime import date
from pathlib import Path

from interviewer.cli import options
from interviewer.cli.cwd import here
from interviewer.cli.desk import Desk
from interviewer.cli.usage import command
from interviewer.coach import clock, folder, lessons, plan
from interviewer.reports import blocks as b
from interviewer.reports import html, keepsakes, markdown
from interviewer.reports import progress as shown
from interviewer.results import Refusal


@command("progress")
@options.format
@options.output
def progress(desk: Desk, format: str | None, output: Path | None) -> None:
    tries, today = desk.history.tries(), date.fromtimestamp(clock.now())
    agenda = plan.agenda(desk.bank, tries, desk.history.events(*plan.EVENTS), clock.now())
    data = shown.data(desk.bank, tries, agenda, desk.lang)
    desk.publish(
        lambda: shown.document(desk.bank, data, agenda, today, desk.lang), lambda: data, format, output, "progress"
    )


@command("export")
@options.output
def export(desk: Desk, output: Path | None) -> None:
    bank, history, lang = desk.bank, desk.history, desk.lang
    past = lessons.telling(history)
    mistakes = lessons.mistakes(past)
    sheet = keepsakes.cheat_sheet(mistakes, lang)
    retros = plan.retrospectives(history.events(*plan.EVENTS))
    written = {
        "cheatsheet.html": html.render(sheet),
        "cheatsheet.md": markdown.render(sheet),
        "README.md": markdown.render(keepsakes.portfolio(bank, past, retros, lang)),
        "anki.txt": keepsakes.cards(bank, mistakes, lang),
    }
    rows = [(f"`{name}`", desk.say(f"export.file.{name}")) for name in written]
    written |= keepsakes.kernel_files(past)
    place = output or folder.create(here(), f"export-{date.fromtimestamp(clock.now()):%m%d}")
    # A README is there to be edited, so none is ever overwritten.
    if taken := [name for name in written if (place / name).exists()]:
        raise Refusal("export-exists", file=str(place / taken[0]))
    for name, text in written.items():
        desk.save(place / name, text.encode())
    desk.answer(
        lambda: {"folder": str(place), "files": list(written)},
        lambda: [b.Line(desk.say("export.wrote", folder=str(place))), b.Table((), rows)],
    )
