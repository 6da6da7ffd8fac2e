"""Holds many small edits of one file in one program, so that trying one costs a run and not a compilation.

Each variant gets a number, and what it edits is written once more under a test of `cuemu_variant`.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from interviewer.engines.calls import Call, Run
from interviewer.languages.cuda.build.building import CpuProgram, build
from interviewer.languages.cuda.build.compiling import BuildFailed
from interviewer.languages.cuda.build.edits import TextEdit
from interviewer.languages.cuda.engine.process import CallTrace, Options, execute_variants
from interviewer.languages.cuda.engine.runs import run_of
from interviewer.languages.cuda.syntax.launches import launch_parts
from interviewer.languages.cuda.syntax.outline import Declaration, Function, declaration, outline, parameters
from interviewer.languages.cuda.syntax.statements import Statement, statements
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import Refusal, errors_in
from interviewer.sources.bundle import Bundle

_BUILT_IN = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"})
_ATTEMPTS = 4
_MOST_TOKENS = 12_000
_MARK = "/*variant {}*/"

Variant = tuple[TextEdit, ...]
"""Edits that are made together."""


@dataclass(frozen=True, order=True)
class Slot:
    """A stretch of the text that can be chosen at run time."""

    start: int
    end: int
    form: str
    """`statement`, `gap` between statements, or the type to which an expression is cast."""


@dataclass(frozen=True)
class _Body:
    places: range
    called_by: str
    """The word that stands for a call of it, if it is inlined."""


class Slots:
    def __init__(self, text: str) -> None:
        self._code = Code(text)
        self._slots = sorted(_slots(self._code), key=lambda slot: slot.end - slot.start)

    def of(self, variant: Variant) -> dict[Slot, list[TextEdit]] | None:
        """The smallest slots that hold its edits. None if one changes what is fixed when compiling."""
        smallest = [next((slot for slot in self._slots if _holds(slot, edit)), None) for edit in variant]
        if None in smallest:
            return None
        outermost = sorted(filter(None, smallest), key=lambda slot: slot.start - slot.end)
        held = defaultdict(list)
        for edit, own in zip(variant, smallest, strict=True):
            held[next(slot for slot in outermost if slot is own or slot.start < edit.start < slot.end)].append(edit)
        return held

    def fitting(self, variants: Sequence[Variant]) -> int:
        """How many of these, from the first, one program should hold.

        Device functions and lambdas are inlined, so the variants within one are multiplied by those of its calls. The
        time to compile a function grows with the square of its size.
        """
        code, starts = self._code, [token.start for token in self._code.tokens]
        words = {body: Counter(code.words(body.places)) for body in _bodies(code)}
        for count, variant in enumerate(variants):
            for slot in self.of(variant) or ():
                places = range(bisect_left(starts, slot.start), bisect_left(starts, slot.end))
                words[next(body for body in words if places.start in body.places)].update(code.words(places))
            if count and max(_inlined_sizes(words)) > _MOST_TOKENS:
                return count
        return len(variants)


@dataclass(frozen=True)
class Attempt:
    run: Run | None = None
    """None for a variant that does not compile, or that meets a fault."""
    steps: int = 0


class Variants:
    def __init__(self, source: Bundle, variants: Sequence[Variant], folder: Path) -> None:
        self._source, self._folder = source, folder
        self._calls: dict[int, tuple[int, Call]] = {}
        self._numbers: dict[Variant, int] = {}
        slots = Slots(source.text)
        self._program = self._build({variant: held for variant in variants if (held := slots.of(variant)) is not None})

    def run(self, variants: Sequence[Variant], call: Call, options: Options) -> list[Attempt]:
        numbers = {variant: self._numbers[variant] for variant in variants if variant in self._numbers}
        if not (self._program and numbers):
            return [Attempt()] * len(variants)
        index, _ = self._calls.setdefault(id(call), (len(self._calls), call))  # it names files that are written once
        traces = execute_variants(self._program, list(numbers.values()), {index: call}, options)
        attempts = {
            variant: _attempt(self._program, call, by_call.get(index, CallTrace()))
            for variant, by_call in zip(numbers, traces, strict=True)
        }
        return [attempts.get(variant, Attempt()) for variant in variants]

    def _build(self, homes: dict[Variant, dict[Slot, list[TextEdit]]]) -> CpuProgram | None:
        """Drops the variants that the compiler refuses, and tries again."""
        for _ in range(_ATTEMPTS):
            ordered = sorted(homes, key=lambda variant: (len(homes[variant]), sorted(homes[variant])))
            self._numbers = {variant: number for number, variant in enumerate(ordered, start=1)}
            text = _merge(self._source.text, [homes[variant] for variant in ordered])
            try:
                return build(replace(self._source, text=text), self._folder)
            except Refusal:
                break
            except BuildFailed as failure:
                if not (broken := _numbers_on(text, failure.lines)):
                    break
                homes = {variant: held for variant, held in homes.items() if self._numbers[variant] not in broken}
        return None


def _bodies(code: Code) -> Iterator[_Body]:
    """The bodies of functions and lambdas, callees before their callers."""
    for function in outline(code).functions:
        for at in function.body:
            if code.words(range(at + 1, at + 3)) == ["=", "["] and (end := code.statement_end(at)):
                yield _Body(range(at, end), code.word(at))
        name = "+" if function.name == "operator" else function.name
        yield _Body(function.body, name if function.space in ("device", "both") else "")


def _inlined_sizes(words: dict[_Body, Counter[str]]) -> Iterator[int]:
    """The size of each body in tokens, after inlining."""
    sizes: dict[str, int] = {}
    for body, counts in words.items():
        sizes[body.called_by] = counts.total() + sum(counts[name] * size for name, size in sizes.items())
        yield sizes[body.called_by]


def _attempt(program: CpuProgram, call: Call, trace: CallTrace) -> Attempt:
    steps = sum(record["steps"] for record in trace.of_kind("returned", "endless", "too-many-steps"))
    if not trace.returned:
        return Attempt(None, steps)
    run = run_of(program, 0, call, trace)
    faulty = bool(errors_in(run.findings))
    return Attempt(None if faulty or any(output.undefined for output in run.outputs.values()) else run, steps)


def _holds(slot: Slot, edit: TextEdit) -> bool:
    if edit.start < slot.start or slot.end < edit.end:
        return False
    if slot.form not in ("statement", "gap") and "," in edit.new:  # it may add an argument
        new = Code(edit.new)
        return len(new.split(range(len(new)))) == 1
    return (slot.form == "gap") == (edit.start == edit.end and edit.new.rstrip().endswith(";"))


def _slots(code: Code) -> Iterator[Slot]:
    launches = {opener: closer for _, opener, closer in launch_parts(code)}
    for function in outline(code).functions:
        if "constexpr" not in function.specifiers:
            yield from _function_slots(code, function, launches)


def _function_slots(code: Code, function: Function, launches: dict[int, int]) -> Iterator[Slot]:
    changing = {
        code.word(declarator.name) for part in parameters(code, function) for declarator in part.declarators
    } | _BUILT_IN
    for statement in statements(code, function.body):
        places = statement.places
        start, end = code.tokens[places[0]].start, code.tokens[places[-1]].end
        if statement.in_block:
            yield from (Slot(start, start, "gap"), Slot(end, end, "gap"))
        declared = declaration(code, statement.header.start if statement.kind == "for" else places.start)
        if declared and statement.kind in ("simple", "for"):
            yield from _initialisers(code, declared, changing)
        if statement.parents and not (declared and statement.kind == "simple"):
            yield Slot(start, end, "statement")
        if statement.header and code.word(places.start + 1) != "constexpr":
            yield from _header_slots(code, statement)
        for opener in launches.keys() & code.outermost(places) if statement.kind == "simple" else ():
            for part in (
                *code.split(range(opener + 1, launches[opener])),
                *code.split(code.inside(launches[opener] + 1)),
            ):
                yield from _expression(code, part)


def _initialisers(code: Code, declared: Declaration, changing: set[str]) -> Iterator[Slot]:
    for declarator in declared.declarators:
        value = declarator.value or range(0)
        if (
            declared.specifiers & {"const", "constexpr"}
            and not declarator.is_pointer
            and changing.isdisjoint(code.words(value))
        ):
            continue  # it may size an array
        changing.add(code.word(declarator.name))
        if value and not declarator.is_reference:
            listed = code.word(value.start) == "{" or code.word(value.start - 1) != "="
            # With the variable's own type, an edit may turn an integer quotient into a real one.
            own = (
                ""
                if listed or "auto" in declared.specifiers
                else f"std::decay_t<decltype({code.word(declarator.name)})>"
            )
            for part in code.split(code.inside(value.start)) if listed else [value]:
                yield from _expression(code, part, own)


def _header_slots(code: Code, statement: Statement) -> Iterator[Slot]:
    parts = code.split(statement.header, ";")
    if statement.kind == "for" and len(parts) == 3:
        yield from (*_expression(code, parts[1], "bool"), *_expression(code, parts[2], "void"))
    elif statement.kind in ("if", "while", "do") and len(parts) == 1:
        yield from _expression(code, parts[0], "bool")


def _expression(code: Code, places: range, type: str = "") -> Iterator[Slot]:
    if places and code.word(places.start) not in ("{", "["):
        start, end = code.tokens[places[0]].start, code.tokens[places[-1]].end
        yield Slot(start, end, type or f"std::decay_t<decltype({' '.join(code.words(places))})>")


def _merge(text: str, homes: Sequence[dict[Slot, list[TextEdit]]]) -> str:
    """The variants are numbered from 1, in this order."""
    members: dict[Slot, dict[int, str]] = defaultdict(dict)
    for number, held in enumerate(homes, start=1):
        for slot, edits in held.items():
            members[slot][number] = _edited(text, slot, edits)
    insertions: list[tuple[int, int, str]] = []  # where, a rank among those at that place, and what
    for slot, versions in members.items():
        is_expression = slot.form not in ("statement", "gap")
        choices = []
        for number, edited in versions.items():
            choice = f"({slot.form})({edited})" if is_expression else f"{{ {edited} }}"
            choices.append((number, f"\n{_MARK.format(number)} {choice}\n{_MARK.format(0)}"))
        test, chosen = _is_among(list(versions)), _choose(choices, is_expression)
        if is_expression:
            insertions += [
                (slot.start, 2 * len(text) - slot.end, f"({test} ? {chosen} : ({slot.form})("),
                (slot.end, -1, "))"),
            ]
        elif slot.form == "gap":
            insertions.append((slot.start, 0, f" if ({test}) {{ {chosen} }} "))
        else:
            insertions.append((slot.start, 1 + len(text) - slot.end, f" if ({test}) {{ {chosen} }} else "))
    pieces, done = [], 0
    for at, _, new in sorted(insertions):
        pieces += [text[done:at], new]
        done = at
    return "".join([*pieces, text[done:]])


def _edited(text: str, slot: Slot, edits: Sequence[TextEdit]) -> str:
    edited = text[slot.start : slot.end]
    for edit in sorted(edits, key=lambda edit: -edit.start):
        edited = edited[: edit.start - slot.start] + edit.new + edited[edit.end - slot.start :]
    return edited


def _is_among(numbers: Sequence[int]) -> str:
    """A C++ test for these variants. It uses `|`, which unlike `||` adds no branch, and so costs no step."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return " | ".join(f"(unsigned(cuemu_variant - {run[0]}) < {len(run)}u)" for run in runs)


def _choose(choices: Sequence[tuple[int, str]], is_expression: bool) -> str:
    """Selects the variant by binary search, since a chain of tests would slow a hot loop."""
    if len(choices) == 1:
        return choices[0][1]
    middle = len(choices) // 2
    test = f"cuemu_variant < {choices[middle][0]}"
    low, high = _choose(choices[:middle], is_expression), _choose(choices[middle:], is_expression)
    return f"({test} ? {low} : {high})" if is_expression else f"if ({test}) {{ {low} }} else {{ {high} }}"


def _numbers_on(text: str, lines: set[int]) -> set[int]:
    """The variants that these lines of the merged text belong to."""
    before, _, after = _MARK.partition("{}")
    numbers, current = set(), 0
    for line, content in enumerate(text.split("\n"), start=1):
        if content.startswith(before):
            current = int(content.removeprefix(before).partition(after)[0])
        if current and line in lines:
            numbers.add(current)
    return numbers
