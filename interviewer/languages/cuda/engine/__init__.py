"""Runs a CUDA file on the CPU, with the host's C++ compiler and a runtime that checks every access."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count, islice

from interviewer.engines.calls import Array, Call, Report, Survey
from interviewer.languages.cuda.build import nvcc, support
from interviewer.languages.cuda.build.building import CpuProgram, build
from interviewer.languages.cuda.build.compiling import BuildFailed, NeedsLibrary
from interviewer.languages.cuda.engine import dependence, divergence, provenance, surveying, timeline
from interviewer.languages.cuda.engine.findings import findings_in
from interviewer.languages.cuda.engine.process import (
    LIMITS,
    CallTrace,
    Execution,
    Options,
    attempt,
    execute,
    on_host,
    parameter_codes,
)
from interviewer.languages.cuda.engine.runs import run_of
from interviewer.results import Finding, Refusal, errors_in
from interviewer.sandbox.confinement import ending_finding
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle

_CAPABILITY = 90
_RERUN = Options(counted_blocks=0)
_C_TYPES = {"float32": "float", "float16": "half", "int32": "int"}


def run(source: Bundle, calls: Sequence[Call], options: Options | None = None) -> Report:
    """Builds the file and calls its entry point once for each call.

    report = run(Bundle("copy.cu", text), [Call({"in": source, "out": target, "n": 100})])
    report.runs[0].findings  # such as an `out-of-bounds` read, with its line, block and thread
    """
    with scratch_folder() as folder:
        try:
            program = build(source, folder)
        except NeedsLibrary as needs:
            return Report(provenance=(needs.finding,))
        except BuildFailed as failure:
            if options is None:  # the candidate's own file, and not a patched one
                ask_nvcc(source, failure)
            return Report((failure.finding,))
        return _check(program, dict(enumerate(calls)), options or Options())


@contextmanager
def rerunner(source: Bundle) -> Iterator[Callable[[Sequence[Call]], Report]]:
    """For diagnosis: builds the file once, and yields a function that runs it on any calls, without counters."""
    with scratch_folder() as folder:
        program, numbers = cache(lambda: build(source, folder)), count()

        def rerun(calls: Sequence[Call]) -> Report:
            numbered = {next(numbers): call for call in calls}  # unique, since input files are named by it
            traces = attempt(program(), numbered, _RERUN).traces
            runs = []
            for at, (number, call) in enumerate(numbered.items()):
                with suppress(KeyError, Refusal):
                    runs.append(run_of(program(), at, call, traces[number]))
            return Report(runs=tuple(runs))

        yield rerun


def survey(source: Bundle, passed: Sequence[Call], large: Sequence[Call]) -> Iterator[Survey]:
    """Spot-checks the `large` calls of a file that has passed the others. Their data is as for `blocks.sample`."""
    with scratch_folder() as folder:
        yield from surveying.survey(build(source, folder), passed, large)


def ask_nvcc(source: Bundle, failure: BuildFailed) -> None:
    """If nvcc is installed and compiles the file, the error is a gap in our headers, so we refuse to grade it."""
    if failure.lines and nvcc.find() and not isinstance(nvcc.build(source, _CAPABILITY), Finding):
        error = failure.finding.facts["error"]
        raise Refusal("cuda-unsupported", feature="CUDA C++", line=failure.finding.line, error=error)


def _check(program: CpuProgram, calls: Mapping[int, Call], options: Options) -> Report:
    execution = execute(program, calls, options)
    traces = execution.traces
    if calls and not traces:
        return Report((_never_called(program, execution, calls[0]),), printed=execution.printed)
    if traces and all(trace.of_kind("too-many-steps") for trace in traces.values()):
        raise Refusal("cuda-too-heavy")
    undefined = dependence.undefined_causes(program, calls, traces, options)
    host_reads = dependence.host_computations(program, calls, traces, options)
    runs = (
        run_of(program, at, calls[at], trace, undefined.get(at), host_reads.get(at)) for at, trace in traces.items()
    )
    remarks = (
        *islice(dependence.on_order(program, calls, traces, options), 1),
        *islice(support.host_constexpr_calls(program.code, program.outline), 1),
        *islice(divergence.scattered_lanes(program, (r for t in traces.values() for r in t.of_kind("counters"))), 1),
        *_overlap(calls, traces),
        *islice(_never_run(program), 1),
    )
    return Report(remarks, tuple(runs), execution.printed, tuple(provenance.in_file(program, calls, traces)))


def _never_run(program: CpuProgram) -> Iterator[Finding]:
    """Warns of unsupported features in code that never ran. Running one would have ended in a refusal."""
    lacking = (use for use in program.trapped if not support.C_LIBRARY_NAME.fullmatch(use.name) and not use.computes)
    return (Finding("never-run", "warning", use.line, {"feature": use.feature}) for use in lacking)


def _overlap(calls: Mapping[int, Call], traces: Mapping[int, CallTrace]) -> tuple[Finding, ...]:
    """Judged on the call with the most operations, since a small one may rightly be a single chunk."""
    if not any(map(on_host, calls.values())):
        return ()
    note = timeline.overlap_note(max((trace.of_kind("operation") for trace in traces.values()), key=len))
    return (note,) if note else ()


def _never_called(program: CpuProgram, execution: Execution, call: Call) -> Finding:
    start = execution.before_calls
    signatures = [record["parameters"] for record in start.of_kind("signature")]
    if signatures and signatures[0] != parameter_codes(call):
        solve = next(function for function in program.outline.functions if function.name == program.entry)
        wanted = [f"{_c_type(argument)} {name}" for name, argument in call.arguments.items()]
        return Finding("wrong-signature", line=program.code.tokens[solve.parameters].line, facts={"wanted": wanted})
    faults = errors_in(findings_in(start, program, None))
    return ending_finding(start.ending, LIMITS) if start.ending else faults[0]


def _c_type(argument: object) -> str:
    if isinstance(argument, Array):
        return f"{'const ' * (argument.role == 'input')}{_C_TYPES.get(argument.dtype, argument.dtype)}*"
    return type(argument).__name__
