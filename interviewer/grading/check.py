"""Runs a file on its task's cases, and gives a verdict. Its findings are symptoms: there is no diagnosis yet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from interviewer.bank.task import Task
from interviewer.checking.problem import Problem
from interviewer.checking.trials import Trial, case_results
from interviewer.engines.calls import Call, Report
from interviewer.grading import derived, interfaces, rules
from interviewer.grading.cases import problems
from interviewer.languages.entries import is_derived
from interviewer.results import Finding, Grade, Refusal, Verdict, errors_in, kinds
from interviewer.sources.bundle import Bundle

Runner = Callable[[Bundle, Sequence[Call]], Report]
_TYPICAL_SIZE = 32


def check(
    task: Task,
    source: Bundle,
    seed: int,
    run: Runner | None = None,
    cases: Sequence[Problem] = (),
) -> tuple[Grade, list[Trial]]:
    """`run` defaults to the language's CPU engine. Pass `cases` to reuse the same data for many files.

    grade, trials = check(task, task.language.backend.bundle(source), seed=0)
    """
    fixed = cases or problems(task, seed)
    cases = [*fixed, *derived.problems(task, source.text, seed)]
    report = (run or task.language.backend.run)(source, [problem.call for problem in cases])
    trials = rules.judged(task, cases, report)
    # Cases derived from the file's constants are listed only if no fixed case fails and one of them does.
    if any(trial.failed for trial in trials[: len(fixed)]) or not any(trial.failed for trial in trials):
        trials = trials[: len(fixed)]
    errors = [*errors_in(report.findings), *(error for trial in trials for error in trial.errors)]
    errors += rules.for_file(task, source, report, trials)
    errors[:1] = [interfaces.explained(error, task, source.text, fixed[0].call) for error in errors[:1]]
    return graded(task.id, seed, report, trials, errors), trials


def graded(name: str, seed: int, report: Report, trials: Sequence[Trial], errors: Sequence[Finding]) -> Grade:
    _require_checked(errors, trials)
    rejections = [error for error in errors if kinds.has(error.kind, "rejects")]
    verdict: Verdict = "rejected" if rejections else "fail" if errors else "pass"
    shown = max((trial for trial in trials if trial.run), key=_representativeness, default=None)
    findings = (*distinct(rejections or errors), *_remarks(report, trials))
    counters, timeline = (shown.run.counters, shown.run.timeline) if shown and shown.run else ((), ())
    results = case_results(trials)
    counted = shown.problem.case.name if shown and counters else None
    return Grade(name, verdict, "cpu", seed, results, findings, None, counters, timeline, report.printed, counted)


def _require_checked(errors: Sequence[Finding], trials: Sequence[Trial]) -> None:
    """Refuses if too little ran to justify a pass, or if the only errors come from our own memory limit."""
    if errors and all(error.kind == "memory-limit" for error in errors):
        raise Refusal("too-much-memory", **errors[0].facts)
    skipped = [trial for trial in trials if trial.skipped]
    if not errors and skipped and (skipped[0] is trials[0] or 2 * len(skipped) > len(trials)):
        first = min(skipped, key=lambda trial: trial.problem.size)
        assert first.skipped
        facts = {"line": first.skipped.line, "programs": first.skipped.facts.get("programs")}
        raise Refusal("too-much-work", skipped=len(skipped), cases=len(trials), elements=first.problem.size, **facts)


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    firsts: dict[tuple[str, int | None], Finding] = {}
    for finding in findings:
        firsts.setdefault((finding.kind, finding.line), finding)
    return list(firsts.values())


def _representativeness(trial: Trial) -> tuple[int, int]:
    """Picks the case whose counters are shown. One long row is large, but has an untypical access pattern."""
    arguments = trial.problem.call.arguments
    sizes = [value for name, value in arguments.items() if type(value) is int and not is_derived(name)]
    return min([*sizes, _TYPICAL_SIZE]), trial.problem.size


def _remarks(report: Report, trials: Sequence[Trial]) -> list[Finding]:
    remarks = list(report.findings)
    for trial in trials:
        remarks += [
            replace(finding, case=trial.problem.case.name) for finding in (trial.run.findings if trial.run else ())
        ]
    return sorted(
        distinct(finding for finding in remarks if finding.severity != "error"),
        key=lambda finding: finding.severity == "note",
    )
