"""Calling a function of the user's own choosing: what it takes, and the adapter that lets an engine call it.

Each language with kernels has an `entry.py` that implements `EntryPoints`.
"""

import importlib
import re
from dataclasses import dataclass
from typing import Literal, Protocol

from interviewer.languages.language import Language
from interviewer.sources.bundle import Bundle

ADAPTER = "interviewer_entry"


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Literal["any", "tensor", "pointer", "number", "stream", "other"]
    """`any` is Python's; `tensor` is `torch::Tensor`."""
    spelling: str = ""
    """In C++, its declaration; in Python, its default."""
    dtype: str | None = None
    """Of a pointer's elements, where the type tells."""
    is_optional: bool = False
    by_keyword: bool = False
    """It cannot be passed by position."""


@dataclass(frozen=True)
class Entry:
    name: str
    """As it is called."""
    line: int
    parameters: tuple[Parameter, ...] | None
    """None if they cannot be read. It is then given the inputs in order."""
    returns: bool = True
    """Whether it may return tensors."""
    takes_layouts: bool = False
    """Whether the adapter must be told each tensor's sizes and strides: see `layout_names`."""

    @property
    def takes_pointers(self) -> bool:
        return any(parameter.kind == "pointer" for parameter in self.parameters or ())


@dataclass(frozen=True)
class Slot:
    """An argument of the adapter."""

    dtype: str
    """For a number: `int`, `float` or `bool`."""
    rank: int | None = None
    """Only for a tensor."""
    length: int | None = None
    """Only for a tuple of integers, such as a shape."""

    def parts(self, name: str) -> list[str]:
        """A tuple is passed as its elements."""
        return [name] if self.length is None else [f"{name}__{at}" for at in range(self.length)]


@dataclass(frozen=True)
class Wiring:
    entry: Entry
    passed: tuple[tuple[Parameter, str], ...]
    """Each parameter that is given something, with the name of an input, a result or a size."""
    slots: dict[str, Slot]
    constants: dict[str, str]
    """Inputs that are no numbers or tensors, as Python spells them."""
    results: tuple[str, ...]
    returned: tuple[str, ...]
    """The results that come through the entry's return value."""
    blank: tuple[str, ...] = ()
    """Inputs that arrive holding garbage."""
    scratch: tuple[str, ...] = ()
    """Inputs that may be written, and are no results."""


class EntryPoints(Protocol):
    def find(self, whole: Bundle, name: str) -> Entry | None: ...

    def choices(self, whole: Bundle) -> list[str]:
        """The functions that `--entry` might name."""

    def adapted(self, whole: Bundle, wiring: Wiring) -> Bundle:
        """With a new entry point that takes the wiring's slots. Its lines map to the entry's own."""

    def reached_text(self, whole: Bundle, entry: Entry) -> str: ...

    def operand_dtype(self, text: str) -> str | None:
        """The precision to which this code may round float32 data, as for Tensor Cores."""


def entry_points(language: Language) -> EntryPoints:
    return importlib.import_module(f"{__package__}.{language.name}.entry")


def layout_names(name: str, rank: int) -> list[str]:
    """The integers that follow the slots, for each tensor: its offset, its sizes and its strides."""
    return [f"{name}__offset", *(f"{name}__{part}{axis}" for part in ("size", "stride") for axis in range(rank))]


def is_derived(name: str) -> bool:
    """Whether the adapter's argument is a part of a tuple or of a layout, and so no size of the problem's own.

    >>> [is_derived(name) for name in ("n", "n__rows", *Slot("int", length=1).parts("shape"), *layout_names("x", 1))]
    [False, False, True, True, True, True]
    """
    return bool(re.search(r"__(offset|(size|stride)?\d+)$", name))
