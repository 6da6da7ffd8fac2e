"""Runs a Triton script as `python FILE` would, with every access checked and every launch's time estimated.

Heavy steps are skipped until the script reads a result that needs them; it then starts again, with those steps run.
It runs once more for each autotune config that the tuner did not choose.
"""

from dataclasses import dataclass, replace

import msgspec

from interviewer.engines.calls import PROGRAM_PRINTED_LIMIT, KernelTime, Report, Run
from interviewer.engines.jobs import gather
from interviewer.languages.invocation import Invocation
from interviewer.languages.triton.engine import require_triton
from interviewer.results import Finding, Refusal, errors_in, kinds
from interviewer.sandbox.cache import speed_cache
from interviewer.sandbox.confinement import Limits
from interviewer.sources.bundle import Bundle

Site = tuple[int, ...]
"""The script's lines on the stack, which tell a test's call of a wrapper from a benchmark's."""

_LIMITS = Limits(seconds=1200, memory_bytes=8 << 30)
_MOST_RESTARTS = 12
_CONFIGS_WORK, _START_WORK = 40_000_000_000, 1_000_000_000
"""What the runs with other configs may take together, and what each is charged for starting."""


@dataclass(frozen=True)
class ScriptRequest:
    source: Bundle
    invocation: Invocation
    cache: str
    estimates: bool
    needed: frozenset[Site] = frozenset()
    """Where heavy steps must run."""
    config: int | None = None
    """Which of its configs each autotuner takes. Otherwise it takes the fastest."""


@dataclass(frozen=True)
class Ending:
    """What a run of the script sends besides its findings."""

    kernels: tuple[KernelTime, ...] = ()
    needed: frozenset[Site] = frozenset()
    """If not empty, the script must start again."""
    other_configs: tuple[int, ...] = ()
    tuned: tuple[tuple[int, str], ...] = ()
    """The line of each autotuner, and what it took."""
    work: int = 0


def run(source: Bundle, invocation: Invocation, estimates: bool = True) -> Report:
    """Without `estimates` it is quicker, and every time that the script sees is a placeholder."""
    require_triton()
    request, report, ending = _settled(ScriptRequest(source, invocation, str(speed_cache() / "triton"), estimates))
    found = [finding for script_run in report.runs for finding in script_run.findings]
    if not _errors(report):
        found += _with_other_configs(request, ending)
    return replace(report, runs=(Run(0, tuple(found)),), kernels=ending.kernels)


def _settled(request: ScriptRequest) -> tuple[ScriptRequest, Report, Ending]:
    """Runs the script until it has had every result that it reads."""
    limits = replace(_LIMITS, writable=(request.cache,))
    for _ in range(_MOST_RESTARTS):
        report, data = gather(f"{__name__}.job:run", request, limits, PROGRAM_PRINTED_LIMIT)
        for finding in report.findings:
            if kinds.has(finding.kind, "our-limit"):
                raise Refusal("program-at-limit", limit=finding.kind, **finding.facts)
        ending = msgspec.convert(data.get("ending", {}), Ending)
        if not ending.needed:
            return request, report, ending
        request = replace(request, needed=request.needed | ending.needed)
    raise Refusal("script-too-heavy")


def _with_other_configs(request: ScriptRequest, first: Ending) -> list[Finding]:
    checked = spent = 0
    for config in first.other_configs:
        if spent + first.work > _CONFIGS_WORK and checked:
            break
        try:
            request, report, ending = _settled(replace(request, config=config, estimates=False))
        except Refusal:
            break
        if errors := _errors(report):
            notes = (Finding("with-config", "note", line, {"config": settings}) for line, settings in ending.tuned)
            return [*errors, *notes]
        checked, spent = checked + 1, spent + ending.work + _START_WORK
    if not first.other_configs:
        return []
    facts = {"checked": checked, "skipped": len(first.other_configs) - checked}
    return [Finding("configs-checked", "note", facts=facts)]


def _errors(report: Report) -> list[Finding]:
    found = (*report.findings, *(finding for script_run in report.runs for finding in script_run.findings))
    return list(errors_in(found))
