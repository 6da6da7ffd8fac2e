"""The GPU steps of a grade: reruns the cases on a real device, then benchmarks the file."""

from collections.abc import Sequence
from dataclasses import replace

from interviewer.checking.trials import Trial, case_results
from interviewer.engines.calls import Array, Call, Report
from interviewer.gpu import local, nvml, obstacles
from interviewer.gpu.host import Gpu, GpuHost
from interviewer.gpu.program import Program
from interviewer.gpu.timing import Workload, figures
from interviewer.grading import Options, probing
from interviewer.grading.standard import Standard
from interviewer.languages import Language
from interviewer.results import Finding, Grade, Refusal, Text, errors_in, kinds
from interviewer.sandbox.background import in_background
from interviewer.sources.bundle import Bundle
from interviewer.speed.model.architectures import multiprocessor
from interviewer.words import say_both

_CASE_SECONDS = 30
"""The time budget for all cases. Each may need a new compilation, and the CPU engine has checked them already."""


def choose_host(language: Language, options: Options) -> GpuHost | None:
    if options.device == "cpu":
        return None
    try:
        host = options.host or local.find()
        if missing := language.backend.missing_for_gpu():
            raise Refusal("no-gpu", missing=missing)
    except Refusal:
        if options.device == "cuda":
            raise
        return None
    return host


def why_unused(language: Language, options: Options) -> tuple[Finding, ...]:
    """A note, if this machine has a GPU and lacks the means to use it."""
    if options.device == "auto" and (gpu := nvml.find()):
        try:
            choose_host(language, replace(options, device="cuda"))
        except Refusal as refusal:
            return (Finding("gpu-unused", "note", facts={"gpu": gpu.name, **refusal.facts}),)
    return ()


def could_not_run(grade: Grade) -> bool:
    """The file then gets what it would get on a machine with no GPU."""
    return grade.verdict == "pass" and any(finding.kind == "gpu-cannot-run" for finding in grade.findings)


def run_unchecked(language: Language, host: GpuHost, source: Bundle, calls: Sequence[Call]) -> Report:
    """Runs a file that uses a feature which the CPU engine lacks, so that only its outputs can be checked.

    An error here would be the verdict, so one that comes from this GPU or its tools is a refusal instead.
    """
    program = language.backend.build_for_gpu(source, host.gpu.capability)
    report = Report((program,)) if isinstance(program, Finding) else host.run(program, calls, watched=True)
    errors = errors_in([*report.findings, *(finding for run in report.runs for finding in run.findings)])
    if errors and (reason := probing.machine_at_fault(language, host, source, errors[0], report.printed)):
        raise Refusal("beyond-this-gpu", gpu=host.gpu.name, reason=reason)
    return report


def finish(
    grade: Grade, standard: Standard, source: Bundle, checked: Sequence[Trial], host: GpuHost, speed: bool
) -> Grade:
    """Takes a passing grade. It stays on the `cpu` device if the GPU cannot run the file."""
    backend, gpu = standard.language.backend, host.gpu
    largest_first = sorted(checked, key=lambda trial: -trial.problem.size)
    launches = [launch for trial in largest_first if trial.run for launch in trial.run.launches]
    needed = max((launch.shared_bytes for launch in launches), default=0)
    if needed > (most := multiprocessor(gpu.capability).block_shared_bytes):
        return _cannot_run(grade, gpu, say_both("gpu.obstacle.shared", needed=needed, most=most))
    with in_background(lambda: standard.timed_beside(source, gpu.capability) if speed else None) as building:
        program = backend.build_for_gpu(source, gpu.capability)
        if isinstance(program, Finding):
            return _with_gpu_error(grade, program, gpu)
        if grade.device == "cpu":
            grade = _confirmed(grade, standard, program, checked, host)
        if grade.verdict != "pass" or grade.device != "cuda" or not (reference := building.result()):
            return grade
    if isinstance(reference, Finding):
        return _cannot_run(grade, gpu, say_both("gpu.obstacle.reference", reason=probing.reason_for(reference)))
    with standard.formulas() as (formulas, shape):
        measured = host.time(workload(formulas, shape, checked[0].problem.call, grade.seed), program, reference)
    if isinstance(measured, Finding):
        return _with_gpu_error(grade, measured, gpu)
    timed, findings = figures(measured, launches, gpu.name)
    for error in errors_in(findings):
        return _with_gpu_error(grade, error, gpu)
    return replace(grade, speed=timed and standard.rated(timed), findings=(*grade.findings, *findings))


def workload(formulas: str, shape: dict, call: Call, seed: int) -> Workload:
    """`call` may be any of the task's calls: only its names are used."""
    written = tuple(
        name for name, value in call.arguments.items() if isinstance(value, Array) and value.role != "input"
    )
    names = replace(call, arguments=dict.fromkeys(call.arguments, 0))
    return Workload(formulas, shape, names, written, seed)


def _confirmed(grade: Grade, standard: Standard, program: Program, checked: Sequence[Trial], host: GpuHost) -> Grade:
    # What the CPU engine could not finish may hang the GPU.
    problems = [trial.problem for trial in checked if trial.passed]
    report = host.run(program, [problem.call for problem in problems], seconds=_CASE_SECONDS)
    trials = standard.judged(problems, report)
    for error in (*errors_in(report.findings), *(error for trial in trials for error in trial.errors)):
        updated = _with_gpu_error(grade, error, host.gpu, report.printed)
        if updated.verdict == "pass":
            return updated
        if updated.verdict == "fail" and (reason := obstacles.skips_code(program.source.text, host.gpu.capability)):
            return _cannot_run(grade, host.gpu, reason)
        return replace(updated, cases=case_results([*checked, *trials]))
    ran = {"ran": sum(trial.passed for trial in trials), "cases": len(checked), "gpu": host.gpu.name}
    partly = (Finding("some-cases-on-gpu", "note", facts=ran),) if ran["ran"] != ran["cases"] else ()
    return replace(grade, device="cuda", findings=(*grade.findings, *partly))


def _with_gpu_error(grade: Grade, error: Finding, gpu: Gpu, printed: str = "") -> Grade:
    """A wrong result or a device fault fails the file. If this GPU cannot compile, fit or time it, that only warns."""
    if kinds.has(error.kind, "rejects"):
        return replace(grade, verdict="rejected", device="cuda", findings=(error, *grade.findings))
    if kinds.has(error.kind, "wrong-result") or error.facts.get("device_fault"):
        gap = Finding("gap-in-checks", "warning", facts={"gpu": gpu.name})
        return replace(grade, verdict="fail", device="cuda", findings=(error, gap, *grade.findings))
    return _cannot_run(grade, gpu, probing.reason_for(error, printed), error)


def _cannot_run(grade: Grade, gpu: Gpu, reason: Text, error: Finding | None = None) -> Grade:
    warning = Finding("gpu-cannot-run", "warning", facts={"gpu": gpu.name, "reason": reason})
    warning = replace(warning, line=error.line, case=error.case) if error else warning
    return replace(grade, findings=(warning, *grade.findings))
