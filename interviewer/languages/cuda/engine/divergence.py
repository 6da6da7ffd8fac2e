"""Warns of a branch that picks threads by their index in a way that leaves a few lanes busy in many warps."""

from collections.abc import Iterable, Iterator

from interviewer.languages.cuda.build.building import CpuProgram
from interviewer.languages.cuda.engine.counters import site_counts
from interviewer.languages.cuda.engine.process import Record
from interviewer.languages.cuda.syntax.expressions import operand_before
from interviewer.languages.cuda.syntax.flow import Flow
from interviewer.languages.cuda.syntax.statements import statements
from interviewer.results import Finding
from interviewer.speed.sampling.samples import LANES

_OFTEN = 0.3
_LEAST_RUNS = 16
_WORTH_SAYING = 0.03
"""The share of a launch's lane steps that must be idle under the branch."""


def scattered_lanes(program: CpuProgram, launches: Iterable[Record]) -> Iterator[Finding]:
    """A bound, a test of the data or the choice of one lane a warp diverges too, but no renumbering would help it."""
    code = program.code
    branches = [
        statement
        for function in program.outline.functions
        for statement in statements(code, function.body)
        if statement.kind == "if"
        and {"%", "&"} & set(code.words(statement.header))
        and "[" not in code.words(statement.header)
    ]
    for launch in launches if branches else ():
        counted = [(program.sites[number], counts) for number, counts in site_counts(launch)]
        all_steps = sum(counts["warp_steps"] for _, counts in counted)
        for branch in branches:
            lines, line = code.lines(branch.places), code.tokens[branch.header.start].line
            tests = [
                counts
                for site, counts in counted
                if site.branch_line in code.lines(branch.header) and counts["divergences"]
            ]
            if not tests:
                continue
            test = max(tests, key=lambda counts: counts["divergences"])
            width = test["lane_steps"] / test["warp_steps"]
            inside = [counts for site, counts in counted if site.line in lines]
            narrow = [counts for counts in inside if counts["lane_steps"] < 0.9 * width * counts["warp_steps"]]
            steps, busy = (sum(counts[name] for counts in narrow) for name in ("warp_steps", "lane_steps"))
            is_frequent = test["divergences"] >= max(_OFTEN * test["warp_steps"], _LEAST_RUNS)
            is_costly = is_frequent and busy > 1.5 * steps and steps - busy / LANES >= _WORTH_SAYING * all_steps
            if is_costly and _picks_by_index(Flow(code.text), branch.header):
                yield Finding("divergence", "warning", line, {"lanes": round(busy / steps)})


def _picks_by_index(flow: Flow, test: range) -> bool:
    """`tid % 2` does. `pitch % 8`, beside a bound, does not."""
    operators = (at for at in test if flow.code.word(at) in ("%", "&"))
    return any(_is_index(flow, operand_before(flow, at)) for at in operators)


def _is_index(flow: Flow, operand: range) -> bool:
    """A device function's parameter is one if some caller passes one."""
    variable, function = flow.lone(operand), flow.function_at(operand.start)
    if not (variable and function and variable.role == "parameter"):
        return flow.differs_by_thread(operand)
    parameters = flow.code.split(flow.code.inside(function.parameters))
    calls = (call for call in flow.invocations if call.callee == function)
    passed = (pair for call in calls for pair in zip(parameters, call.arguments, strict=False))
    return any(variable.place in parameter and flow.differs_by_thread(argument) for parameter, argument in passed)
