"""The steps of a grade, in order: the CPU checks, then a failure's diagnosis, or a pass's GPU run and speed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from interviewer.checking.trials import Trial, case_results
from interviewer.diagnosis import diagnose
from interviewer.diagnosis.evidence import Evidence
from interviewer.diagnosis.formulas import known_mistake
from interviewer.diagnosis.spots import with_spots
from interviewer.gpu.host import GpuHost
from interviewer.grading import Options, on_gpu
from interviewer.grading.speed import timing_shape
from interviewer.grading.standard import Standard
from interviewer.results import Finding, Grade, Refusal, errors_in, first_error, kinds
from interviewer.sandbox.background import in_background
from interviewer.sources.bundle import Bundle
from interviewer.sources.locations import located, located_refusal
from interviewer.speed.model.gpus import known_gpu, nearest_gpu

_UNSUPPORTED_ON_CPU = ("triton-unsupported", "cuda-unsupported")


def grade(standard: Standard, whole: Bundle, options: Options) -> Grade:
    inner = replace(options, on_failure=lambda failed: options.on_failure(located(failed, whole)))
    try:
        return located(_grade(standard, whole, inner), whole)
    except Refusal as refusal:
        raise located_refusal(refusal, whole) from None


def _grade(standard: Standard, whole: Bundle, options: Options) -> Grade:
    backend = standard.language.backend
    source = backend.reached(whole)
    if not standard.language.has_kernels:
        checked, trials = standard.check(source)
        return _diagnosed(checked, standard, source, trials, options) if _lacks_cause(checked, trials) else checked
    host, gpu = on_gpu.choose_host(standard.language, options), known_gpu(options.gpu)
    target = nearest_gpu(host.gpu.name) if host else gpu
    # Most files pass, so sampling at the timing shape starts at once, on another core.
    with in_background(standard.inspect, source, target if options.speed else None) as inspecting:
        checked, trials = _check_anywhere(standard, source, whole, host)
        checked = _with_remarks(checked, standard, whole)
        if checked.verdict == "pass":
            options.on_cases_passed(len(checked.cases))
        if checked.verdict == "pass" and checked.device == "cpu":
            checked = standard.confirm(checked, source, trials)
        if checked.verdict == "pass":
            inspection = inspecting.result()
    if _lacks_cause(checked, trials):
        return _diagnosed(checked, standard, source, trials, options)
    if checked.verdict != "pass":
        return checked
    checked = replace(checked, findings=(*checked.findings, *standard.notes(source)))
    checked = timing_shape.with_verdict(checked, inspection)
    if checked.verdict == "pass" and host:
        checked = on_gpu.finish(checked, standard, backend.reached_on_gpu(whole), trials, host, options.speed)
        if not (options.speed and on_gpu.could_not_run(checked)):
            return timing_shape.with_advice(checked, inspection)
        inspection = inspection if target == gpu else standard.inspect(source, gpu)
    if checked.verdict == "pass" and options.speed:
        unused = () if host else on_gpu.why_unused(standard.language, options)
        return timing_shape.with_estimate(replace(checked, findings=(*checked.findings, *unused)), inspection, gpu)
    return checked


def _check_anywhere(
    standard: Standard, source: Bundle, whole: Bundle, host: GpuHost | None
) -> tuple[Grade, list[Trial]]:
    """On the CPU, or on the GPU for a file that uses what the CPU engine lacks."""
    try:
        return standard.check(source)
    except Refusal as refusal:
        if host is None or refusal.kind not in _UNSUPPORTED_ON_CPU:
            raise
        unsupported = refusal
    source = standard.language.backend.reached_on_gpu(whole)
    checked, trials = standard.check(source, partial(on_gpu.run_unchecked, standard.language, host))
    # The GPU skips a case that does not fit in its free memory, and a case that never ran is no evidence of a pass.
    if checked.verdict == "pass" and (not trials[0].passed or 2 * sum(trial.passed for trial in trials) < len(trials)):
        raise unsupported
    return replace(checked, device="cuda", findings=(*checked.findings, Finding("outputs-only", "warning"))), trials


def _with_remarks(checked: Grade, standard: Standard, whole: Bundle) -> Grade:
    """Adds the back end's remarks on code that `solve` cannot reach."""
    remarks = standard.language.backend.remarks(whole, first_error(checked.findings))
    if errors := errors_in(remarks):
        return replace(checked, verdict="fail", findings=errors, cases=(), counters=(), timeline=())
    return replace(checked, findings=(*checked.findings, *remarks))


def _lacks_cause(checked: Grade, trials: Sequence[Trial]) -> bool:
    return checked.verdict == "fail" and any(trial.failed for trial in trials) and not checked.findings[0].evidence


def _diagnosed(failed: Grade, standard: Standard, source: Bundle, trials: Sequence[Trial], options: Options) -> Grade:
    options.on_failure(failed)
    language, evidence = standard.language, standard.evidence(source, trials, on_cpu=failed.device == "cpu")
    if evidence.smallest:
        failed = replace(failed, cases=case_results(evidence.trials))
    root_cause = language.backend.root_cause if failed.device == "cpu" else _cause_from_outputs
    cause = diagnose(evidence, root_cause, tiled=language.tiled)
    if options.spots and cause.cell_map and language.has_kernels and failed.device == "cpu":
        with suppress(Refusal):
            rerun = partial(language.backend.rerun, source)
            cause = replace(cause, cell_map=with_spots(cause.cell_map, evidence.in_case(cause.case), rerun))
    cause = replace(cause, kind=kinds.released_name(cause.kind, language.name))
    return replace(failed, findings=(cause, *(finding for finding in failed.findings if finding.severity != "error")))


def _cause_from_outputs(evidence: Evidence) -> Finding:
    """For a file that the CPU engine cannot run, so that no patch can be tried and no element traced."""
    return known_mistake(evidence, range(1, len(evidence.lines) + 1)) or evidence.symptom
