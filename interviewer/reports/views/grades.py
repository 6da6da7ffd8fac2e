"""Blocks for a graded kernel: the verdict, the findings and the cases."""

import difflib
from collections.abc import Sequence
from dataclasses import replace

from interviewer import words
from interviewer.coach.concealment import first_map
from interviewer.reports import blocks as b
from interviewer.reports.views import accesses
from interviewer.reports.views.performance import performance
from interviewer.reports.views.places import line_name, line_text
from interviewer.results import CellMap, Finding, Grade, Lang, Severity, Source, errors_in, first_error
from interviewer.words import say

_SEVERITY: dict[Severity, b.Tone] = {"error": "bad", "warning": "warn", "note": "plain"}
_CASE: dict[str, b.Tone] = {"pass": "good", "fail": "bad", "skipped": "quiet"}
_MOST_ERRORS = 2
_MOST_CASE_NAMES = 6
_MOST_PRINTED_LINES = 12
_MOST_COUNTED_LINES = 5


def brief(grade: Grade, source: Source, lang: Lang) -> list[b.Block]:
    """What a submit prints: about one screen."""
    return [
        verdict(grade, lang),
        *findings(grade.findings, source, lang, _MOST_ERRORS),
        *_failing_cases(grade, lang),
        *performance(grade, source, lang, _MOST_COUNTED_LINES if grade.verdict == "pass" else 0),
        *printed(grade.printed, lang),
    ]


def full(grade: Grade, source: Source, lang: Lang) -> list[b.Block]:
    return [
        verdict(grade, lang),
        *findings(grade.findings, source, lang),
        *(_cases(grade, lang) if grade.verdict != "rejected" else []),
        *performance(grade, source, lang),
        *printed(grade.printed, lang),
    ]


def at_once(grade: Grade, lang: Lang) -> list[b.Block]:
    """For a failure whose cause is still being sought: the verdict and what was seen, with no blame and no advice."""
    blocks: list[b.Block] = [verdict(grade, lang)]
    if symptom := first_error(grade.findings):
        wording = words.explain(symptom, lang)
        blocks.append(b.Diagnostic("", wording.symptom, "bad", detail=[*_case(symptom, lang), *wording.detail]))
    return blocks


def following(shown: Sequence[b.Block], blocks: Sequence[b.Block]) -> list[b.Block]:
    """`blocks`, without what `at_once` has `shown`."""
    said = {text for block in shown if isinstance(block, b.Diagnostic) for text in (block.title, *block.detail)}
    rest: list[b.Block] = []
    for block in blocks:
        if isinstance(block, b.Diagnostic) and block.tone == "bad":
            title = "" if block.title in said else block.title
            block = replace(block, title=title, detail=[text for text in block.detail if text not in said])
            rest += [block] if block.place or block.title or block.detail or block.help else []
        elif block not in shown:
            rest.append(block)
    return rest


def verdict(grade: Grade, lang: Lang) -> b.Banner:
    tone: b.Tone = "good" if grade.verdict == "pass" else "bad"
    return b.Banner(say(f"grade.{grade.verdict}", lang), f"{grade.task}  {tally(grade, lang)}".strip(), tone)


def tally(grade: Grade, lang: Lang) -> str:
    if grade.verdict == "rejected" or not grade.cases:
        return ""
    return say("grade.tally", lang, passed=sum(case.status == "pass" for case in grade.cases), total=len(grade.cases))


def findings(found: Sequence[Finding], source: Source, lang: Lang, most_errors: int | None = None) -> list[b.Block]:
    errors = errors_in(found)
    shown = [*errors[:most_errors], *(finding for finding in found if finding.severity != "error")]
    blocks: list[b.Block] = []
    told: set[tuple[str, ...]] = set()
    for finding in shown:
        block = diagnostic(finding, source, lang)
        # The same fault on another line needs no second explanation.
        wording = (block.title, *block.detail, block.help)
        if lead := words.explain(finding, lang).lead:
            blocks.append(b.Line(lead))
        blocks.append(replace(block, detail=(), help="") if wording in told else block)
        told.add(wording)
        if finding is shown[0] and (cells := first_map(finding)):
            blocks.append(_map(cells, source, lang))
    left_out = len(found) - len(shown)
    return blocks + ([b.Line(say("grade.more-findings", lang, count=left_out), "quiet")] if left_out else [])


def diagnostic(finding: Finding, source: Source, lang: Lang) -> b.Diagnostic:
    wording, part = words.explain(finding, lang), source.part(finding.file, finding.cell)
    excerpts = [
        b.Excerpt(number, text, _underline(finding, text) if number == finding.line else None)
        for number in sorted(set(filter(None, (finding.line, *finding.also))))
        if (text := line_text(part, number)) is not None
    ]
    for place in finding.elsewhere:
        other = source.part(place.file, place.cell)
        if (text := line_text(other, place.line)) is not None:
            excerpts.append(b.Excerpt(place.line, text, place=line_name(other, place.line, lang)))
    return b.Diagnostic(
        place=line_name(part, finding.line, lang) if finding.line else "",
        title=wording.title,
        tone=_SEVERITY[finding.severity],
        excerpts=excerpts,
        detail=[*_case(finding, lang), *wording.detail],
        help=wording.help and say("grade.help", lang, help=wording.help),
    )


def printed(text: str, lang: Lang) -> list[b.Block]:
    lines = text.strip("\n").splitlines()
    shown = "\n".join(line[:200] for line in lines[:_MOST_PRINTED_LINES]) + "\n..." * (len(lines) > _MOST_PRINTED_LINES)
    return [b.Line(say("grade.printed", lang), "quiet"), b.Quote(shown)] if text.strip() else []


def diff(before: str, after: str) -> str:
    """Unified, without the two lines that would name the files."""
    return "\n".join(list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=2))[2:])


def _case(finding: Finding, lang: Lang) -> list[str]:
    return [say("grade.in-case", lang, name=finding.case)] if finding.case else []


def _underline(finding: Finding, line: str) -> tuple[int, int] | None:
    """Advice about a whole line needs no carets."""
    whole = len(line) - len(line.lstrip()), len(line.rstrip())
    return finding.span or (whole if finding.severity == "error" or finding.also or finding.elsewhere else None)


def _map(cells: CellMap, source: Source, lang: Lang) -> b.Map:
    tips = [accesses.tip(cells.output, spot, source, lang) for spot in cells.spots]
    if turned := len(cells.rows) > 1 and len(cells.rows[0]) == 1:
        cells = replace(cells, rows=("".join(cells.rows),), block=(0, cells.block[0]))
        cells = replace(cells, spots=tuple(replace(at, row=0, columns=(at.row, at.row + 1)) for at in cells.spots))
    facts = {"output": cells.output, "shape": cells.shape, "cell": cells.cell}
    caption = say("grade.map", lang, edges=any(cells.block), turned=turned, **facts)
    names = {".": "right", "x": "wrong", "?": "unwritten"}
    present = [(sign, say(f"grade.map.{name}", lang)) for sign, name in names.items() if sign in "".join(cells.rows)]
    return b.Map(cells, caption, present, tips, say("grade.map.point", lang))


def _failing_cases(grade: Grade, lang: Lang) -> list[b.Block]:
    names = [case.name for case in grade.cases if case.status == "fail"]
    if not 1 < len(names) < len(grade.cases):
        return []
    more = len(names[_MOST_CASE_NAMES:])
    return [b.Line(say("grade.failing", lang, names=names[:_MOST_CASE_NAMES], more=more), "quiet")]


def _cases(grade: Grade, lang: Lang) -> list[b.Block]:
    """A symptom that every failing case shares has been told already."""
    symptoms = [words.explain(case.symptom, lang).symptom if case.symptom else "" for case in grade.cases]
    differ = len(set(symptoms) - {""}) > 1
    entries = [
        b.Entry(case.name.of(lang), _CASE[case.status], note=symptom if differ else "")
        for case, symptom in zip(grade.cases, symptoms, strict=True)
    ]
    return [b.Section(say("grade.cases", lang), [b.Entries(entries, compact=True)])] if entries else []
