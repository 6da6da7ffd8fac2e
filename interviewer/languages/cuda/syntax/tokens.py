"""Splits C++ into tokens that know their place, and pairs its brackets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast

Kind = Literal["name", "number", "string", "launch", "mark"]

# Every alternative that can start also ends, at the end of the line or the file if need be, so the scan is linear.
_TOKEN = re.compile(
    r"""(?P<skipped> //(?:\\\n|[^\n])* | /\*[\s\S]*?(?:\*/|\Z) | \\\n )
      | (?P<directive> ^[ \t]*\#(?:\\\n|/\*[\s\S]*?(?:\*/|\Z)|[^\n])* )
      | (?P<string> (?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)
                  | "(?:\\[\s\S]|[^"\\\n])*"? | '(?:\\[\s\S]|[^'\\\n])*'? )
      | (?P<number> \.?\d(?:[eEpP][+-]|'\w|[\w.])* )
      | (?P<name> \w+ )
      | (?P<launch> <[ \t]*<[ \t]*< )
      | (?P<mark> >(?:[ \t]*>){2,} | <<= | >>= | \.\.\. | -> | :: | \+\+ | -- | && | \|\| | << | >>
                | [-+*/%&|^!=<>]= | \S )""",
    re.VERBOSE | re.MULTILINE,
)
CONTROL_KEYWORDS = frozenset({"return", "else", "do", "if", "for", "while"})
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def closed_angles(self) -> int:
        """How many template argument lists it would close."""
        return self.text.count(">") if not self.text.strip("> \t") else 0


def tokenize(text: str) -> list[Token]:
    """Leaves out comments and preprocessor directives."""
    tokens, line, counted = [], 1, 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup not in ("skipped", "directive"):
            line += text.count("\n", counted, match.start())
            counted = match.start()
            tokens.append(Token(cast(Kind, match.lastgroup), match.group(), counted, line))
    return tokens


class Code:
    """A text with its tokens. A "place" is the index of a token; one out of range holds an empty word.

    >>> code = Code("f(a, b[1]);")
    >>> [code.spelling(argument) for argument in code.split(code.inside(1))]
    ['a', 'b[1]']
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenize(text)
        self.partners = _pair(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    @property
    def is_balanced(self) -> bool:
        return len(self.partners) == sum(token.kind == "mark" and token.text in "()[]{}" for token in self.tokens)

    def blanked(self, places: Iterable[int]) -> str:
        """The text with spaces for these tokens."""
        pieces, done = [], 0
        for token in (self.tokens[at] for at in sorted(set(places))):
            pieces += [self.text[done : token.start], re.sub(r"[^\n]", " ", token.text)]
            done = token.end
        return "".join([*pieces, self.text[done:]])

    def word(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def is_name(self, at: int) -> bool:
        return 0 <= at < len(self.tokens) and self.tokens[at].kind == "name"

    def words(self, places: range) -> list[str]:
        return [token.text for token in self.tokens[places.start : places.stop]]

    def spelling(self, places: range) -> str:
        """These tokens as they are written, on one line."""
        if not places:
            return ""
        return " ".join(self.text[self.tokens[places[0]].start : self.tokens[places[-1]].end].split())

    def lines(self, places: range) -> range:
        return range(self.tokens[places[0]].line, self.tokens[places[-1]].line + 1)

    def after(self, at: int) -> int:
        """The next place, stepping over the whole of a bracket that opens here."""
        return max(self.partners.get(at, at), at) + 1

    def inside(self, opener: int) -> range:
        return range(opener + 1, self.partners.get(opener, opener))

    def outermost(self, places: range) -> Iterator[int]:
        at = places.start
        while at < places.stop:
            yield at
            at = self.after(at)

    def after_angles(self, opener: int) -> int | None:
        """The place after the template arguments that open here, if that is what they can be."""
        depth = 0
        for at in self.outermost(range(opener, min(opener + 200, len(self)))):
            is_value = self.word(self.after(at)).startswith((",", ">"))  # as in `Tile<Shape{64}>`
            if self.word(at) in (";", "}", ")", "]") or (self.word(at) == "{" and not is_value):
                return None
            depth += (self.word(at) == "<") - self.tokens[at].closed_angles
            if depth <= 0:
                return at + 1
        return None

    def split(self, places: range, separator: str = ",") -> list[range]:
        cuts = [at for at in self.outermost(places) if self.word(at) == separator]
        starts = [places.start, *(cut + 1 for cut in cuts)]
        return [range(start, stop) for start, stop in zip(starts, [*cuts, places.stop], strict=True)]

    def statement_end(self, start: int) -> int | None:
        """The place of the semicolon that ends what starts here."""
        for at in self.outermost(range(start, len(self))):
            if self.word(at) in (";", "}", ")"):
                return at if self.word(at) == ";" else None
        return None


def _pair(tokens: Sequence[Token]) -> dict[int, int]:
    partners: dict[int, int] = {}
    unclosed: list[int] = []
    for at, token in enumerate(tokens):
        if token.text in _CLOSERS:
            unclosed.append(at)
        elif unclosed and token.text == _CLOSERS[tokens[unclosed[-1]].text]:
            opener = unclosed.pop()
            partners[opener], partners[at] = at, opener
    return partners
