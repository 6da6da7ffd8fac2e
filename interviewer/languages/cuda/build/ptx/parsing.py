"""Parses an `asm` statement, and the PTX in its string."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from interviewer.languages.cuda.syntax.tokens import Code

_ESCAPES = {"n": "\n", "t": " ", "r": " ", "\n": ""}
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_PIECE = re.compile(r"\s*(?:([{}])|([\w$%]+)\s*:(?!:)|([^;]*);|(\S.*))", re.DOTALL)
_INSTRUCTION = re.compile(r"(?:@(!?\s*[\w$%]+)\s+)?([.\w:]+(?:\s+\.[a-z][\w:.]*)*)\s*(.*)", re.DOTALL)
_CLOSERS = {"{": "}", "[": "]", "(": ")"}


class Lacking(Exception):
    """The engine cannot run this PTX. The argument names the feature."""


@dataclass(frozen=True)
class Binding:
    constraint: str
    expression: str

    @property
    def is_output(self) -> bool:
        return self.constraint[0] in "=+"


@dataclass(frozen=True)
class Statement:
    places: range
    """From `asm` to its closing bracket."""
    text: str
    bindings: tuple[Binding, ...]


@dataclass(frozen=True)
class Instruction:
    """Or a directive, whose opcode begins with a dot."""

    guard: str
    opcode: str
    operands: tuple[str, ...]


@dataclass(frozen=True)
class Label:
    name: str


@dataclass(frozen=True)
class Scope:
    parts: list["Instruction | Label | Scope"]


def statement_places(code: Code) -> Iterator[range]:
    for at, token in enumerate(code.tokens):
        if token.text in ("asm", "__asm__", "__asm"):
            opener = at + 1 + (code.word(at + 1) in ("volatile", "__volatile__"))
            if code.word(opener) == "(" and code.inside(opener):
                yield range(at, code.after(opener))


def statement_at(code: Code, places: range) -> Statement:
    inside = code.inside(code.partners[places[-1]])
    cuts = [at for at in code.outermost(inside) if code.word(at) in (":", "::")]
    text = _string(code, range(inside.start, cuts[0] if cuts else inside.stop))
    bindings = []
    for section in map(range, (cut + 1 for cut in cuts), [*cuts[1:], inside.stop]):
        # A clobber has no brackets, and nvcc does not insist on the commas.
        for opener in (at for at in code.outermost(section) if code.word(at) == "("):
            start = opener
            while code.tokens[start - 1].kind == "string":
                start -= 1
            constraint = _string(code, range(min(start, opener - 1), opener))
            if code.word(start - 1) == "]":
                raise Lacking("`asm(… [name] …)`")
            if not re.fullmatch(r"[=+]&?[hrlfd]|[hrlfdn]", constraint):
                raise Lacking(f'`"{constraint}"`')
            bindings.append(Binding(constraint, " ".join(code.words(code.inside(opener)))))
    return Statement(places, text.replace("%=", "").replace("%%", "%"), tuple(bindings))


def parse(text: str) -> Scope:
    """>>> parse("{ wait: @!p bra wait; }").parts
    [Scope(parts=[Label(name='wait'), Instruction(guard='!p', opcode='bra', operands=('wait',))])]
    """
    open_scopes = [Scope([])]
    for brace, label, instruction, rest in _PIECE.findall(_COMMENT.sub(" ", text).strip()):
        parts = open_scopes[-1].parts
        if brace == "{":
            open_scopes.append(inner := Scope([]))
            parts.append(inner)
        elif brace and len(open_scopes) > 1:
            open_scopes.pop()
        elif label:
            parts.append(Label(label))
        elif found := _INSTRUCTION.fullmatch(instruction.strip()):
            parts.append(Instruction(found[1] or "", "".join(found[2].split()), tuple(split(found[3]))))
        elif brace or rest or instruction.strip():
            raise Lacking(f"`{' '.join((brace or rest or instruction).split())[:40]}`")
    if len(open_scopes) > 1:
        raise Lacking("`{`")
    return open_scopes[0]


def split(text: str) -> Iterator[str]:
    """At the commas outside all brackets. Spaces mean nothing in an operand, and are dropped."""
    text, depth, start = "".join(text.split()), 0, 0
    for at, mark in enumerate(f"{text}," if text else ""):
        depth += (mark in _CLOSERS) - (mark in _CLOSERS.values())
        if mark == "," and depth == 0:
            yield text[start:at]
            start = at + 1


def _string(code: Code, places: range) -> str:
    pieces = []
    for token in code.tokens[places.start : places.stop]:
        if raw := re.fullmatch(r'R"([^(]*)\((.*)\)\1"', token.text, re.DOTALL):
            pieces.append(raw[2])
        elif token.text.startswith('"'):
            pieces.append(re.sub(r"\\(.)", lambda mark: _ESCAPES.get(mark[1], mark[1]), token.text[1:-1], flags=re.S))
        else:
            raise Lacking(f"`asm(… {token.text} …)`")
    return "".join(pieces)
