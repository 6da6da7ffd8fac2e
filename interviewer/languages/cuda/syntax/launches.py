"""Finds the `kernel<<<...>>>(...)` launches of a file."""

from collections.abc import Iterator

from interviewer.languages.cuda.syntax.tokens import CONTROL_KEYWORDS, Code


def launch_parts(code: Code) -> Iterator[tuple[int, int, int]]:
    """The places of each launch's kernel, its `<<<` and its `>>>`."""
    for opener, token in enumerate(code.tokens):
        if token.kind != "launch" or (callee := _callee_start(code, opener)) is None:
            continue
        for at in code.outermost(range(opener + 1, len(code))):
            if code.word(at) == ";" or code.tokens[at].kind == "launch":
                break
            if code.tokens[at].closed_angles >= 3 and code.word(at + 1) == "(":
                yield callee, opener, at
                break


def _callee_start(code: Code, opener: int) -> int | None:
    at, angles = opener - 1, 0
    while at >= 0 and (word := code.word(at)) not in (";", "{", "operator") and (angles or word != "}"):
        angles += code.tokens[at].closed_angles - (word == "<")
        if word in (")", "]", "}"):
            at = code.partners.get(at, at)
        if angles == 0 and word == ")":
            called = code.is_name(at - 1) and code.word(at - 1) not in CONTROL_KEYWORDS
            if not called:
                return at
        elif angles == 0 and code.is_name(at):
            if code.word(at - 1) not in ("::", ".", "->"):
                return at
            at -= 1
            if code.word(at) == "::" and (
                code.word(at - 1) in CONTROL_KEYWORDS or not (code.is_name(at - 1) or code.word(at - 1) == ">")
            ):
                return at
        at -= 1
    return None
