"""Parses the SASS that `nvdisasm` prints into instructions, labels and loops."""

import re
from dataclasses import dataclass, field

_INSTRUCTION = re.compile(r"\s*/\*[0-9a-f]{4,}\*/\s+(@!?U?P\w+\s+)?([A-Z][\w.]*)\s*([^;]*);")
_LABEL = re.compile(r"([.$\w]+):")
_PLACE = re.compile(r'candidate\.\w+", line (\d+)')
_EMULATED_MMA = re.compile(r"^(\$\S*_mma_\S*):$(.*?)\bRET\b", re.MULTILINE | re.DOTALL)
_CALL = re.compile(r"^.*\bCALL\S* `\((\S+)\).*", re.MULTILINE)
_WIDTH = re.compile(r"\.[US]?(8|16|64|128)\b")

GLOBAL_ACCESSES = frozenset({"LDG", "LD", "STG", "ST", "LDGSTS", "ATOMG", "ATOM", "RED", "REDG"})
SHARED_ACCESSES = frozenset({"LDS", "STS", "LDSM", "STSM"})


@dataclass(frozen=True)
class Instruction:
    opcode: str
    operands: str
    line: int
    guard: str

    @property
    def name(self) -> str:
        return self.opcode.partition(".")[0]

    @property
    def lane_bytes(self) -> int:
        if self.name in ("LDSM", "STSM"):
            return 4 * int(self.opcode[-1]) if self.opcode[-2:] in (".2", ".4") else 4
        if vector := re.search(r"\.B?F(16|32)x(\d)", self.opcode):
            return int(vector[1]) // 8 * int(vector[2])
        width = _WIDTH.search(self.opcode)
        return int(width[1]) // 8 if width else 4


@dataclass(frozen=True)
class Listing:
    instructions: list[Instruction] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)


def listings(text: str) -> dict[str, Listing]:
    """The kernels in the output of `nvdisasm -c -gi`, without subroutines, which are slow paths for odd values."""
    found: dict[str, Listing] = {}
    listing, line, placed = Listing(), 0, False
    for row in _with_products_inlined(text).splitlines():
        if instruction := _INSTRUCTION.match(row):
            guard, opcode, operands = instruction.groups("")
            if opcode != "NOP":
                listing.instructions.append(Instruction(opcode, operands.strip(), line, guard.strip()))
            placed = False
        elif (place := _PLACE.search(row)) and not placed:  # the innermost comes first
            line, placed = int(place[1]), True
        elif label := _LABEL.match(row):
            if label[1].startswith(".text."):
                listing = found[label[1].removeprefix(".text.")] = Listing()
            elif label[1].startswith("$"):
                listing = Listing()
            listing.labels[label[1]] = len(listing.instructions)
    return found


def _with_products_inlined(text: str) -> str:
    """Hopper has no 4-bit Tensor Cores, so such an `mma` calls a subroutine of some 200 instructions."""
    bodies = {
        name: "\n".join(filter(_INSTRUCTION.match, body.splitlines())) for name, body in _EMULATED_MMA.findall(text)
    }
    return _CALL.sub(lambda call: bodies.get(call[1], call[0]), text) if bodies else text


def lines_with_accesses(listing: Listing) -> set[int]:
    return {instruction.line for instruction in listing.instructions if instruction.name in GLOBAL_ACCESSES}


def loops_in(listing: Listing) -> list[range]:
    """Outer before inner."""
    ends: dict[int, int] = {}
    code = listing.instructions
    # The code after the last EXIT retries barrier waits. Its backward jumps are not loops.
    last = max((at for at, instruction in enumerate(code) if instruction.name == "EXIT"), default=0)
    for at, instruction in enumerate(code):
        target = branch_target(listing, instruction)
        conditional = instruction.guard or "," in instruction.operands
        if target is not None and target < at and (at < last or conditional):
            ends[target] = at + 1
    return sorted((range(start, end) for start, end in ends.items()), key=lambda loop: (loop.start, -loop.stop))


def branch_target(listing: Listing, instruction: Instruction) -> int | None:
    label = re.search(r"`\((.*)\)", instruction.operands) if instruction.name == "BRA" else None
    return listing.labels.get(label[1]) if label else None
