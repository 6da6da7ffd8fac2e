"""The instructions that compute on registers. Most are one C++ expression of their operands `a`, `b` and `c`."""

from collections.abc import Callable, Mapping
from functools import partial

from interviewer.languages.cuda.build.ptx.operands import Form, Step, runtime_type, truth, width

_ROUNDINGS = {"rn": "kNearest", "rna": "kNearest", "rz": "kZero", "rm": "kDown", "rp": "kUp"}
_CONVERSION_FLAGS = {"sat": "kSaturates", "relu": "kRelu", "satfinite": "kStaysFinite", "ftz": "kFlushes"}
_CONVERSION_FLAGS |= {"rna": "kTiesAway", **dict.fromkeys(("rni", "rzi", "rmi", "rpi"), "kWhole")}
_NARROW = {"f16": "::cuemu::Narrow::kHalf", "bf16": "::cuemu::Narrow::kBfloat16"}

_REAL = {
    "add": "{a} + {b}",
    "sub": "{a} - {b}",
    "mul": "{a} * {b}",
    "div": "{a} / {b}",
    "fma": "fma({a}, {b}, {c})",
    "mad": "fma({a}, {b}, {c})",
    "neg": "-{a}",
    "abs": "fabs({a})",
    "min": "ptx::least({a}, {b})",
    "max": "ptx::greatest({a}, {b})",
    "copysign": "copysign({b}, {a})",
    "rcp": "1 / {a}",
    "sqrt": "sqrt({a})",
    "rsqrt": "rsqrt({a})",
    "ex2": "exp2({a})",
    "lg2": "log2({a})",
    "sin": "sin({a})",
    "cos": "cos({a})",
    "tanh": "tanh({a})",
}
# The intrinsics for float32, each of which has a form for every rounding.
_DIRECTED = {"fma": "fmaf", "mad": "fmaf", **{name: f"f{name}" for name in ("add", "sub", "mul", "div", "rcp", "sqrt")}}
_INTRINSIC_ROUNDINGS = {"rz": "rz", "rm": "rd", "rp": "ru"}
# `a`, `b` and `c` have the instruction's type, and `B`, `C` and `D` are the later operands' bits.
_INTEGER = {
    "add": "ptx::Bits({a}) + {b}",
    "add.sat": "ptx::saturated_sum(1ll * {a} + {b})",
    "sub": "ptx::Bits({a}) - {b}",
    "sub.sat": "ptx::saturated_sum(1ll * {a} - {b})",
    "mul.lo": "ptx::Bits({a}) * {b}",
    "mul.wide": "ptx::Bits({a}) * {b}",
    "mul.hi": "__int128({a}) * {b} >> {width}",
    "mad.lo": "ptx::Bits({a}) * {b} + {C}",
    "mad.wide": "ptx::Bits({a}) * {b} + {C}",
    "mad.hi": "(__int128({a}) * {b} >> {width}) + {C}",
    "div": "ptx::quotient({a}, {b})",
    "rem": "ptx::remainder({a}, {b})",
    "neg": "-{a}",
    "abs": "llabs({a})",
    "min": "ptx::chosen({a} < {b}, {a}, {b})",
    "max": "ptx::chosen({a} > {b}, {a}, {b})",
    "and": "{a} & {b}",
    "or": "{a} | {b}",
    "xor": "{a} ^ {b}",
    "not": "~ptx::Bits({a})",
    "cnot": "!{a}",
    "shl": "ptx::shifted_left({a}, {B})",
    "shr": "ptx::shifted_right({a}, {B})",
    "shf.l.wrap": "__funnelshift_l({a}, {b}, {c})",
    "shf.r.wrap": "__funnelshift_r({a}, {b}, {c})",
    "shf.l.clamp": "__funnelshift_lc({a}, {b}, {c})",
    "shf.r.clamp": "__funnelshift_rc({a}, {b}, {c})",
    "popc": "__popcll({a})",
    "clz": "__clzll({a}) - (64 - {width})",
    "brev": "__brevll({a}) >> (64 - {width})",
    "bfind": "63 - __clzll(ptx::chosen({a} < 0, ~{a}, {a}))",
    "bfe": "ptx::extracted({a}, {signed}, {B}, {C})",
    "bfi": "ptx::inserted({a}, {b}, {C}, {D})",
    "lop3": "ptx::looked_up({a}, {b}, {c}, {D})",
    "prmt": "ptx::permuted({a}, {b}, {c})",
}
_INTEGER_VARIANTS = ("sat", "lo", "hi", "wide", "l", "r", "wrap", "clamp")
_COMPARISONS = {
    **{"eq": "{a} == {b}", "lt": "{a} < {b}", "le": "{a} <= {b}", "gt": "{a} > {b}", "ge": "{a} >= {b}"},
    **{"ne": "({a} < {b}) | ({a} > {b})", "lo": "{a} < {b}", "ls": "{a} <= {b}", "hi": "{a} > {b}", "hs": "{a} >= {b}"},
    **{"neu": "{a} != {b}", "ltu": "!({a} >= {b})", "leu": "!({a} > {b})", "gtu": "!({a} <= {b})"},
    **{"geu": "!({a} < {b})", "equ": "!(({a} < {b}) | ({a} > {b}))"},
    **{"num": "({a} == {a}) & ({b} == {b})", "nan": "({a} != {a}) | ({b} != {b})"},
}
_CONNECTIVES = {"and": "&", "or": "|", "xor": "^"}


def is_real(type: str) -> bool:
    return type.startswith(("f", "bf"))


def typed(bits: str, type: str) -> str:
    """The value that a register holds."""
    if type in _NARROW:
        return f"double(::cuemu::widen({bits}, {_NARROW[type]}))"
    if is_real(type):
        return f"::cuemu::bits_as<{'float' if type == 'f32' else 'double'}>({bits})"
    return f"(({bits}) & 1)" if type == "pred" else f"{'' if type[0] == 's' else 'u'}int{width(type)}_t({bits})"


def _values(step: Step, type: str, operands: tuple[str, ...], shift: int = 0) -> dict[str, str]:
    values = (typed(f"{step.bits(operand, type)}{f' >> {shift}' * bool(shift)}", type) for operand in operands)
    flushes = step.says("ftz") and type == "f32"
    return {name: f"ptx::flushed({value})" if flushes else value for name, value in zip("abc", values, strict=False)}


def _real_bits(name: str, step: Step, type: str, shift: int) -> str:
    values, rounding = _values(step, type, step.operands[1:], shift), step.which(_ROUNDINGS, "rn")
    if rounding != "rn" and type != "f32":
        raise step.lacking
    if rounding != "rn":
        result = f"__{_DIRECTED[name]}_{_INTRINSIC_ROUNDINGS[rounding]}({', '.join(values.values())})"
    else:
        result = _REAL[name].format(**values)
    result = f"ptx::or_nan({values['a']}, {values['b']}, {result})" if step.says("NaN") else result
    for modifier, function in (("sat", "saturated"), ("relu", "rectified")):
        result = f"ptx::{function}({result})" if step.says(modifier) else result
    if type in _NARROW:
        return f"ptx::Bits(::cuemu::narrow({result}, {_NARROW[type]})) << {shift}"
    result = f"ptx::flushed({result})" if step.says("ftz") else result
    return f"::cuemu::bits_as<ptx::Bits, {'float' if type == 'f32' else 'double'}>({result})"


def _computed(name: str, step: Step) -> str:
    (type,), target = step.types, step.operands[0]
    if is_real(type):
        shifts = (0, 16) if type.endswith("x2") else (0,)
        return step.assign(target, " | ".join(_real_bits(name, step, type.removesuffix("x2"), at) for at in shifts))
    formula = _INTEGER[".".join((name, *(part for part in step.modifiers if part != type)))]
    later = dict(zip("BCD", map(step.bits, step.operands[2:]), strict=False))
    values = _values(step, type, step.operands[1:])
    result = formula.format(**values, **later, width=width(type), signed=truth(type[0] == "s"))
    kept = "u32" if name in ("popc", "clz", "bfind") else f"u{2 * width(type)}" if step.says("wide") else type
    return step.assign(target, typed(result, kept.replace("s", "u")))


def _moved(step: Step) -> str:
    (type,), (targets, sources) = step.types, map(step.vector, step.operands)
    part = width(type) // max(len(targets), len(sources))
    if len(sources) > 1:
        pieces = (f"ptx::Bits(uint{part}_t({step.bits(item)})) << {at * part}" for at, item in enumerate(sources))
        return step.assign(targets[0], " | ".join(pieces))
    whole = step.bits(sources[0], type)
    pieces = (typed(f"cuemu_whole >> {at * part}", f"u{part}" if part > 1 else "pred") for at in range(len(targets)))
    return f"const ptx::Bits cuemu_whole = {whole}; {''.join(map(step.assign, targets, pieces))}"


def _selected(step: Step) -> str:
    target, yes, no, condition = step.operands
    (type,) = step.types
    return step.assign(target, f"ptx::chosen({step.bits(condition)}, {step.bits(yes, type)}, {step.bits(no, type)})")


def _compared(step: Step) -> str:
    (type,), targets = step.types, step.operands[0].split("|")
    if type.endswith("x2"):
        raise step.lacking
    holds = _COMPARISONS[step.which(_COMPARISONS)].format(**_values(step, type, step.operands[1:3]))
    mark, other = (
        _CONNECTIVES[step.which(_CONNECTIVES, "or")],
        step.bits(step.operands[3] if step.operands[3:] else "0"),
    )
    results = (f"{negation}cuemu_holds {mark} cuemu_other" for negation in ("", "!"))
    return f"const bool cuemu_holds = {holds}, cuemu_other = {other}; {''.join(map(step.assign, targets, results))}"


def _converted(step: Step) -> str:
    to, source = step.types
    rounding = _ROUNDINGS[
        next((part.removesuffix("i") for part in step.modifiers if part.removesuffix("i") in _ROUNDINGS), "rn")
    ]
    flags = " | ".join(f"ptx::{_CONVERSION_FLAGS[part]}" for part in step.modifiers if part in _CONVERSION_FLAGS)
    how = f"{runtime_type(to)}, {runtime_type(source)}, ::cuemu::Rounding::{rounding}, {flags or 0}"
    items = [step.bits(operand, source) for operand in reversed(step.operands[1:])]  # the first goes in the top half
    items += [f"{items[0]} >> {width(source) // 2}"] * source.endswith("x2")
    if len(items) != 1 + to.endswith("x2"):
        raise step.lacking
    parts = (f"ptx::convert({item}, {how}) << {at * width(to) // 2}" for at, item in enumerate(items))
    return step.assign(step.operands[0], " | ".join(parts))


def _dot(step: Step) -> str:
    a, b, c = map(step.bits, step.operands[1:])
    a_signed, b_signed = (truth(type[0] == "s") for type in step.types)
    return step.assign(step.operands[0], f"uint32_t(ptx::dot4({a}, {a_signed}, {b}, {b_signed}) + {c})")


def _forms(names: Mapping[str, str], translate: Callable[[str, Step], str], modifiers: str) -> dict[str, Form]:
    return {root: Form(partial(translate, root), modifiers) for root in {name.partition(".")[0] for name in names}}


FORMS = {
    **_forms(_INTEGER, _computed, "|".join(_INTEGER_VARIANTS)),
    **_forms(_REAL, _computed, "r[nzmp]|ftz|sat|relu|NaN|approx|full|lo|hi|wide"),
    "mov": Form(_moved),
    "selp": Form(_selected),
    "setp": Form(_compared, "|".join((*_COMPARISONS, *_CONNECTIVES, "ftz"))),
    "cvt": Form(_converted, "|".join((*_ROUNDINGS, *_CONVERSION_FLAGS))),
    "dp4a": Form(_dot),
}
