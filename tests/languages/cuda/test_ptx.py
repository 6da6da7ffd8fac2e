"""Inline PTX, asynchronous work and CUB: what is found, and what is refused."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import ptx_probes
import pytest

from interviewer.gpu import nvml
from interviewer.languages.cuda import engine
from interviewer.languages.cuda.build import nvcc, ptx, support
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import LANGS
from interviewer.sources.bundle import Bundle
from interviewer.words import explain

from .conftest import call_of

TEXT = Path(__file__).with_name("ptx_faults.cu").read_text()
FAULTS = {
    1: "mbarrier-not-initialised",
    2: "mbarrier-never-completes",
    3: "mbarrier-overrun",
    4: "mbarrier-bytes",
    5: "misaligned",
    6: "tma-corner-misaligned",
    7: "bad-tensor-map",
    8: "race",
    9: "bad-tensor-map",
    10: "race",
    11: "wgmma-partial-warpgroup",
    12: "accumulator-in-flight",
    20: "misaligned",
    21: "undefined-memory",
    22: "undefined-memory",
    23: "partial-warp",
    24: "bad-shared-address",
    25: "out-of-bounds",
    26: "misaligned",
    27: "ptx-operands",
    28: "wrong-space",
    29: "named-barrier-never-completes",
    30: "undefined-result",
    31: "race",
}


def marked(word, n):
    marks = (re.search(rf"\b{word}((?: \d+)+)", line) for line in TEXT.split("\n"))
    return [number for number, mark in enumerate(marks, start=1) if mark and str(n) in mark[1].split()]


def run_with(n):
    call = call_of(256)
    report = engine.run(Bundle("file.cu", TEXT), [replace(call, arguments={**call.arguments, "n": n})])
    assert not report.findings
    return report.runs[0]


def test_with_no_fault_the_pipeline_gives_its_result_and_no_finding():
    run = run_with(0)
    out = np.frombuffer(run.outputs["out"].data, np.float32)
    assert not run.findings and (out[:128] == 48).all() and (out[128:160] == np.arange(32)).all() and out[160] == 64


@pytest.mark.parametrize("n", FAULTS)
def test_a_fault_is_found_with_its_lines(n):
    findings = run_with(n).findings
    first = next(finding for finding in findings if finding.severity == "error")
    assert (first.kind, [first.line]) == (FAULTS[n], marked("here", n))
    assert set(marked("there", n)) <= {*first.also, first.facts.get("expect_line")}
    assert all(explain(finding, lang).title != finding.kind for finding in findings for lang in LANGS)


@pytest.mark.parametrize(
    ("code", "feature"),
    [
        ('asm("tcgen05.fence::before_thread_sync;");', "inline PTX (`tcgen05.fence::before_thread_sync`)"),
        ('asm("add.cc.u32 %0, 1, 2;" : "=r"(x));', "inline PTX (`add.cc.u32`)"),
        ('asm("mov.u32 %0, %%envreg3;" : "=r"(x));', "inline PTX (`mov.u32 … %envreg3`)"),
        ('asm("mov.u32 %0, %1;" : "=r"(x));', "inline PTX (`mov.u32 … %1`)"),
        ('asm("{ .reg .u32 t;");', "inline PTX (`{`)"),
        ('asm("mov.u32 %0, 1); evil(;" : "=r"(x));', "inline PTX (`mov.u32`)"),
        ("cub::BlockHistogram<int, 32, 1, 4> histogram;", "`cub::BlockHistogram`"),
        ("using namespace cub; BlockMergeSort<int, 32, 1> sort;", "`cub::BlockMergeSort`"),
        ("cuda::ptx::tcgen05_wait_ld();", "`cuda::ptx::tcgen05_wait_ld`"),
    ],
)
def test_what_the_engine_lacks_is_named(code, feature):
    assert [use.feature for use in support.foreign_uses(Code(f"void f() {{ {code} }}"))] == [feature]


def test_any_string_is_translated_or_refused():
    words = [
        *ptx.FORMS,
        ".f32",
        ".u32",
        ".shared",
        ".v4",
        ".m16n8k16",
        " %0",
        ", %1",
        ", [%1]",
        ", {%0,%1}",
        "|p",
        ", 1",
    ]
    random = np.random.default_rng(0)
    texts = (
        random.choice(list(ptx.FORMS)) + "".join(random.choice(words[-11:], random.integers(7))) for _ in range(3000)
    )
    found = [next(ptx.translations(Code(f'asm("{text};" : "=r"(a) : "l"(b));'))) for text in texts]
    assert (
        all(bool(one.text) != bool(one.lacking) for one in found) and 100 < sum(bool(one.text) for one in found) < 2900
    )


def test_each_instruction_gives_what_it_gave_on_an_h100():
    assert list(ptx_probes.differences(ptx_probes.on_cpu(), dict(np.load(ptx_probes.RECORDING)))) == []


@pytest.mark.gpu
@pytest.mark.skipif(
    not (nvcc.find() and getattr(nvml.find(), "capability", 0) == 90), reason="needs a Hopper GPU and nvcc"
)
def test_each_instruction_gives_what_it_gives_on_this_gpu():
    assert list(ptx_probes.differences(ptx_probes.on_cpu(), ptx_probes.on_gpu())) == []
