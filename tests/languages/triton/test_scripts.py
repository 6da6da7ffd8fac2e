"""`run` on Triton scripts: what is a fault, what is skipped, and what their timers say. HERE marks a faulty line."""

import re
import textwrap

import pytest
from grading.kernels import IMPORTS

from interviewer import words
from interviewer.grading.programs import run_program
from interviewer.languages import LANGUAGES
from interviewer.languages.invocation import Invocation
from interviewer.results import LANGS, Refusal, Source

SCALE = """
@triton.jit
def scale(x, out, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + i, 2 * tl.load(x + i, mask=i < n), mask=i < n)  # ACCESS

def double(x):
    out = torch.empty(x.shape, device="cuda")
    scale[(triton.cdiv(x.numel(), 1024),)](x, out, x.numel(), BLOCK=1024)
    return out
"""
TOTAL = """
@triton.autotune([triton.Config({"BLOCK": 64}), triton.Config({"BLOCK": 128})], key=["n"]OPTIONS)  # TUNER
@triton.jit
def total(x, out, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.atomic_add(out, tl.sum(tl.load(x + i, mask=i < n, other=0.0)))

out = torch.zeros(1, device="cuda")
launch = lambda: total[lambda meta: (triton.cdiv(300, meta["BLOCK"]),)](torch.ones(300, device="cuda"), out, 300)
launch()
"""
INDUCTOR = """
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.runtime.triton_heuristics import grid
from torch._inductor.utils import print_performance
from torch._C import _cuda_getCurrentRawStream as get_raw_stream
async_compile = AsyncCompile()
fused_relu_0 = async_compile.triton('triton_', '''
import triton
import triton.language as tl
from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.hints import DeviceProperties

@triton_heuristics.pointwise(size_hints=[256], triton_meta={'device': DeviceProperties(cc=90)}, inductor_meta={})
@triton.jit
def triton_(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
    x0 = tl.program_id(0) * XBLOCK + tl.arange(0, XBLOCK)
    tl.store(out_ptr0 + x0, triton_helpers.maximum(0, tl.load(in_ptr0 + x0, x0 < xnumel)), x0 < xnumel)  # HERE
''', device_str='cuda')
async_compile.wait(globals())
x = torch.arange(-100.0, 100, device="cuda")
out = torch._C._dynamo.guards._empty_strided_cuda((200,), (1,), torch.float)
print_performance(lambda: fused_relu_0.run(x, out, 200, grid=grid(200), stream=get_raw_stream(0)))
print(out.sum().item())
fused_relu_0.run(x, out, 201, stream=0)
"""


def run(*parts, arguments=()):
    text = IMPORTS + "".join(map(textwrap.dedent, parts))
    ran = run_program(LANGUAGES["triton"], Source("script.py", text), Invocation(arguments))
    assert all(words.message(finding, lang) for finding in ran.findings for lang in LANGS)
    errors = [(found.kind, text.split("\n")[found.line - 1]) for found in ran.findings if found.severity == "error"]
    notes = {finding.kind for finding in ran.findings if finding.severity == "note"}
    return ran, [(kind, line.rpartition("# ")[2]) for kind, line in errors], notes


def test_timers_give_the_estimate_and_large_sizes_are_sampled():
    ran, errors, notes = run(
        SCALE,
        """
        import sys, time
        @triton.testing.perf_report(triton.testing.Benchmark(["n"], [1000, 1 << 28], "who", ["t"], ["t"], "sweep", {}))
        def sweep(n, who):
            x = torch.randn(n, device="cuda")
            return 8 * n / triton.testing.do_bench(lambda: double(x)) / 1e6
        sweep.run(print_data=True)
        x, (start, end) = torch.ones(1000, device="cuda"), (torch.cuda.Event(enable_timing=True) for _ in "ab")
        began = time.perf_counter()
        start.record()
        for _ in range(int(sys.argv[1])):
            y = double(x)
        end.record()
        print("ms", start.elapsed_time(end), y[:1], time.perf_counter() > began)
        """,
        arguments=("5",),
    )
    assert not errors and notes == {"times-estimated", "launches-sampled", "torch-skipped", "host-clock"}
    assert "sweep (estimated for H100 SXM, not measured)" in ran.printed
    assert 2000 < float(re.search(r"268435456 +(\d+)", ran.printed)[1]) < 3350  # GB/s
    assert 0.01 < float(re.search(r"ms (\S+) tensor\(\[2.\], device='cuda:0'\) True", ran.printed)[1]) < 0.5
    (kernel,) = ran.kernels
    assert (kernel.kernel, kernel.count, kernel.sampled, kernel.limit) == ("scale", 7, 1, "dram")


def test_a_skipped_launch_is_run_once_its_result_is_read_and_its_repeats_are_replayed():
    ran, errors, notes = run(
        SCALE,
        """
        x, kept = torch.arange(1 << 22, device="cuda").float(), []
        triton.testing.do_bench(lambda: kept.append(double(x)))
        assert torch.equal(kept[0], 2 * x)
        for _ in range(3):
            out = double(x)
        assert torch.equal(out, 2 * x)
        x[-1] = 5
        print(double(x)[-1].item())
        """,
    )
    assert (errors, ran.printed, ran.kernels[0].sampled) == ([], "10.0\n", 0) and "launches-replayed" in notes


def test_unwritten_output_is_a_fault_only_where_it_is_read():
    ran, errors, _ = run(
        SCALE,
        """
        out = torch.empty(4, 32, device="cuda")
        scale[(1,)](torch.ones(64, device="cuda"), out, 64, BLOCK=64)  # HERE
        kept = torch.arange(4, device="cuda")[:, None] < 2
        print(out.sum(1)[:2].tolist(), torch.where(kept, out, 0).sum().item(), out.clone().t()[0, 1].item())
        print((out - 2).abs().max() < 1e-3)
        """,
    )
    assert (errors, ran.printed) == ([("left-unwritten", "HERE")], "[64.0, 64.0] 128.0 2.0\n")
    assert [ran.findings[0].facts[fact] for fact in ("count", "total", "first")] == [64, 128, 64]


@pytest.mark.parametrize(
    ("tensor", "kind"),
    [
        ("torch.ones(5, 48, device='cuda')[:, :16]", "outside-view"),
        ("torch.ones(1).cuda().expand(9)", "expanded-tensor"),
    ],
)
def test_a_view_is_not_its_storage(tensor, kind):
    assert run(SCALE, f"double({tensor})")[1] == [(kind, "ACCESS")]


@pytest.mark.parametrize(
    ("options", "then", "faults"),
    [("", "", [("autotune-repeats", "TUNER")]), (", reset_to_zero=['out']", "", []), ("", "out.zero_(); launch()", [])],
)
def test_a_tuners_trials_are_a_fault_if_they_spoil_what_is_read(options, then, faults):
    ran, errors, _ = run(TOTAL.replace("OPTIONS", options), then, "\nprint(out.item())")
    assert (errors, ran.printed) == (faults, "" if faults else "300.0\n")


def test_the_scripts_own_test_is_run_with_every_config():
    kernel = TOTAL.replace("OPTIONS", ", reset_to_zero=['out']").replace("triton.cdiv(300, ", "(384 // ")
    kernel = kernel.replace('"BLOCK": 64', '"BLOCK": 256')
    ran, errors, _ = run(kernel, "assert out.item() == 300  # HERE")
    assert errors == [("exception", "HERE")] and not ran.printed


def test_torch_sums_halves_as_a_gpu_does_and_a_backward_is_on_the_gpu():
    _, errors, _ = run(
        SCALE,
        """
        class Double(torch.autograd.Function):
            forward = staticmethod(lambda context, x: double(x).half())
            backward = staticmethod(lambda context, gradient: double(gradient) if gradient.is_cuda else None)
        x = torch.randn(2000, 64, device="cuda", dtype=torch.half, requires_grad=True)
        bias, gradient = torch.zeros(64, device="cuda", dtype=torch.half, requires_grad=True), 0.1 * torch.randn_like(x)
        torch.nn.functional.layer_norm(x.detach(), (64,), torch.ones_like(bias), bias).backward(gradient)
        assert torch.allclose(bias.grad.double(), gradient.double().sum(0), atol=1e-2, rtol=0)
        Double.apply(x).backward(gradient)
        assert torch.equal(x.grad, 2 * gradient)
        """,
    )
    assert not errors


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("q = torch.randn(64, 4096, 64, device='cuda')\nprint((q @ q.mT).max())", "result-too-heavy"),
        (SCALE + "x = torch.ones(4).cuda()\nscale[(1,)](x, x, 4, BLOCK=4)[1, 1, 1](x, x, 4)", "constexprs-left-out"),
        ("import no_such_package", "program-missing-module"),
        ("from triton import no_such_name", "program-other-version"),
        ("open('weights.bin')", "program-confined"),
        ("torch.cuda.CUDAGraph()", "program-needs-gpu"),
        (
            "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('n')\nparser.parse_args()",
            "program-did-not-start",
        ),
    ],
)
def test_a_limit_of_ours_is_refused(code, kind):
    with pytest.raises(Refusal) as raised:
        run(code)
    assert raised.value.kind == kind and all(words.refusal(raised.value, lang) for lang in LANGS)


def test_inductors_code_runs_and_its_faults_are_on_the_lines_of_its_string():
    ran, errors, notes = run(INDUCTOR)
    assert errors == [("outside-tensor", "HERE")] and {"inductor-defaults", "times-estimated"} <= notes
    assert (ran.printed.split()[1], ran.kernels[0].kernel) == ("4950.0", "fused_relu_0")


def test_a_kernel_that_prints_gets_a_note():
    script = """
    @triton.jit
    def greet():
        tl.device_print("program", tl.program_id(0))
    greet[(2,)]()
    """
    assert run(script)[1:] == ([], {"kernel-prints"})
