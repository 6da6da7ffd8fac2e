"""Takes the functions that `solve` cannot reach out of a file's text, and checks that nvcc would not refuse them."""

import contextlib
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from interviewer.languages.cuda.build import nvcc, stubs, support
from interviewer.languages.cuda.build.building import compile_rewritten
from interviewer.languages.cuda.build.compiling import BuildFailed, compile_error, run_compiler, unknown_names
from interviewer.languages.cuda.build.preprocessor import Expanded, expand
from interviewer.languages.cuda.syntax import reach
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import Finding, Refusal
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle

_CONDITIONAL = re.compile(r"[ \t]*#[ \t]*(if|el|endif)")
_OF_THE_TOOLKIT = re.compile(r"__|cu|CU|nv|NV|make_|tex|surf|atomic")
_OF_THE_TARGET = re.compile(r"__CUDA_ARCH|__CUDACC_VER|CUDA(RT)?_VERSION")
_LIBRARY = re.compile(r"\b(thrust::|cub::Device|cublas|cudnn)")
_CAPABILITY = 90


def pruned(source: Bundle, for_nvcc: bool = False) -> Bundle:
    """For nvcc and for diagnosis, which read the text as it was written. Every line stays where it is.

    Unused constants stay, since a fix may need one. With `for_nvcc`, so do the branches of `#if` that another GPU,
    another release or nvcc's pass for the host would take, and the functions that they use.
    """
    try:
        expanded = expand(source.text)
    except BuildFailed:
        return source
    code, text = Code(expanded.text), Code(source.text)
    idle, is_foreign = _idle(code, source.entry), support.foreign_test(code)
    functions = [item for item in idle if item.kind not in ("variable", "type")]
    # A macro's expansion stands on its first line, so a line with no tokens goes with the last that has some.
    lines, inactive = sorted({0, *(token.line for token in code.tokens)}), set(_inactive(source.text, code))
    kept_lines = _lines_kept(code, reach.tainted(idle, is_foreign, functions))
    others = _for_other_targets(text, inactive, lines, kept_lines) if for_nvcc else set()
    if others:
        used = _used_by({token.text for token in text.tokens if token.line in others}, idle)
        kept_lines = _lines_kept(
            code, reach.tainted(idle, is_foreign, (item for item in functions if item not in used))
        )
    owners = (lines[bisect_right(lines, token.line) - 1] for token in text.tokens)
    gone = (
        at
        for at, (token, owner) in enumerate(zip(text.tokens, owners, strict=True))
        if token.line not in others and (token.line in inactive or (owner and owner not in kept_lines))
    )
    rows = text.blanked(gone).split("\n")
    for line, header in expanded.includes.items():
        if line in expanded.missing or support.is_beyond_toolkit(header):
            rows[line - 1] = support.include_line(nvcc.STAND_IN)
    return replace(source, text="\n".join(rows))


def remarks(source: Bundle) -> Iterator[Finding]:
    """Findings about the code that `pruned` removes: missing headers, and an error that nvcc would reject."""
    try:
        expanded = expand(source.text)
        code = Code(expanded.text)
        error = _error_in_idle_code(source, expanded, code) if not expanded.missing else None
    except (BuildFailed, Refusal):
        return
    yield from (
        Finding("header-not-found", "warning", line, {"header": name}) for line, name in expanded.missing.items()
    )
    if error:
        yield replace(error, facts={**error.facts, "unreached": True})


def require_headers(source: Bundle, error: Finding) -> None:
    """Raises a `Refusal` if a header is missing, since the compile error may then not be the file's fault."""
    with contextlib.suppress(BuildFailed):
        for line, header in expand(source.text).missing.items():
            raise Refusal("missing-header", header=header, line=line, error=error.facts["error"])


def _lines_kept(code: Code, removed: list[reach.Item]) -> set[int]:
    """A declaration that shares a line with one that stays cannot be told apart in the text, and stays whole."""
    kept = _lines_outside(code, removed)
    while shared := [item for item in removed if not kept.isdisjoint(code.lines(item.places))]:
        kept = _lines_outside(code, removed := [item for item in removed if item not in shared])
    return kept


def _for_other_targets(text: Code, inactive: set[int], lines: list[int], kept: set[int]) -> set[int]:
    """The inactive lines under a test of the target that stand in or beside code that stays.

    One that names a library is left out, since no check has seen what it does.
    """
    found: set[int] = set()
    tests: list[str] = []
    for number, row in enumerate(text.text.split("\n"), start=1):
        if directive := _CONDITIONAL.match(row):
            earlier = tests.pop() if tests and directive[1] != "if" else ""
            tests += [earlier + row] * (directive[1] != "endif")
        elif number in inactive and any(map(_OF_THE_TARGET.search, tests)) and not _LIBRARY.search(row):
            after = bisect_right(lines, number)
            found |= set() if kept.isdisjoint(lines[after - 1 : after + 1]) else {number}
    return found


def _used_by(names: set[str], items: list[reach.Item]) -> set[reach.Item]:
    used: set[reach.Item] = set()
    while fresh := {item for item in items if not names.isdisjoint(item.names)} - used:
        used |= fresh
        names = names.union(*(item.mentions for item in fresh))
    return used


def _lines_outside(code: Code, items: list[reach.Item]) -> set[int]:
    inside = {at for item in items for at in item.places}
    return {token.line for at, token in enumerate(code.tokens) if at not in inside}


def _idle(code: Code, entry: str) -> list[reach.Item]:
    return reach.unreached(code, entry, support.foreign_test(code))


def _inactive(text: str, code: Code) -> Iterator[int]:
    """The lines of the branches of `#if` that are not taken."""
    live = {token.line for token in code.tokens}
    edges = [number for number, line in enumerate(text.split("\n"), start=1) if _CONDITIONAL.match(line)]
    for start, end in pairwise(edges):
        if live.isdisjoint(range(start, end)):
            yield from range(start, end)


def _error_in_idle_code(source: Bundle, expanded: Expanded, code: Code) -> Finding | None:
    if any(map(support.is_left_out, expanded.includes.values())):  # an error may then come from a gap of ours
        return None
    idle = _idle(code, source.entry)
    beyond = reach.tainted(idle, support.foreign_test(code))
    if not any(item.kind == "function" for item in idle if item not in beyond):
        return None
    rest = reach.without(code, beyond)
    if not (stubbed := stubs.stubbed(rest, tuple(support.foreign_uses(rest)))):
        return None
    with scratch_folder() as folder:
        _, log = compile_rewritten(
            stubbed, expanded, source.entry, folder, lambda flags: run_compiler(folder, ["-fsyntax-only", *flags])
        )
    error = compile_error(log, source.text) if log else None
    is_idle = error and any(error.line in code.lines(item.places) for item in idle)
    return error if error and is_idle and _is_certain(error, source) else None


def _is_certain(error: Finding, source: Bundle) -> bool:
    """Whether nvcc would give the error too, rather than it coming from a gap in our headers."""
    if nvcc.find():
        built = nvcc.build(source, _CAPABILITY)
        return isinstance(built, Finding) and built.line is not None
    said = error.facts["error"]
    unknown = list(unknown_names([said]))
    return said.startswith("expected") or (bool(unknown) and not any(map(_OF_THE_TOOLKIT.match, unknown)))
