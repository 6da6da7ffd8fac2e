"""Turns a task's named cases into calls of `solve`, each with the results that it should give."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch

from interviewer.bank.kit import Draw, Expected, Out, Pinned, Pool, inputs_of
from interviewer.bank.schema import Case
from interviewer.bank.task import Task
from interviewer.engines.calls import Argument, Array, Call
from interviewer.engines.tensors import array_of, bytes_of, dtype_name
from interviewer.words import say_both

_GARBAGE = 0x7F
"""In every byte of an output: a huge float32 or int32, and a float16 NaN."""


@dataclass(frozen=True)
class Problem:
    """One case with its data."""

    task: Task
    case: Case
    made: dict[str, Any]
    """What the task's `make` gave."""

    @cached_property
    def inputs(self) -> dict[str, Any]:
        return inputs_of(self.made)

    @cached_property
    def expected(self) -> dict[str, Expected]:
        return self.task.formulas.expect(**self.inputs)

    @cached_property
    def call(self) -> Call:
        arguments = {name: _argument(value, name in self.expected) for name, value in self.made.items()}
        returns = tuple(name for name in self.expected if name not in arguments)
        return Call(arguments, returns, self.task.sheet.layout_is_work)

    @property
    def size(self) -> int:
        return sum(math.prod(each.shape) for each in self.call.arguments.values() if isinstance(each, Array))


def problem(task: Task, case: Case, seed: int) -> Problem:
    return Problem(task, case, task.formulas.make(Draw(seed), **case.make))


def problems(task: Task, seed: int) -> list[Problem]:
    """The first case comes again with new data, then once more with the same: a remembered result shows in one."""
    first, *rest = [problem(task, case, seed + index) for index, case in enumerate(task.sheet.cases)]
    name = say_both("finding.again", case=first.case.name)
    again = problem(task, Case(name=name, make=first.case.make, tags=first.case.tags), seed + len(rest) + 1)
    return [first, again, again, *rest]


def _argument(value: Any, written: bool) -> Argument:
    if isinstance(value, Out):
        garbage = torch.full((math.prod(value.shape) * value.dtype.itemsize,), _GARBAGE, dtype=torch.uint8)
        place = "pinned" if value.pinned else "device"
        return array_of(garbage.view(value.dtype).view(value.shape), role="output", place=place)
    if isinstance(value, Pinned):
        return array_of(value.tensor, place="pinned")
    if isinstance(value, Pool):
        strides, slots = value.rows.contiguous().stride(), tuple(value.slots.tolist())
        data = bytes_of(value.rows)
        return Array(dtype_name(value.rows.dtype), value.shape, strides, 0, math.prod(value.shape), data, slots=slots)
    if isinstance(value, torch.Tensor):
        return array_of(value, role="inout" if written else "input")
    return value
