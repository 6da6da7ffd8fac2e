"""Looks for the tools that the engines need, without the cost of importing an engine."""

import importlib.util
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from interviewer.results import Refusal


def unmet(file_names: Iterable[str]) -> Iterator[Refusal]:
    """What grading these files would be refused for."""
    suffixes = {Path(name).suffix for name in file_names}
    if ".py" in suffixes and importlib.util.find_spec("triton") is None:
        yield Refusal("no-triton")
    chosen = os.environ.get("INTERVIEWER_CXX", "")
    if ".cu" in suffixes and not any(compiler_commands(chosen)):
        yield Refusal("no-compiler", chosen=chosen, platform=sys.platform)


def compiler_commands(chosen: str) -> Iterator[tuple[str, ...]]:
    if sys.platform == "win32":
        return
    for name in (chosen,) if chosen else ("g++", "clang++", "zig"):
        if name == "zig":
            if (wheel := importlib.util.find_spec("ziglang")) and wheel.origin:
                yield str(Path(wheel.origin).with_name("zig")), "c++"
        elif path := shutil.which(name):
            yield (path,)
