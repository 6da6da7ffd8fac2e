"""The Tensor Cores' instructions: mma, wgmma, and those that move their fragments."""

import re
from functools import partial

from interviewer.languages.cuda.build.ptx.memory import SPACES
from interviewer.languages.cuda.build.ptx.operands import NO_EFFECT, Form, Step, call, runtime_type, truth, width

_SHAPE = r"m(\d+)n(\d+)k(\d+)"
_SYNC = "sync|aligned"


def _shape(step: Step) -> tuple[int, int, int]:
    (found,) = filter(None, map(partial(re.fullmatch, _SHAPE), step.modifiers))
    return int(found[1]), int(found[2]), int(found[3])


def _registers(items: int, type: str, threads: int = 32) -> int:
    return items * min(width(type), 32) // 32 // threads


def _product(step: Step, types: list[str], by_warpgroup: bool) -> tuple[str, str]:
    """The runtime's `Shape`, and the call that tells the estimate of a warp's work."""
    (m, n, k), bits = _shape(step), width(types[1])
    flops = 2 * min(m, 16) * n * k * (16 * 16 if bits == 64 else bits) // 16
    shape = f"{{{m}, {n}, {k}, {', '.join(map(runtime_type, types))}, {truth(step.says('satfinite'))}}}"
    return shape, f"ptx::tensor_work<{truth(by_warpgroup)}, {flops}>(); "


def _mma(step: Step) -> str:
    (m, n, k), (_, a_type, b_type, c_type) = _shape(step), step.types
    bits = k * width(a_type)
    is_known = (m, n) in ((16, 8), (8, 8)) and bits in ((256, 512, 1024) if a_type == "f64" else (128, 256))
    if not is_known or [part for part in step.modifiers if part in ("row", "col")] != ["row", "col"]:
        raise step.lacking
    counts = map(_registers, (m * n, m * k, k * n, m * n), step.types)
    d, a, b, c = map(step.vector, step.operands, counts, "DABC")
    inputs = (step.bits(item, type) for items, type in ((a, a_type), (b, b_type), (c, c_type)) for item in items)
    shape, work = _product(step, step.types, False)
    return work + step.through_array(inputs, f"ptx::mma_sync({shape}, cuemu_items)", d)


def _wgmma(step: Step) -> str:
    (m, n, k), (d_type, a_type, _), (d, a, b, accumulates, *flags) = _shape(step), step.types, step.operands
    if m != 64 or n % 8 or not 8 <= n <= 256 or k * width(a_type) != 256:
        raise step.lacking
    sums = step.vector(d, _registers(m * n, d_type, 128), "D")
    places = ", ".join(map(step.place_of, sums))
    in_array = "[" in step.names.bindings[int(sums[-1][1:])].expression
    fragment = list(map(step.bits, step.vector(a, 4, "A"))) if a.startswith("{") else []
    a_scale, b_scale = map(step.bits, flags[:2] or ["1", "1"])
    a_transposed, b_transposed = map(step.bits, ["0", "0", *flags[2:]][-2:])
    descriptors = (
        f"{{{'0' if fragment else step.bits(a)}, int({a_scale}), bool({a_transposed})}}, "
        f"{{{step.bits(b)}, int({b_scale}), bool({b_transposed})}}"
    )
    shape, work = _product(step, [*step.types, d_type], True)
    return (
        f"{work}void* const cuemu_sums[] = {{{places}}}; ptx::wgmma_sync({{{shape}, cuemu_sums, {truth(in_array)}, "
        f"bool({step.bits(accumulates)}), {descriptors}, {truth(fragment)}, {{{', '.join(fragment)}}}}});"
    )


def _squares(stores: bool, step: Step) -> str:
    place, registers = step.operands if stores else step.operands[::-1]
    items = step.vector(registers, int(step.which(("x1", "x2", "x4"))[1]), registers)
    how = f"{len(items)}, {truth(step.says('trans'))}, {truth(stores)}"
    moves = f"ptx::move_squares_sync({step.address(place, False)}, cuemu_items, {how})"
    return step.through_array(map(step.bits, items), moves) if stores else step.through_array((), moves, items)


def _transposed(step: Step) -> str:
    return step.assign(step.operands[0], f"ptx::transpose_square_sync({step.bits(step.operands[1])})")


FORMS = {
    "mma": Form(_mma, f"{_SYNC}|{_SHAPE}|row|col|satfinite|rn"),
    "ldmatrix": Form(partial(_squares, False), f"{_SYNC}|{SPACES}|m8n8|x[124]|trans"),
    "stmatrix": Form(partial(_squares, True), f"{_SYNC}|{SPACES}|m8n8|x[124]|trans"),
    "movmatrix": Form(_transposed, f"{_SYNC}|m8n8|trans"),
    "wgmma.mma_async": Form(_wgmma, f"{_SYNC}|{_SHAPE}|satfinite"),
    "wgmma.fence": NO_EFFECT,
    "wgmma.commit_group": call("ptx::commit_wgmmas", _SYNC),
    "wgmma.wait_group": call("ptx::wait_for_wgmmas", _SYNC),
}
