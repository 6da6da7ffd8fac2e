"""Runs a whole CUDA program from its `main`, with every access checked and every launch's time estimated.

Heavy launches are only sampled until the host reads a result that needs them; it then starts again, and runs them.
"""

from dataclasses import replace

from interviewer.engines.calls import Call, Report, Run
from interviewer.languages.cuda.engine.process import Options
from interviewer.languages.cuda.engine.runs import run_of
from interviewer.languages.cuda.programs import building, limits, notes, undefined
from interviewer.languages.cuda.programs.estimates import Estimator
from interviewer.languages.cuda.programs.running import Ran, Runner
from interviewer.languages.cuda.sampling import blocks, machine_code
from interviewer.languages.invocation import Invocation
from interviewer.results import Finding, Refusal
from interviewer.sandbox.background import in_background
from interviewer.sandbox.cache import speed_cache
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle

_NEEDED_STEPS = 3_000_000_000
_OPTIONS = Options(
    program=True,
    counted_blocks=0,
    sampled_blocks=blocks.OPTIONS.counted_blocks,
    counted_steps=blocks.OPTIONS.counted_steps,
    steps_per_element=1,
    needed_steps=_NEEDED_STEPS,
    reorder=False,
)
_EVERY_LAUNCH = 1 << 62


def run(whole: Bundle, invocation: Invocation) -> Report:
    try:
        return _run(whole, invocation)
    except Refusal as refusal:  # the engine's own words are for a graded file
        raise (
            Refusal("program-unsupported", **refusal.facts) if refusal.kind == "cuda-unsupported" else refusal
        ) from None


def _run(whole: Bundle, invocation: Invocation) -> Report:
    capability = invocation.gpu.capability
    with (
        scratch_folder() as folder,
        in_background(machine_code.compiled, whole, capability, speed_cache()) as compiling,
    ):
        program = building.built(whole, folder)
        if isinstance(program, Finding):
            return Report((program,))
        estimator = Estimator(program, whole, invocation.gpu, compiling)
        runner = Runner(program, whole.name, invocation, estimator)
        ran = _settled(runner)
        limits.refuse_ours(program, ran.trace)
        cause = undefined.responsible_record(runner, ran)
        faults = limits.with_one_gpu(run_of(program, 0, Call({}), ran.trace, cause).findings)
        limits.refuse_if_starved(program, ran.trace, faults, invocation.arguments)
        found = (*(_for_a_program(fault, ran) for fault in faults), *notes.on(ran.trace, estimator))
        if compiling.result() is None:
            found += building.refused_by_nvcc(whole, capability)
        return Report(runs=(Run(0, found),), printed=ran.printed, kernels=estimator.kernels(ran.trace))


def _settled(runner: Runner) -> Ran:
    """Runs the program until it has had every result that it reads."""
    ran = runner.run(_OPTIONS)
    while needed := _needed_launches(ran):
        ran = runner.run(replace(_OPTIONS, needed_launches=needed))
    return ran


def _needed_launches(ran: Ran) -> int | None:
    """How many of the first launches must run whole, if some were wrongly skipped."""
    before = ran.options.needed_launches
    for read in ran.trace.of_kind("skipped-result"):
        if read["steps"] > _NEEDED_STEPS or read["launches"] <= before:
            facts = {"name": read["kernel"], "line": read["line"], "read_line": read["other_line"]}
            raise Refusal("result-too-heavy", is_launch=True, **facts)
        return max(read["launches"], 4 * before)  # so that a program with many tests starts again only a few times
    # A library function such as `memcmp` reads results unseen, so a failure after a skip may be ours.
    skipped = [record for record in ran.trace.of_kind("not-run") if record["how"] == "sampled"]
    if not skipped or not ran.has_failed_itself:
        return None
    if before == _EVERY_LAUNCH:
        name = next(
            launch["kernel"] for launch in ran.trace.of_kind("launched") if launch["line"] == skipped[0]["line"]
        )
        raise Refusal("result-too-heavy", is_launch=True, name=name, line=skipped[0]["line"], read_line=None)
    return _EVERY_LAUNCH


def _for_a_program(finding: Finding, ran: Ran) -> Finding:
    """A launch of no blocks is common for an empty tail, but any other that the GPU refuses leaves its work undone."""
    if finding.kind == "launch-failed" and (finding.facts["value"] or not ran.trace.of_kind("launched")):
        return replace(finding, severity="error")
    return replace(finding, kind="program-failed") if finding.kind == "exited" else finding
