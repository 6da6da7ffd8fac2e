"""An instruction's operands and modifiers, as C++. Every register is a variable that holds 64 bits."""

import re
import struct
from collections import ChainMap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from interviewer.languages.cuda.build.ptx.parsing import Binding, Instruction, Lacking, split

TYPE = re.compile(r"[busf](8|16|32|64)|[us]4|pred|tf32|b?f16(x2)?|e(4m3|5m2)(x2)?")
_NUMBER = re.compile(r"-?(0[xX][\da-fA-F]+|0[bB][01]+|\d+)U?")
_HEX_FLOAT = re.compile(r"0[fFdD]([\da-fA-F]{8}|[\da-fA-F]{16})")
_DECIMAL = re.compile(r"-?(\d+\.\d*|\.\d+|\d+(?=[eE]))([eE][-+]?\d+)?")
_ATOM = re.compile(r"[%$\w.]+")
_LANE_BIT = "(1u << ptx::lane())"
_SPECIAL = {
    **{
        f"%{name}.{axis}": f"{variable}.{axis}"
        for name, variable in {"tid": "threadIdx", "ntid": "blockDim", "ctaid": "blockIdx", "nctaid": "gridDim"}.items()
        for axis in "xyz"
    },
    **{f"%clusterid.{axis}": f"blockIdx.{axis}" for axis in "xyz"},
    **{f"%cluster_ctaid.{axis}": "0" for axis in "xyz"},
    "%cluster_ctarank": "0",
    "%cluster_nctarank": "1",
    "%laneid": "ptx::lane()",
    "%warpid": "(ptx::thread_rank() / 32)",
    "%nsmid": "132",
    "%smid": "((blockIdx.y * gridDim.x + blockIdx.x) % 132)",
    "%lanemask_eq": _LANE_BIT,
    "%lanemask_lt": f"({_LANE_BIT} - 1)",
    "%lanemask_le": f"(2 * {_LANE_BIT} - 1)",
    "%lanemask_ge": f"(-{_LANE_BIT})",
    "%lanemask_gt": f"(-2 * {_LANE_BIT})",
    "%dynamic_smem_size": "ptx::dynamic_shared_bytes()",
    **dict.fromkeys(("%clock", "%clock64", "%globaltimer"), "clock64()"),
    "WARP_SZ": "32",
}


class WrongCount(Exception):
    """A vector has the wrong number of registers. The arguments are its name, and the counts given and wanted."""


@dataclass
class Names:
    """What the names in one `asm` statement stand for, and which of its operands are read and written."""

    bindings: tuple[Binding, ...]
    declared: ChainMap[str, str] = field(default_factory=ChainMap)
    read: set[int] = field(default_factory=set)
    written: set[int] = field(default_factory=set)

    def number(self, name: str) -> int | None:
        is_bound = re.fullmatch(r"%\d+", name) and int(name[1:]) < len(self.bindings)
        return int(name[1:]) if is_bound else None


@dataclass(frozen=True)
class Step:
    """One instruction, for the function that translates it."""

    instruction: Instruction
    modifiers: tuple[str, ...]
    """The parts of the opcode that follow the instruction's name."""
    names: Names

    @property
    def operands(self) -> tuple[str, ...]:
        return self.instruction.operands

    @property
    def types(self) -> list[str]:
        return list(filter(TYPE.fullmatch, self.modifiers))

    @property
    def lacking(self) -> Lacking:
        return Lacking(f"`{self.instruction.opcode}`")

    def says(self, *modifiers: str) -> bool:
        return any(modifier in self.modifiers for modifier in modifiers)

    def which(self, choices: Iterable[str], default: str | None = None) -> str:
        chosen = next((modifier for modifier in self.modifiers if modifier in choices), default)
        if chosen is None:
            raise self.lacking
        return chosen

    def bits(self, operand: str, type: str = "") -> str:
        if operand.startswith("!"):
            return f"!{self.bits(operand[1:])}"
        if type in ("f32", "f64") and (_DECIMAL.fullmatch(operand) or re.fullmatch(r"-?\d+", operand)):
            packed = struct.pack("<f" if type == "f32" else "<d", float(operand))
            return f"{int.from_bytes(packed, 'little')}ull"
        if not re.fullmatch(r"[-+*()~|&<>%$\w.]+", operand):
            raise self.lacking
        return f"ptx::Bits({_ATOM.sub(lambda atom: self._atom(atom[0]), operand)})"

    def assign(self, operand: str, bits: str) -> str:
        if operand == "_":
            return f"(void)({bits});"
        if (number := self.names.number(operand)) is not None and self.names.bindings[number].is_output:
            self.names.written.add(number)
            letter = self.names.bindings[number].constraint[-1]
            return f"cuemu_out{number} = ptx::result_for<'{letter}'>(cuemu_out{number}, cuemu_{number} = {bits});"
        return f"{self._atom(operand)} = {bits};"

    def place_of(self, operand: str) -> str:
        """The address of the C++ variable that an output is."""
        if (number := self.names.number(operand)) is None or not self.names.bindings[number].is_output:
            raise self.lacking
        self.names.written.add(number)
        return f"(void*)&cuemu_out{number}"

    def vector(self, operand: str, wanted: int | None = None, name: str = "") -> list[str]:
        items = list(split(operand[1:-1])) if operand.startswith("{") else [operand]
        if wanted is not None and len(items) != wanted:
            raise WrongCount(name, len(items), wanted)
        return items

    def address(self, operand: str, shared: bool | None = None) -> str:
        """A generic address. `shared` says that the operand is in the shared window, where the opcode does not."""
        if not operand.startswith("["):
            raise self.lacking
        bits = self.bits(operand[1:-1])
        in_window = any(part.startswith("shared") for part in self.modifiers) if shared is None else shared
        return f"ptx::shared({bits})" if in_window else bits

    def through_array(self, inputs: Iterable[str], call: str, outputs: Iterable[str] = ()) -> str:
        """For a call that takes its registers in the array `cuemu_items`, and leaves its results there."""
        results = [self.assign(operand, f"cuemu_items[{at}]") for at, operand in enumerate(outputs)]
        given = list(inputs)
        array = f"ptx::Bits cuemu_items[{max(len(given), len(results))}] = {{{', '.join(given)}}};"
        return f"{array} {call}; {''.join(results)}"

    def _atom(self, atom: str) -> str:
        if (number := self.names.number(atom)) is not None:
            self.names.read.add(number)
            return f"cuemu_{number}"
        if digits := _HEX_FLOAT.fullmatch(atom):
            return f"0x{digits[1]}ull"
        if _NUMBER.fullmatch(atom):
            return f"{atom.removesuffix('U')}ull"
        if known := self.names.declared.get(atom) or _SPECIAL.get(atom):
            return known
        raise Lacking(f"`{self.instruction.opcode} … {atom}`")


@dataclass(frozen=True)
class Form:
    """An entry of the table of instructions."""

    translate: Callable[[Step], str]
    modifiers: str = ""
    """A pattern for those that it takes, besides types. Any other is refused, since it may change the meaning."""


NO_EFFECT = Form(lambda step: "", ".*")


def call(function: str, modifiers: str = "") -> Form:
    """An instruction that passes its operands to a function."""
    return Form(lambda step: f"{function}({', '.join(map(step.bits, step.operands))});", modifiers)


def width(type: str) -> int:
    if type.startswith("e"):
        return 16 if type.endswith("x2") else 8
    return 1 if type == "pred" else 32 if type.endswith("x2") else int(type.lstrip("bfstu"))


def runtime_type(type: str) -> str:
    return f"ptx::Type::{re.sub(r'^b(?=[0-9])', 'u', type.removesuffix('x2'))}"


def truth(value: object) -> str:
    return "true" if value else "false"
