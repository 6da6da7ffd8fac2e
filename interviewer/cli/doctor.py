"""Says what can be graded on this machine, which protections hold, and how to get the rest."""

import importlib.metadata
import importlib.util
import os
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from interviewer.answers import has_models
from interviewer.answers.endpoint import configured
from interviewer.cli.desk import Desk
from interviewer.cli.usage import command
from interviewer.coach.history import home
from interviewer.engines import sandbox
from interviewer.engines.cache import cache_root
from interviewer.engines.confinement import sandbox_wanted
from interviewer.engines.cuda_cpu.toolchain import find_compiler
from interviewer.engines.gpu import nvcc, nvml
from interviewer.reports import blocks as b
from interviewer.results import Refusal


@dataclass(frozen=True)
class _Check:
    group: str
    id: str
    ok: bool
    facts: dict[str, Any] = field(default_factory=dict)
    optional: bool = False


@command("doctor")
def doctor(desk: Desk) -> None:
    checks = [*_kernels(), *_answers(), *_protections()]
    said = {each.id: desk.say(f"doctor.{each.id}", ok=each.ok, **each.facts) for each in checks}
    folders = {"history": str(home()), "cache": str(cache_root())}

    def blocks() -> list[b.Block]:
        shown: list[b.Block] = []
        for group, members in groupby(checks, lambda each: each.group):
            entries = [
                b.Entry(said[each.id], "good" if each.ok else "quiet" if each.optional else "bad") for each in members
            ]
            shown.append(b.Section(desk.say(f"doctor.heading-{group}"), [b.Entries(entries)]))
        return [*shown, b.Line(desk.say("doctor.unprotected"), "quiet"), b.Line(desk.say("doctor.folders", **folders))]

    listed = [{"id": each.id, "ok": each.ok, "message": said[each.id]} for each in checks]
    desk.answer(lambda: {"checks": listed, **folders}, blocks)


def _kernels() -> Iterator[_Check]:
    version = importlib.metadata.version("triton") if importlib.util.find_spec("triton") else None
    yield _Check("kernels", "triton", bool(version), {"version": version, "linux": sys.platform == "linux"})
    try:
        compiler = find_compiler(os.environ.get("INTERVIEWER_CXX", ""))
        name = f"{compiler.family} {compiler.version}"
    except Refusal:
        name = ""
    yield _Check("kernels", "cuda", bool(name), {"compiler": name, "windows": sys.platform == "win32"})
    card = nvml.find()
    needs = {"card": card, "torch": card and _torch_has_cuda(), "cc": any(map(shutil.which, ("cc", "gcc", "clang")))}
    missing = next((need for need, found in needs.items() if not found), None)
    yield _Check("kernels", "gpu", not missing, {"name": card and card.name, "missing": missing}, optional=True)
    yield _Check("kernels", "nvcc", bool(nvcc.find()), optional=True)


def _torch_has_cuda() -> bool:
    import torch

    return bool(torch.version.cuda)


def _answers() -> Iterator[_Check]:
    yield _Check("answers", "models", has_models(), optional=True)
    yield _Check("answers", "endpoint", bool(configured()), optional=True)
    yield _Check("answers", "audio", all(map(importlib.util.find_spec, ("av", "transformers"))), optional=True)


def _protections() -> Iterator[_Check]:
    yield _Check("protections", "limits", os.name == "posix")
    for id, holds in vars(sandbox.available()).items():
        yield _Check("protections", id, holds and sandbox_wanted(), {"off": not sandbox_wanted()})
