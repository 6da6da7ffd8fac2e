"""Adds the `template` and `typename` that C++ wants before a dependent name, and that nvcc forgives in device code.

Both are allowed where they are not needed, so it is enough to know what the file declares by that name.
"""

from collections.abc import Iterator

from interviewer.languages.cuda.build.edits import TextEdit, insert_before
from interviewer.languages.cuda.syntax.outline import ARITHMETIC, Outline
from interviewer.languages.cuda.syntax.tokens import Code


def keywords(code: Code, outline: Outline) -> Iterator[TextEdit]:
    functions = (*outline.functions, *outline.prototypes)
    templates = {function.name for function in functions if code.word(function.head.start - 1).endswith(">")}
    parameters, types = _declared_after(code, {"typename", "class"}), _declared_after(code, {"using", "struct"})
    types -= _declared_after(code, {*ARITHMETIC, "auto"})
    for at in (at for function in outline.functions if function.space != "host" for at in function.body):
        if code.word(at) in templates and _calls_member_template(code, at):
            yield insert_before(code, at, " template ")
        elif code.word(at) in parameters and code.word(at + 2) in types and _is_bare_type(code, at):
            yield insert_before(code, at, " typename ")


def _declared_after(code: Code, words: set[str]) -> set[str]:
    return {code.word(at + 1) for at in range(len(code)) if code.word(at) in words and code.word(at + 2) != "::"}


def _calls_member_template(code: Code, at: int) -> bool:
    """As in `tile.get<0>()` and `Tile<T>::make<0>()`."""
    scope = code.word(at - 2)
    has_scope = scope.endswith(">") or (code.is_name(at - 2) and scope not in ("return", "else"))
    is_member = code.word(at - 1) in (".", "->") or (code.word(at - 1) == "::" and has_scope)
    end = code.after_angles(at + 1) if is_member and code.word(at + 1) == "<" else None
    return end is not None and code.word(end) == "("


def _is_bare_type(code: Code, at: int) -> bool:
    """As in `multiply<Config::Shape>()` and `Config::Item item;`."""
    is_whole = code.word(at + 3) in (",", ">", ">>", "*", "&") or code.is_name(at + 3)
    return code.word(at + 1) == "::" and is_whole and code.word(at - 1) in ("<", ",", ";", "{", "}", "const")
