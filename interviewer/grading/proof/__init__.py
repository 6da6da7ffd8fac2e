"""`check-bank`: lists the claims that must hold for each item of a bank, and tests them."""

import multiprocessing
import os
import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import torch

from interviewer import words
from interviewer.answers import open_scorer
from interviewer.bank import BUILT_IN, Bank, lint
from interviewer.bank.lint import Faults
from interviewer.bank.reading import fault
from interviewer.bank.schema import BugSheet
from interviewer.bank.seeding import HARDEST, companions, plant
from interviewer.bank.task import REFERENCE
from interviewer.grading import DeviceChoice
from interviewer.grading.proof import formulas
from interviewer.grading.proof.kernels import KernelChecker
from interviewer.results import LANGS, Lang, Refusal

MODEL_ANSWER_SCORE = 0.8
_MOST_WORKERS = 12
_MOST_FAULTS = 3
"""The most faults that are reported for one claim."""


@dataclass(frozen=True)
class Check:
    item: str
    claim: str
    problem: str | None


class Claim:
    """`key` names its message. `faults` is a generator, so nothing runs until it is read."""

    def __init__(self, key: str, faults: Iterable[Refusal], /, **facts: Any) -> None:
        self.key, self.faults, self.facts = key, faults, facts


def check_bank(
    bank: Bank, ids: Sequence[str] = (), *, device: DeviceChoice = "cpu", thorough: bool = False, lang: Lang = "en"
) -> Iterator[Check]:
    """With no ids, the items of the bank's added folders, or else all.

    Each bug is tried on one of its bases; `thorough` tries all of them, and pairs of bugs too.
    """
    every = (*bank.question_ids, *bank.line_ids, *bank.task_ids)
    for id in ids:
        if id not in every:
            bank.item(id)  # refuses, and suggests what was meant
    if not ids:
        roots = bank.roots[1:] or (BUILT_IN,)
        ids = [id for id in every if any(file.is_relative_to(root) for file in bank.files_of(id) for root in roots)]
        for root in roots:
            faults = lint.unread(bank, root) if ids else chain(lint.unread(bank, root), [fault(root, None, "empty")])
            yield from (check for check in _test(root.name, [Claim("read", faults)], lang) if check.problem)
    prove = partial(_check_item, bank, device, thorough, lang)
    workers = min(sum(id in bank.task_ids for id in ids), os.cpu_count() or 1, _MOST_WORKERS)
    if workers < 2:
        yield from chain.from_iterable(map(prove, ids))
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        try:
            yield from chain.from_iterable(pool.map(prove, ids))
        finally:
            pool.shutdown(cancel_futures=True)


def _check_item(bank: Bank, device: DeviceChoice, thorough: bool, lang: Lang, id: str) -> list[Check]:
    torch.set_num_threads(1)
    claims = _task_claims(bank, id, device, thorough) if id in bank.task_ids else _question_claims(bank, id)
    return list(_test(id, claims, lang))


def _test(item: str, claims: Iterable[Claim], lang: Lang) -> Iterator[Check]:
    """A raised fault ends the item's checks, since the later ones would only repeat it."""

    def check(claim: Claim) -> Check:
        problems = [words.refusal(refusal, lang) for refusal in islice(claim.faults, _MOST_FAULTS)]
        return Check(item, words.say(f"bank.claim.{claim.key}", lang, **claim.facts), "\n".join(problems) or None)

    try:
        yield from map(check, claims)
    except Refusal as error:
        if error.kind != "bad-bank-file":
            raise
        yield check(Claim("valid", [error]))


def _question_claims(bank: Bank, id: str) -> Iterator[Claim]:
    question, rubric = bank.question(id), bank.rubric(id)

    def scores_low(lang: Lang) -> Faults:
        score = open_scorer("basic").score(id, question, rubric, rubric.answer.of(lang))
        if score.score < MODEL_ANSWER_SCORE:
            unmet = [mark.id for mark in score.points if mark.status != "met"]
            facts = {
                "score": score.score,
                "unmet": unmet,
                "held": [misconception.id for misconception in score.misconceptions],
            }
            yield fault(bank.rubric_file(id), f"answer.{lang}", "low-score", **facts)

    yield from _shared_claims(bank, id, bank.question_file(id), question.skills)
    for lang in LANGS:
        yield Claim("answer", scores_low(lang), of=lang)
    if id in bank.profile_ids:
        yield Claim("capture", lint.miscaptured(bank, id))


def _shared_claims(bank: Bank, id: str, file: Path, skills: Sequence[str]) -> Iterator[Claim]:
    named = {f"skills[{at}]": skill for at, skill in enumerate(skills)}
    yield Claim("texts", lint.miswritten(bank.files_of(id)))
    yield Claim("skills", lint.unknown(file, named, bank.skills, "questions/skills.yaml"))


def _task_claims(bank: Bank, id: str, device: DeviceChoice, thorough: bool) -> Iterator[Claim]:
    task = bank.task(id)
    checker, bugs = KernelChecker(task), bank.bug_sheet(id) if id in bank.buggy_task_ids else None
    yield from _shared_claims(bank, id, task.folder / "task.yaml", task.sheet.skills)
    yield Claim("sheet", lint.dangling(task))
    yield Claim("formulas", formulas.unsound(task, 4 if thorough else 1), margin=formulas.MARGIN)
    yield Claim("starter", checker.fails(task.starter, (task.folder / task.starter.name, None), ("fail", "rejected")))
    names = [solution.name for solution in task.sheet.solutions]
    for at, name in enumerate(names):
        source = task.solution(name)
        place = task.folder / "solutions" / source.name, None
        portable = REFERENCE not in names[:at]  # a solution beyond the reference may need a particular GPU
        yield Claim("solution", checker.passes_whole_grade(source, place, device, portable), name=name)
    if fallback := task.fallback:
        faults = checker.passes_whole_grade(fallback, (task.folder / "task.yaml", "fallback"), device)
        yield Claim("solution", faults, name="fallback")
    if bugs:
        yield from _bug_claims(bank, bugs, checker, thorough)


def _bug_claims(bank: Bank, sheet: BugSheet, checker: KernelChecker, thorough: bool) -> Iterator[Claim]:
    task = checker.task
    file, rng = bank.bugs_file(task.id), random.Random(task.id)
    kinds = {f"bugs[{at}].kind": bug.kind for at, bug in enumerate(sheet.bugs)}
    yield Claim("kinds", lint.unknown(file, kinds, bank.bug_kinds, "buggy_kernels/kinds.yaml"))
    checked_bases: set[str] = set()
    for at, bug in enumerate(sheet.bugs):
        kernels = {base: plant(bank, task.id, base, [bug], rng) for base in bug.edits}
        for base in kernels if thorough else [rng.choice(sorted(kernels))]:
            place = file, f"bugs[{at}].edits.{base}"
            yield Claim("bugs", checker.fails(kernels[base].buggy, place), ids=[bug.id], base=base)
            if base not in checked_bases or thorough:
                checked_bases.add(base)
                yield Claim("base", checker.passes(kernels[base].fixed, (file, None)), id=bug.id, base=base)
            others = companions(sheet, bug, base, bank.base_kernel(task.id, base).text)
            for other in others if thorough and bug.difficulty == HARDEST else ():
                pair = plant(bank, task.id, base, [bug, other], rng).buggy
                yield Claim("bugs", checker.fails(pair, place), ids=[bug.id, other.id], base=base)
