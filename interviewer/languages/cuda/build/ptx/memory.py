"""Loads, stores, atomics, fences and address conversion."""

from functools import partial

from interviewer.languages.cuda.build.ptx.arithmetic import typed
from interviewer.languages.cuda.build.ptx.operands import NO_EFFECT, Form, Step, runtime_type, truth, width

SPACES = "global|shared(::cta|::cluster)?"
HINTS = r"L[12]::\w+"
ORDERS = "weak|relaxed|acquire|release|acq_rel|cta|cluster|gpu|sys"
_ACCESS = f"{SPACES}|{HINTS}|{ORDERS}|local|const|volatile|nc|c[agsv]|lu|w[bt]|v[24]"
_ATOMICS = {"exch": "atomicExch", "cas": "atomicCAS", "min": "atomicMin", "max": "atomicMax", "inc": "atomicInc"}
_ATOMICS |= {"dec": "atomicDec", "and": "atomicAnd", "or": "atomicOr", "xor": "atomicXor"}
_C_TYPES = {"32": "int", "64": "long long", "16": "short"}


def _fence(step: Step) -> str:
    return "__threadfence_block();" if step.says("cta", "cluster") else "__threadfence();"


def _released(step: Step) -> str:
    return _fence(step) if step.says("release", "acq_rel") else ""


def _items(step: Step, operand: str) -> list[str]:
    return step.vector(operand, int(step.which(("v2", "v4", "v8"), "v1")[1]), operand)


def _moved(stores: bool, step: Step) -> str:
    (type,), (place, registers) = step.types, step.operands[:2] if stores else step.operands[1::-1]
    items, size = _items(step, registers), width(type) // 8
    if len(items) * size > 16:
        raise step.lacking
    order = (
        "atomic"
        if step.says("relaxed", "acquire", "release")
        else "is_volatile"
        if step.says("volatile", "cv")
        else "weak"
    )
    how = f"{len(items)}, {size}, {truth(stores)}, ptx::Order::{order}"
    call = f"ptx::move_items({step.address(place)}, cuemu_items, {how})"
    if stores:
        return _released(step) + step.through_array((step.bits(item, type) for item in items), call)
    if type in ("s8", "s16", "s32"):
        call += "".join(f", cuemu_items[{at}] = {typed(f'cuemu_items[{at}]', type)}" for at in range(len(items)))
    return step.through_array((), call, items)


def _atomic(returns: bool, step: Step) -> str:
    (type,), (place, *values) = step.types, step.operands[returns:]
    address, items = step.address(place), _items(step, values[0])
    start = f"const ptx::Bits cuemu_at = {address}; {_released(step)}"
    targets = _items(step, step.operands[0]) if returns else []
    if step.says("add") and type == "f32" and len(items) in (2, 4):
        call = f"ptx::atomic_add_floats(cuemu_at, cuemu_items, {len(items)})"
        return start + step.through_array((step.bits(item, type) for item in items), call, targets)
    if step.says("add"):
        halves = 2 if type.endswith("x2") else 1
        size = width(type) // 8 // halves
        results = [
            " | ".join(
                f"ptx::atomic_add(cuemu_at + {(at * halves + half) * size}, {step.bits(item, type)} >> {16 * half}, "
                f"{runtime_type(type)}) << {16 * half}"
                for half in range(halves)
            )
            for at, item in enumerate(items)
        ]
    else:
        c_type = f"{'' if type[0] == 's' else 'unsigned '}{_C_TYPES[type[1:]]}"
        if type[0] == "f":
            raise step.lacking
        arguments = ", ".join(f"({c_type}){step.bits(value)}" for value in values[: 1 + step.says("cas")])
        results = [f"{_ATOMICS[step.which(_ATOMICS)]}(({c_type}*)cuemu_at, {arguments})"]
    return start + "".join(map(step.assign, targets or ["_"] * len(results), results))


def _converted_address(step: Step) -> str:
    target, source = step.operands[0], step.bits(step.operands[1])
    if step.says("global", "param", "const"):
        return step.assign(target, source)
    return step.assign(
        target, f"__cvta_generic_to_shared((void*){source})" if step.says("to") else f"ptx::shared({source})"
    )


def _in_space(step: Step) -> str:
    test = "__isGlobal" if step.says("global") else "__isShared"
    return step.assign(step.operands[0], f"{test}((void*){step.bits(step.operands[1])})")


FORMS = {
    "ld": Form(partial(_moved, False), _ACCESS),
    "ldu": Form(partial(_moved, False), _ACCESS),
    "st": Form(partial(_moved, True), _ACCESS),
    "atom": Form(partial(_atomic, True), f"{SPACES}|{HINTS}|{ORDERS}|{'|'.join(_ATOMICS)}|add|noftz|v[248]"),
    "red": Form(partial(_atomic, False), f"{SPACES}|{HINTS}|{ORDERS}|{'|'.join(_ATOMICS)}|add|noftz|v[248]"),
    "cvta": Form(_converted_address, f"{SPACES}|to|param|const"),
    "isspacep": Form(_in_space, SPACES),
    # A block is a cluster of one.
    "mapa": Form(lambda step: step.assign(step.operands[0], step.bits(step.operands[1])), SPACES),
    "membar": Form(_fence, "cta|gl|sys"),
    "fence": Form(_fence, f"{ORDERS}|sc"),
    "fence.proxy.async": Form(lambda step: "ptx::fence_proxy();", SPACES),
    "createpolicy": Form(lambda step: step.assign(step.operands[0], "0"), ".*"),
    **dict.fromkeys(("prefetch", "prefetchu", "applypriority", "fence.mbarrier_init"), NO_EFFECT),
    "fence.proxy.tensormap::generic": NO_EFFECT,
}
