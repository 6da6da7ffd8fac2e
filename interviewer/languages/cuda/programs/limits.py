"""Refuses a program that ended at a limit of the engine's, so that it is not failed for it."""

from collections.abc import Sequence

from interviewer.languages.cuda.build.building import CpuProgram
from interviewer.languages.cuda.engine.loops import loop_around
from interviewer.languages.cuda.engine.process import CallTrace, Record
from interviewer.languages.cuda.programs.running import LIMITS
from interviewer.results import Finding, Refusal, Text, errors_in, first_error, kinds
from interviewer.sandbox.confinement import ending_finding

_PARSERS = ("atoi", "atol", "atof", "stoi", "stol", "strtol")
_CHANGES = frozenset({"++", "--", "=", "+=", "-=", "*=", "/=", ">>=", "<<="})


def refuse_ours(program: CpuProgram, trace: CallTrace) -> None:
    if trace.ending and kinds.has((end := ending_finding(trace.ending, LIMITS)).kind, "our-limit"):
        raise Refusal("program-at-limit", limit=end.kind, **end.facts)
    for record in trace.of_kind("library-computes", "unsupported"):
        feature = record.get("feature") or f"`{record['operation']}`"
        raise Refusal("program-unsupported", feature=feature, line=record["line"] or None)
    for record in trace.of_kind("too-many-steps", "endless"):
        line = record["line"] or None
        if "bytes" in record:
            raise Refusal("program-too-much-memory", line=line, bytes=record["bytes"])
        if record["record"] == "too-many-steps" or not _is_endless(program, record):
            raise Refusal("program-long-loop", line=line, steps=record["steps"], on_host="thread" not in record)


def with_one_gpu(findings: Sequence[Finding]) -> list[Finding]:
    """A program that asks for a second GPU may be right on a machine that has one."""
    asks = [finding for finding in findings if finding.facts.get("error") == "cudaErrorInvalidDevice"]
    others = [finding for finding in findings if finding not in asks]
    if asks and errors_in(others):
        raise Refusal("program-unsupported", feature=Text("a second GPU", "第二块 GPU"), line=asks[0].line)
    return [*others, *(Finding("one-gpu", "note", ask.line) for ask in asks[:1])]


def refuse_if_starved(
    program: CpuProgram, trace: CallTrace, findings: Sequence[Finding], arguments: Sequence[str]
) -> None:
    """A program that fails for want of its input, or of a data file or arguments before any launch, may be right."""
    error = first_error(findings)
    wanted = {"cin": "input", "scanf": "input"}
    if (
        error
        and error.kind in ("crashed", "uncaught", "assertion", "division-by-zero")
        and not trace.of_kind("launched")
    ):
        wanted |= {"fopen": "file", "ifstream": "file"} | ({} if arguments else dict.fromkeys(_PARSERS, "arguments"))
    for token in program.code.tokens if error else ():
        if token.text in wanted:
            raise Refusal("program-lacks-input", line=token.line, what=wanted[token.text])


def _is_endless(program: CpuProgram, record: Record) -> bool:
    """Nothing bounds a program's work, so a long loop is a fault only if it waits, or nothing changes what it tests."""
    code, loop = program.code, loop_around(program, record["lines"])
    if record["polling"] or not loop or not loop.header:
        return record["polling"]
    parts = code.split(loop.header, ";")
    test = parts[1] if len(parts) == 3 else loop.header
    after = range(test.start, loop.places.stop) if loop.kind != "do" else loop.places
    tested = {code.word(at) for at in test if code.is_name(at)}
    changed = {
        code.word(near)
        for at in after
        if code.word(at) in _CHANGES
        for near in (at - 1, at + (code.word(at) in ("++", "--")))
    }
    may_leave = not {"break", "return", "goto"}.isdisjoint(code.words(loop.places)) or "(" in code.words(test)
    return tested.isdisjoint(changed) and not may_leave
