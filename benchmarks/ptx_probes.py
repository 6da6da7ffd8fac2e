"""Runs each PTX instruction and some intrinsics on awkward inputs, to compare the CPU engine with a GPU.

python benchmarks/ptx_probes.py record    # with a Hopper GPU: writes ptx_probes.npz beside this file
python benchmarks/ptx_probes.py compare
"""

import itertools
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

RECORDING = Path(__file__).with_suffix(".npz")
FRAME = Path(__file__).with_suffix(".cuh")
THREADS = 128

# Each line is `result: operands: instruction`. A letter says which awkward values an operand takes: see the frame.
SCALARS = """
r: r r: add.{s32,sat.s32}; sub.{u32,sat.s32}; mul.{lo.s32,hi.s32,hi.u32}; {min,max}.{s32,u32}; {and,or,xor}.b32
r: r z: {div,rem}.{s32,u32}
l: r r: mul.wide.{s32,u32}
l: l l: {add,sub,mul.lo,mul.hi,min}.{s64,u64}
r: r r r: mad.{lo,hi}.s32; prmt.b32; dp4a.{s32,u32}.{s32,u32}
r: r: {neg,abs}.s32; {not,cnot,popc,clz,brev}.b32; bfind.{s32,u32}; cvt.sat.{s8,u8,s16}.s32; cvt.s32.{s8,u16}
r: r c: shl.b32; shr.{s32,u32}
l: l c: shl.b64; shr.{s64,u64}
r: r r c: shf.{l,r}.{wrap,clamp}.b32
r: r c c: bfe.{s32,u32}
r: r r c c: bfi.b32
f: f f: {add,mul,div}.{rn,rz,rm,rp}.f32; sub.f32; add.{sat,ftz}.f32; {min,max}.{f32,NaN.f32}; copysign.f32
f: f f f: fma.{rn,rz}.f32
f: f: {neg,abs,rcp.rn,sqrt.rn}.f32; cvt.{rni,rzi,rmi,rpi,sat}.f32.f32
~f: a: {ex2,lg2,rcp,rsqrt,sqrt,sin,cos,tanh}.approx.f32
r: f: cvt.{rni,rzi,rmi}.{s32,u32,s8}.f32
f: r: cvt.{rn,rz}.f32.{s32,u32}
r: a: cvt.{rna,rn,rz}.tf32.f32
x: x x: {add,sub,mul,min,max}.f16x2
x: x x x: fma.rn.{f16x2,relu.f16x2}
y: y y: {add,mul,max}.bf16x2
y: y y y: fma.rn.bf16x2
~x: x: {ex2,tanh}.approx.f16x2
x: f f: cvt.{rn,rz,rn.relu,rn.satfinite}.f16x2.f32
y: f f: cvt.{rn,rz}.bf16x2.f32
h: f f: cvt.rn.satfinite.{e4m3x2,e5m2x2,relu.e4m3x2}.f32
h: x: cvt.rn.satfinite.{e4m3x2,e5m2x2}.f16x2
x: h: cvt.rn.f16x2.{e4m3x2,e5m2x2}
f: h: cvt.f32.{f16,bf16}
"""
# Whole statements, with the result in %0.
STATEMENTS = {
    **{
        f"{{ .reg .pred p; setp.{test}.f32 p, %1, %2; selp.u32 %0, 7, 3, p; }}": "f f"
        for test in ("eq", "ne", "lt", "ge", "equ", "neu", "ltu", "geu", "num", "nan")
    },
    "{ .reg .pred p, q; setp.lo.u32 p, %1, %2; setp.lt.xor.s32 p|q, %1, %2, !p; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }": "r r",  # noqa: E501
    "{ .reg .b16 a, b; mov.b32 {a, b}, %1; mov.b32 %0, {b, a}; }": "r",
    "lop3.b32 %0, %1, %2, %3, (0xf0 & 0xcc) | 0xaa;": "r r r",
    "{ .reg .u32 t<2>; mov.u32 t0, %%laneid; mov.u32 t1, %%lanemask_lt; xor.b32 %0, t0, t1; }": "",
    **{
        f"{{ .reg .pred p; shfl.sync.{mode}.b32 %0|p, %1, 3, {clamp}, -1; @!p mov.u32 %0, 0; }}": "r"
        for mode, clamp in (("up", 0x1800), ("down", 0x181F), ("bfly", 0x1F), ("idx", 0x101F))
    },
    "{ .reg .pred p; setp.lt.s32 p, %1, 0; vote.sync.ballot.b32 %0, !p, -1; }": "r",
    "{ .reg .pred p; setp.lt.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }": "r",
    "{ .reg .pred p; elect.sync %0|p, -1; @p add.u32 %0, %0, 100; }": "",
    "redux.sync.min.s32 %0, %1, -1;": "r",
    "match.any.sync.b32 %0, %1, -1;": "c",
}
# Intrinsics, by their count of arguments.
PACKED = {
    1: "__v{abs,neg}{,ss}{2,4}",
    2: """__v{add,sub}{,ss,us}{2,4}; __vhaddu{2,4}; __v{absdiff,avg,max,min,sad}{s,u}{2,4}
          __v{set,cmp}{eq,ne}{2,4}; __v{set,cmp}{ge,gt,le,lt}{s,u}{2,4}""",
}
MMAS = """
m16n8k{8,16}.row.col.{f32.f16.f16.f32,f16.f16.f16.f16,f32.bf16.bf16.f32}; m16n8k{4,8}.row.col.f32.tf32.tf32.f32
{m8n8k16,m16n8k16,m16n8k32}.row.col.s32.{s8.s8,u8.s8}.s32; m16n8k32.row.col.f32.{e4m3.e4m3,e5m2.e4m3}.f32
{m8n8k32,m16n8k32,m16n8k64}.row.col.s32.s4.u4.s32; {m8n8k4,m16n8k4,m16n8k8,m16n8k16}.row.col.f64.f64.f64.f64
"""
WGMMAS = (
    "m64n16k16.{f32.f16.f16,f16.f16.f16,f32.bf16.bf16}; m64n16k8.f32.tf32.tf32; m64n16k32.{s32.s8.s8,f32.e4m3.e5m2}"
)
FRAGMENTS = [
    *itertools.product(
        ((16, 16, 16), (32, 8, 16), (8, 32, 16)), (("half", "half"), ("nv_bfloat16", "float"), ("signed char", "int"))
    ),
    ((16, 16, 8), ("precision::tf32", "float")),
    ((8, 8, 4), ("double", "double")),
]
_CONSTRAINTS = {"f": "f", "a": "f", "l": "l", "h": "h"}
_C_TYPES = {"f": "float", "l": "uint64_t", "h": "uint16_t", "r": "uint32_t", "d": "double"}


@dataclass(frozen=True)
class Probe:
    name: str
    code: str
    """Runs in each thread, and calls `put` with each result."""
    words: int
    """That a thread puts."""
    kind: str = "r"
    """What a word holds, as a letter of `SCALARS`, after a `~` if the instruction is approximate."""


def expanded(text: str) -> Iterator[str]:
    for pattern in filter(None, map(str.strip, re.split(r"[;\n]", text))):
        parts = (part.split(",") for part in re.split(r"[{}]", pattern))
        yield from map("".join, itertools.product(*parts))


def scalar(name: str, text: str, result: str, letters: list[str]) -> Probe:
    constraint = _CONSTRAINTS.get(result[-1], "r")
    inputs = ", ".join(f'"{_CONSTRAINTS.get(letter, "r")}"(in_{letter}({at}))' for at, letter in enumerate(letters))
    code = f'{_C_TYPES[constraint]} d; asm volatile("{text}" : "={constraint}"(d) : {inputs}); put(d);'
    return Probe(name, code, 1 + (constraint == "l"), result)


def scalars() -> Iterator[Probe]:
    for row in SCALARS.strip().split("\n"):
        result, letters, patterns = row.split(": ")
        operands = ", ".join(f"%{at}" for at in range(len(letters.split()) + 1))
        yield from (scalar(name, f"{name} {operands};", result, letters.split()) for name in expanded(patterns))
    yield from (scalar(text, text, "r", letters.split()) for text, letters in STATEMENTS.items())


def intrinsics() -> Iterator[Probe]:
    for count, patterns in PACKED.items():
        arguments = ", ".join(f"in_r({at})" for at in range(count))
        yield from (Probe(name, f"put({name}({arguments}));", 1) for name in expanded(patterns))


def bits_in(type: str) -> int:
    return 8 if type[0] == "e" else int(re.sub(r"\D", "", type))


def vector(first: int, count: int) -> str:
    return "{" + ", ".join(f"%{at}" for at in range(first, first + count)) + "}"


def sums(type: str, count: int) -> tuple[str, str, str]:
    """An accumulator's declaration, its operands, and the code that puts it."""
    letter = {"f32": "f", "f64": "d"}.get(type, "r")
    values = ", ".join(f"{'small' if letter != 'r' else f'small_{type}'}({90 + at})" for at in range(count))
    operands = ", ".join(f'"+{letter}"(d[{at}])' for at in range(count))
    return f"{_C_TYPES[letter]} d[] = {{{values}}};", operands, "for (auto item : d) put(item);"


def mmas() -> Iterator[Probe]:
    for name in expanded(MMAS):
        m, n, k = map(int, re.findall(r"\d+", name)[:3])
        d, a, b, _ = name.split(".")[-4:]
        in_d, in_a, in_b = (
            cells * min(bits_in(type), 32) // 1024 for cells, type in ((m * n, d), (m * k, a), (k * n, b))
        )
        declared, outputs, puts = sums(d, in_d)
        types = [a] * in_a + [b] * in_b
        inputs = ", ".join(f'"{"d" if type == "f64" else "r"}"(small_{type}({at}))' for at, type in enumerate(types))
        text = f"mma.sync.aligned.{name} {vector(0, in_d)}, {vector(in_d, in_a)}, {vector(in_d + in_a, in_b)}, {vector(0, in_d)};"  # noqa: E501
        yield Probe(
            f"mma.{name}",
            f'{declared} asm volatile("{text}" : {outputs} : {inputs}); {puts}',
            in_d * (1 + (d == "f64")),
            "z",
        )


def squares() -> Iterator[Probe]:
    row = '"r"(window(shared + t * 7 % 128 * 4))'
    for count, transposed in itertools.product((1, 2, 4), ("", ".trans")):
        shape, (declared, outputs, puts) = f"sync.aligned.m8n8.x{count}{transposed}.shared.b16", sums("s32", count)
        loads = f'asm volatile("ldmatrix.{shape} {vector(0, count)}, [%{count}];" : {outputs} : {row} : "memory");'
        yield Probe(f"ldmatrix.{shape}", f"fill(hashed); {declared} {loads} {puts}", count)
        inputs = ", ".join(f'"r"(hashed({at}))' for at in range(count))
        stores = f'asm volatile("stmatrix.{shape} [%0], {vector(1, count)};" :: {row}, {inputs} : "memory");'
        yield Probe(f"stmatrix.{shape}", f"fill(hashed); {stores} dump(4);", 4)
    yield scalar("movmatrix", "movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;", "r", ["r"])


def wgmmas() -> Iterator[Probe]:
    """The strides are unlike any tile's, so that each field of a descriptor shows what it does."""
    for name in expanded(WGMMAS):
        d, a, b = name.split(".")[1:]
        count, is_half = bits_in(d) // 4, bits_in(a) == 16
        declared, outputs, puts = sums(d, count)
        forms = (
            [(mode, flip, False) for mode in range(4) for flip in (0, 1)]
            if name.endswith("f32.f16.f16")
            else [(1, 0, False)]
        )
        for mode, flip, in_registers in [*forms, (2, 0, True)]:
            flags = "" if d == "s32" else ", 1, -1" + f", {flip}" * (is_half * (2 - in_registers))
            left = vector(count + 2, 4) if in_registers else f"%{count}"
            text = f"wgmma.mma_async.sync.aligned.{name} {vector(0, count)}, {left}, %{count + 1}, 1{flags};"
            inputs = f'"l"(descriptor(0, {mode})), "l"(descriptor({32 * (mode == 1 and not flip)} + 1024, {mode}))'
            inputs += "".join(f', "r"(small_{a}({at}))' for at in range(4))
            # Bits that are small numbers as e5m2 are so as e4m3 too.
            starts = f'WGMMA_BEGIN asm volatile("{text}" : {outputs} : {inputs});'
            code = f"fill(small_{b}); {declared} {starts} WGMMA_END({outputs}) {puts}"
            yield Probe(
                f"wgmma.{name}, swizzle {mode}, transposed {flip}, A in registers {in_registers}", code, count, "z"
            )


def copies() -> Iterator[Probe]:
    for swizzle, (x, y) in itertools.product(range(4), ((8, 3), (56, -2))):
        yield Probe(f"TMA load, swizzle {swizzle}, at {x}, {y}", f"tma_load({swizzle}, {x}, {y}); dump(5);", 5)
    for at, (width, span) in enumerate(((16, 32), (32, 64), (16, 128), (64, 128))):
        yield Probe(f"TMA load, rows of {width} bytes, swizzle of {span}", f"tma_load({8 + at}, 8, 3); dump(5);", 5)
    for swizzle, adds in ((0, False), (3, False), (2, True)):
        code = f"tma_store(maps.of[{4 + swizzle}], 56, 12, {str(adds).lower()}); dump_target(5);"
        yield Probe(f"TMA store, swizzle {swizzle}, adding {adds}", code, 5)
    code = 'float d[4]; asm volatile("atom.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %6, %5};"'
    code += ' : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]) : "l"(sums), "f"(small(0)), "f"(small(1)) : "memory");'
    code = f"auto* sums = reinterpret_cast<float4*>(target) + t; *sums = {{1, 2, 3, 4}}; {code}"
    yield Probe("atom.add.v4.f32", f"{code} for (auto item : d) put(item); dump_target(4);", 8)
    yield Probe("cp.async, part of each 16 bytes", "copy_partly(); dump(4);", 4)


def fragments() -> Iterator[Probe]:
    """NVIDIA does not say which elements a wmma fragment holds, but fast kernels rely on it."""
    for (m, n, k), (item, sum_type) in FRAGMENTS:
        stored = "float" if item == "precision::tf32" else item
        for use, cells in (("matrix_a", m * k), ("matrix_b", k * n)):
            for layout in ("row_major", "col_major"):
                name = f"fragment<{use}, {m}, {n}, {k}, {item}, {layout}>"
                yield Probe(name, f"load_fragment<{name}, {stored}>({cells // 32});", cells // 32)
        name = f"fragment<accumulator, {m}, {n}, {k}, {sum_type}>"
        yield Probe(name, f"load_fragment<{name}, {sum_type}>({m * n // 32}, mem_row_major);", m * n // 32)


@cache
def probes() -> list[Probe]:
    return [*scalars(), *intrinsics(), *mmas(), *squares(), *fragments(), *wgmmas(), *copies()]


def starts() -> list[int]:
    """Where each probe's words start, and where the last one's end."""
    return list(itertools.accumulate((probe.words * THREADS for probe in probes()), initial=0))


def source() -> str:
    members = [f"__device__ void run(Number<{at}>) {{ {probe.code} }}" for at, probe in enumerate(probes())]
    members.append(f"static constexpr int COUNT = {len(probes())}, STARTS[] = {{{', '.join(map(str, starts()))}}};")
    return FRAME.read_text().replace("// PROBES", "\n  ".join(members))


def by_probe(data: bytes) -> dict[str, np.ndarray]:
    words = np.split(np.frombuffer(data, np.uint32), starts()[1:-1])
    return dict(zip((probe.name for probe in probes()), words, strict=True))


def on_cpu() -> dict[str, np.ndarray]:
    from interviewer.engines.calls import Array, Call
    from interviewer.languages.cuda import engine
    from interviewer.sources.bundle import Bundle

    count = starts()[-1]
    out = Array("int32", (count,), (1,), 0, count, bytes(4 * count), "output", "device")
    report = engine.run(Bundle("probes.cu", source()), [Call({"out": out})])
    if findings := [*report.findings, *(finding for run in report.runs for finding in run.findings)]:
        raise RuntimeError(findings)
    return by_probe(report.runs[0].outputs["out"].data)


def on_gpu() -> dict[str, np.ndarray]:
    """A probe that faults is named and gets zeros, and the program starts again after it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probes.cu").write_text(source())
        build = ["nvcc", "-std=c++17", "-w", "-gencode=arch=compute_90a,code=sm_90a", "-DON_GPU"]
        subprocess.run([*build, "probes.cu"], cwd=folder, check=True)
        data = b""
        while (first := starts().index(len(data) // 4)) < len(probes()):
            ended = subprocess.run(["./a.out", str(first)], cwd=folder, stdout=subprocess.PIPE, timeout=30, check=False)
            data += ended.stdout
            if ended.returncode:
                faulty = probes()[starts().index(len(data) // 4)]
                print(f"{faulty.name}: faults on the GPU", file=sys.stderr)
                data += bytes(4 * THREADS * faulty.words)
    return by_probe(data)


def as_numbers(words: np.ndarray, kind: str) -> np.ndarray:
    if kind == "y":
        return (words.view(np.uint16).astype(np.uint32) << 16).view(np.float32)
    return words.view({"f": np.float32, "x": np.float16}.get(kind, np.uint32))


def differences(ours: dict[str, np.ndarray], theirs: dict[str, np.ndarray]) -> Iterator[str]:
    """Any NaN equals any other. Approximate instructions may differ by what the PTX manual allows the least exact."""
    for probe in probes():
        mine, recorded = (as_numbers(results[probe.name], probe.kind[-1]) for results in (ours, theirs))
        allowed = 2e-3 * probe.kind.startswith("~")
        if (wrong := np.flatnonzero(~np.isclose(mine, recorded, allowed, allowed / 100, equal_nan=True))).size:
            yield f"{probe.name}: {wrong.size} differ, first [{wrong[0]}] = {mine[wrong[0]]} for {recorded[wrong[0]]}"


def main() -> None:
    if sys.argv[1:] == ["record"]:
        np.savez_compressed(RECORDING, **on_gpu())
    found = list(differences(on_cpu(), dict(np.load(RECORDING))))
    print(*found, f"{len(probes()) - len(found)} of {len(probes())} probes agree", sep="\n")


if __name__ == "__main__":
    main()
