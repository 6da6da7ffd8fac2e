"""Finds out whether a GPU really runs a language's kernels, and whether an error there is the machine's."""

from interviewer.bank import Bank
from interviewer.gpu import obstacles
from interviewer.gpu.host import GpuHost
from interviewer.grading import cases, rules
from interviewer.languages import Language
from interviewer.results import Finding, Text, errors_in, kinds
from interviewer.sources.bundle import Bundle
from interviewer.speed.model.gpus import CALIBRATED
from interviewer.words import both, explain, say_both


def launch_trouble(language: Language, host: GpuHost) -> Text | None:
    """None if a vector addition compiles, runs and gives the right sums."""
    task = Bank().task(f"{language.name}/vector-add")
    program = language.backend.build_for_gpu(language.backend.bundle(task.solution()), host.gpu.capability)
    if isinstance(program, Finding):
        return reason_for(program)
    problems = [cases.problem(task, task.sheet.cases[0], 0)]
    report = host.run(program, [problem.call for problem in problems])
    (trial,) = rules.judged(task, problems, report)
    for error in (*errors_in(report.findings), *trial.errors):
        return reason_for(error, report.printed)
    return None if trial.passed else say_both("gpu.obstacle.memory")


def machine_at_fault(language: Language, host: GpuHost, source: Bundle, error: Finding, printed: str) -> Text | None:
    """Why the error that a file met there is the GPU's or its tools'. None if it is the file's own."""
    if error.facts.get("device_fault"):
        return obstacles.skips_code(source.text, host.gpu.capability)
    if kinds.has(error.kind, "rejects"):
        return None
    if reason := obstacles.named_in(error, printed):
        return reason
    is_elsewhere = error.kind == "compile-error" and host.gpu.capability != CALIBRATED.capability
    if is_elsewhere and not isinstance(language.backend.build_for_gpu(source, CALIBRATED.capability), Finding):
        return say_both("gpu.obstacle.only-h100", said=error.facts["error"])
    return launch_trouble(language, host)


def reason_for(error: Finding, printed: str = "") -> Text:
    return obstacles.named_in(error, printed) or both(lambda lang: explain(error, lang).title)
