"""Runs a whole program that has no task, with the engine's checks."""

from dataclasses import dataclass, replace
from typing import get_args

from interviewer.engines.calls import PROGRAM_PRINTED_LIMIT, KernelTime
from interviewer.languages import Language
from interviewer.languages.invocation import Invocation
from interviewer.results import Finding, Refusal, Severity, Source, errors_in
from interviewer.sources.bundle import Bundle
from interviewer.sources.locations import located_finding, located_refusal
from interviewer.speed.model.gpus import GpuSpec

_QUOTED_CHARACTERS = 600


@dataclass(frozen=True)
class ProgramRun:
    findings: tuple[Finding, ...]
    kernels: tuple[KernelTime, ...]
    printed: str
    gpu: GpuSpec

    @property
    def is_faulty(self) -> bool:
        return bool(errors_in(self.findings))

    @property
    def launches(self) -> int:
        return sum(kernel.count for kernel in self.kernels)


def run_program(language: Language, source: Source, invocation: Invocation) -> ProgramRun:
    whole = language.backend.bundle(source)
    try:
        report = language.backend.run_program(whole, invocation)
    except Refusal as refusal:
        raise located_refusal(refusal, whole) from None
    found = [*report.findings, *(finding for run in report.runs for finding in run.findings)]
    if not report.kernels and [finding.kind for finding in found if finding.severity != "note"] == ["program-failed"]:
        said = report.printed.strip()[-_QUOTED_CHARACTERS:]
        raise Refusal("program-did-not-start", status=found[0].facts["status"], said=said)
    if sampled := [kernel.kernel for kernel in report.kernels if kernel.sampled]:
        found.append(Finding("launches-sampled", "note", facts={"kernels": sampled}))
    if len(report.printed.encode()) >= PROGRAM_PRINTED_LIMIT:
        found.append(Finding("output-cut", "note", facts={"bytes": PROGRAM_PRINTED_LIMIT}))
    found.sort(key=lambda finding: get_args(Severity).index(finding.severity))
    kernels = tuple(_located(kernel, whole) for kernel in report.kernels)
    return ProgramRun(
        tuple(located_finding(finding, whole) for finding in found), kernels, report.printed, invocation.gpu
    )


def _located(kernel: KernelTime, whole: Bundle) -> KernelTime:
    if not kernel.line:
        return kernel
    place = whole.place(kernel.line)
    return replace(kernel, file=place.file, cell=place.cell, line=place.line)
