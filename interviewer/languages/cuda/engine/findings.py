"""Turns the runtime's records into findings, in the candidate's own names."""

import re
from collections.abc import Iterator
from typing import Any

from interviewer.engines.calls import Array, Call
from interviewer.languages.cuda.build.building import CpuProgram
from interviewer.languages.cuda.engine.loops import loop_around, refuse_if_finite
from interviewer.languages.cuda.engine.process import CallTrace, Record
from interviewer.languages.cuda.syntax.outline import declaration, local_declarations
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import Finding, Refusal, Severity, kinds

_BOOKKEEPING = frozenset(
    {"signature", "call", "returned", "operation", "counters", "peek", "undefined", "host-reads"}
    | {"allocation", "sample", "reach", "sites", "cut", "large-allocation", "worst-request", "spot", "spot-read"}
    | {"launched", "not-run", "elapsed", "release", "clock"}
)
_RENAMED = {
    "input-written": "changed-input",
    "exit": "exited",
    "crash": "crashed",
    "too-many-steps": "too-heavy",
    "wild-pointer": "bad-pointer",
}
_SEVERITIES: dict[str, Severity] = {
    **dict.fromkeys(("barrier-after-exit", "warp-sites-differ", "no-proxy-fence", "too-heavy"), "warning"),
    **dict.fromkeys((*kinds.having("refused-call"), *kinds.having("clue")), "warning"),
    "watched-load": "note",
}
_ALLOCATOR = re.compile(r"cuda(Malloc\w*|HostAlloc)")


def findings_in(trace: CallTrace, program: CpuProgram, call: Call | None) -> Iterator[Finding]:
    peeks = {record["line"] for record in trace.of_kind("peek")}
    last = None
    for record in trace.records:
        kind = record["record"]
        if kind == "unsupported":
            raise Refusal("cuda-unsupported", feature=record["feature"], line=record["line"] or None)
        if kind == "no-address-space":
            raise Refusal("cuda-address-space")
        if kind == "endless" and not record["polling"]:
            refuse_if_finite(program, record)
        if kind not in _BOOKKEEPING and not (kind == "race" and _seeds_atomic_retry(record, peeks)):
            finding = finding_of(record, program, call)
            # A subscript that is out of bounds is seen again as the access that it makes.
            if kind != "local-out-of-bounds" or (kind, finding.line) != last:
                yield finding
            last = finding.kind, finding.line


def finding_of(record: Record, program: CpuProgram, call: Call | None) -> Finding:
    kind: str = _RENAMED.get(record["record"]) or record["record"]
    facts = {name: value for name, value in record.items() if name not in ("record", "line", "fatal")}
    line = record.get("line") or None
    if "thread" in facts:
        facts |= thread_names(facts)
    if "offset" in facts:
        facts |= element_facts(facts, program, call)
    if kind == "subscript":
        facts["array"] = _subscripted(record, program)
        kind = "local-out-of-bounds" if facts["array"] in _local_arrays(program, record["line"]) else kind
    if kind == "undefined":
        kind = f"undefined-{record['source']}"
    if kind == "endless":
        loop = loop_around(program, record["lines"])
        line = program.code.tokens[loop.header.start].line if loop else min(record["lines"], default=line)
    if kind == "left-unwritten":
        facts["tensor"] = _array_name(program, facts)
    if kind == "allocation-failed":
        facts["bytes"] = int(facts["bytes"])
    others = (
        facts.get("other_line"),
        *map(facts.get, ("copy_line", "expect_line", "init_line")),
        max(facts.get("freed_line", 0), 0),
    )
    also = tuple(other for other in others if other and other != line)
    return Finding(kind, _SEVERITIES.get(kind, "error"), line, facts, also=also)


def _seeds_atomic_retry(race: Record, peeks: set[int]) -> bool:
    """Whether the race is a plain read before an atomicCAS or atomicMax on the word, which corrects a stale value."""
    sides = {(race["access"], race["line"] in peeks), (race["other_access"], race["other_line"] in peeks)}
    return ("read", True) in sides and any(access == "atomic" for access, _ in sides)


def thread_names(facts: dict[str, Any]) -> dict[str, str]:
    def shown(index: list[int], sizes: list[int]) -> str:
        axes = max((axis + 1 for axis, size in enumerate(sizes) if size > 1), default=1)
        return str(index[0]) if axes == 1 else f"({', '.join(map(str, index[:axes]))})"

    sizes = {"thread": "block_dim", "other_thread": "block_dim", "block": "grid_dim", "other_block": "grid_dim"}
    return {name: shown(facts[name], facts[size]) for name, size in sizes.items() if name in facts}


def element_facts(facts: dict[str, Any], program: CpuProgram, call: Call | None) -> dict[str, Any]:
    name = _array_name(program, facts)
    size = facts["item_size"] or min(facts.get("bytes", 4), 4)
    argument = call.arguments.get(name) if call and not facts["array_line"] else None
    shape = argument.shape if isinstance(argument, Array) else ()
    return {
        "array": name,
        "tensor": name,
        "element": facts["offset"] // size,
        "elements": facts["array_bytes"] // size,
        "shape": shape,
    }


def _array_name(program: CpuProgram, facts: dict[str, Any]) -> str:
    """The runtime has none for dynamic shared memory or an allocation. It calls a line's second allocation `#1`."""
    code = program.code
    if facts["array"][:1] not in ("", "#"):
        return facts["array"]
    if facts.get("dynamic"):
        kernels = [function.body for function in program.outline.functions if function.name == facts.get("kernel")]
        starts = [at for places in (*kernels, range(len(code))) for at in places if code.word(at) == "extern"]
        found = (
            declared for at in starts if (declared := declaration(code, at)) and "__shared__" in declared.specifiers
        )
        return next((code.word(declared.declarators[0].name) for declared in found), "extern __shared__")
    return allocation_name(code, facts["array_line"], int(facts["array"][1:] or 0))


def allocation_name(code: Code, line: int, place: int = 0) -> str:
    """Of the pointer that the line's first allocation, or a later one, is made for."""
    calls = [
        at + 1
        for at, token in enumerate(code.tokens)
        if token.line == line and _ALLOCATOR.fullmatch(token.text) and code.word(at + 1) == "("
    ]
    for call in calls[place : place + 1] or calls[-1:]:
        if name := re.search(r"&\s*([\w.]+)", code.spelling(code.split(code.inside(call))[0])):
            return name[1]
    assigned = (at for at, token in enumerate(code.tokens) if token.line == line and token.text == "=")
    return next((code.word(at - 1) for at in assigned if code.is_name(at - 1)), "cudaMalloc")


def _subscripted(record: Record, program: CpuProgram) -> str:
    """The array of a subscript. g++ gives the column of its closing bracket, and clang that of its name."""
    text, column = program.compiled.split("\n")[record["line"] - 1], record["column"] - 1
    if text[column : column + 1] != "]":
        named = re.match(r"[\w.]+(?=\s*\[)", text[column:])
        return named[0] if named else ""
    depth = 0
    for at in range(column, -1, -1):
        depth += (text[at] == "]") - (text[at] == "[")
        if depth == 0 and (named := re.search(r"[\w.]+\s*$", text[:at])):
            return named[0].strip()
    return ""


def _local_arrays(program: CpuProgram, line: int) -> set[str]:
    """The local arrays of the function at this line. Shared arrays are checked by address, and so are left out."""
    code = program.code
    around = (function for function in program.outline.functions if line in code.lines(function.body))
    declared = [local for function in around for local in local_declarations(code, function)]
    private = [local for local in declared if "__shared__" not in local.specifiers]
    return {code.word(declarator.name) for local in private for declarator in local.declarators if declarator.is_array}
