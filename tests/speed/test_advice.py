"""Kernels with one known inefficiency each: the advice names it, at the line marked `here`, with the right figures."""

from pathlib import Path

import pytest

from interviewer import words
from interviewer.bank import Bank
from interviewer.grading.speed import timing_shape, tuning
from interviewer.grading.speed.scoring import scored
from interviewer.languages import LANGUAGES
from interviewer.languages.cuda.build import nvcc
from interviewer.results import LANGS, Grade
from interviewer.sources.bundle import Bundle
from interviewer.speed.advice import advise
from interviewer.speed.model.allocation import allocation_us

BANK = Bank()


@pytest.fixture(autouse=True)
def _no_nvcc(monkeypatch):
    """As most candidates have it, and quicker."""
    monkeypatch.setattr(nvcc, "find", lambda: None)


def advised(task, text):
    result = scored(BANK.task(task), Bundle("mine.cu" if task.startswith("cuda") else "mine.py", text), "h100")
    findings = advise(result, result.speed.score)
    assert all(words.message(finding, lang) for finding in findings for lang in LANGS)
    return result, findings


def first(task, text, kind):
    result, (finding, *_) = advised(task, text)
    assert finding.kind == kind and text.split("\n")[finding.line - 1].endswith("here")
    return result, finding.facts


def add(body, launch, decorator="@triton.jit"):
    return f"""import torch, triton, triton.language as tl
{decorator}
def add(x, y, out, n, step, BLOCK: tl.constexpr):
    {body}
def solve(x, y):
    out, n = torch.empty_like(x), x.numel()
    {launch}
    return out
"""


FLAT = """at = tl.program_id(0) * step + tl.arange(0, BLOCK)
    live = (at < n) & (tl.arange(0, BLOCK) < step)
    tl.store(out + at, tl.load(x + at, live) + tl.load(y + at, live), live)"""


def test_a_capped_grid_is_not_believed():
    _, facts = first("triton/vector-add", add(FLAT, "add[(16384,)](x, y, out, n, 1024, 1024)  # here"), "work-unseen")
    assert facts["percent"] == 25


def test_a_tile_that_is_mostly_masked():
    text = add(FLAT, "add[(n // 256,)](x, y, out, n, 256, 4096)  # here")
    assert first("triton/vector-add", text, "mostly-masked")[1]["percent"] == 94


def test_a_copy_is_named_as_written_and_loads_keep_their_line():
    text = add(FLAT, "add[(n // 1024,)](x.double(), y, out, n, 1024, 1024)  # here")
    result, facts = first("triton/vector-add", text, "wrapper-copy")
    assert facts["operation"] == ".double()" and set(result.prediction.steps[-1].source.code["global"]) == {6}


def test_a_scalar_loop():
    body = """for at in range(tl.program_id(0) * step, (tl.program_id(0) + 1) * step):
        tl.store(out + at, tl.load(x + at) + tl.load(y + at))  # here"""
    assert (
        first("triton/vector-add", add(body, "add[(n // 64,)](x, y, out, n, 64, 1)"), "scalar-access")[1]["bytes"] == 4
    )


def copy(kernel, launch):
    return f"""#include <cuda_runtime.h>
__global__ void copy(const float* in, float* out, int n) {{
    int at = blockIdx.x * 256 + threadIdx.x;
    {kernel}
}}
extern "C" void solve(const float* in, float* out, int n) {{
    {launch}
}}
"""


def test_launches_beyond_the_engines_list_are_counted():
    launch = "for (int at = 0; at < n; at += 8192) copy<<<32, 256>>>(in + at, out + at, 8192);  // here"
    assert first("cuda/copy", copy("out[at] = in[at];", launch), "many-launches")[1]["launches"] == 8192


def test_a_result_that_is_summed_in_memory():
    kernel = "out[at] = 0; for (int turn = 0; turn < 16; ++turn) out[at] += in[at] / 16;  // here"
    assert first("cuda/copy", copy(kernel, "copy<<<n / 256, 256>>>(in, out, n);"), "written-again")[1]["times"] == 17


STRIDING = "for (; at < n; at += gridDim.x * 256) out[at] = in[at];"


def test_passes_on_one_grid_count_their_own_work():
    launch = "for (int size = n; size > n / 64; size /= 8) copy<<<4096, 256>>>(in, out, size);"
    result, _ = advised("cuda/copy", copy(STRIDING, launch))
    assert result.prediction.dram_bytes == pytest.approx(1.125 * result.work.bytes, rel=0.05)


def with_scratch(before, after):
    return copy(STRIDING, f"static float *a, *b;\n{before}\ncopy<<<4096, 256>>>(in, out, n); {after}")


def test_scratch_memory_that_is_freed_costs_time():
    plain, _ = advised("cuda/copy", with_scratch("", ""))
    result, facts = first("cuda/copy", with_scratch("cudaMalloc(&a, 4 * n);  // here", "cudaFree(a);"), "allocates")
    assert (facts["operation"], facts["time"]) == ("cudaMalloc", round(result.speed.limits["allocation"]))
    assert result.speed.time_us - plain.speed.time_us == pytest.approx(allocation_us("cudaMalloc", 4 << 26))


@pytest.mark.parametrize(
    ("before", "after", "cost"),
    [
        ("if (!a) cudaMalloc(&a, 4 * n);", "", 0),
        ("cudaMallocAsync(&a, 4 * n, 0);", "cudaFreeAsync(a, 0);", 0),
        ("cudaMalloc(&a, 4); cudaMalloc(&b, 4);", "cudaFree(a); cudaFree(b);", allocation_us("cudaMalloc", 4)),
        ("cudaMallocHost(&a, 4);", "cudaFreeHost(a);", allocation_us("cudaMallocHost", 4)),
    ],
)
def test_what_scratch_memory_costs_depends_on_how_it_is_got(before, after, cost):
    result, findings = advised("cuda/copy", with_scratch(before, after))
    assert result.speed.limits.get("allocation", 0) == cost
    assert [finding.kind for finding in findings].count("allocates") == bool(cost)


def test_passes_that_barriers_hold_back_are_not_first_told_to_fuse():
    text = (Path(__file__).parents[2] / "benchmarks/zoo/advised/cuda/scan/recursive.cu").read_text()
    assert advised("cuda/scan", text)[1][0].kind in ("few-loads-in-flight", "many-barriers")


def test_a_kernel_on_pinned_memory_is_bound_by_the_bus():
    result, _ = advised("cuda/overlap", copy("out[at] = 2 * in[at] + 1;", "copy<<<n / 256, 256>>>(in, out, n);"))
    assert next(iter(result.speed.limits)) == "pcie"


def test_tune_finds_a_size_by_its_use_and_keeps_no_variant_that_skips_work():
    launch = "add[(min(triton.cdiv(n, 1024), 65536),)](x, y, out, n, 0, B=1024)"
    source = Bundle("mine.py", add(FLAT.replace("step", "BLOCK"), launch).replace("BLOCK", "B"))

    def graded(variant):
        result, _ = advised("triton/vector-add", variant.text)
        return timing_shape.with_estimate(Grade("triton/vector-add", "pass", "cpu", 0, (), ()), result, "h100")

    assert "B" in [knob.name for knob in tuning.to_sweep(source, LANGUAGES["triton"], ())]
    result = tuning.tune(source, graded(source), tuning.to_sweep(source, LANGUAGES["triton"], ["B=256"]), graded, print)
    assert result.best == source and result.sweeps[0].points[0].problem.kind == "work-unseen"


def histogram(kernel):
    return f"""#include <cuda_runtime.h>
__global__ void count(const int* in, int* counts) {{
    int value = in[blockIdx.x * 256 + threadIdx.x];
    {kernel}
}}
extern "C" void solve(const int* in, int* counts, int n, int bins) {{ count<<<n / 256, 256>>>(in, counts); }}
"""


def test_a_block_is_told_to_keep_its_own_counts_unless_it_does():
    _, facts = first("cuda/histogram", histogram("atomicAdd(&counts[value], 1);  // here"), "hot-atomics")
    assert facts["privatise"] and not facts["once_a_block"]
    private = """__shared__ int own[256];
    own[threadIdx.x] = 0; __syncthreads(); atomicAdd(&own[value], 1); __syncthreads();
    atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);  // here"""
    assert first("cuda/histogram", histogram(private), "hot-atomics")[1]["once_a_block"]


def test_atomics_that_are_scattered_over_a_large_array_are_not_said_to_contend():
    text = """#include <cuda_runtime.h>
__global__ void scatter(const float* src, const int* index, float* out, int cols) {
    int row = blockIdx.x * 256 + threadIdx.x;
    for (int at = 0; at < cols; ++at) atomicAdd(&out[index[row] * cols + at], src[row * cols + at]);  // here
}
extern "C" void solve(const float* src, const int* index, float* out, int n, int rows, int cols) {
    scatter<<<n / 256, 256>>>(src, index, out, cols);
}"""
    assert first("cuda/scatter-add", text, "strided-access")[1]["access"] == "atomic"


def test_a_stencil_is_told_to_reuse_its_loads_and_not_to_give_up_its_halo():
    text = """#include <cuda_runtime.h>
__global__ void blur(const float* in, const float* weight, float* out, int side, int k) {
    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
    float sum = 0;
    for (int dy = 0; dy < k; ++dy)
        for (int dx = 0; dx < k; ++dx)
            sum += in[min(y + dy, side - 1) * side + min(x + dx, side - 1)] * weight[dy * k + dx];  // here
    out[y * side + x] = sum;
}
extern "C" void solve(const float* in, const float* weight, float* out, int height, int width, int k) {
    blur<<<dim3(width / 32, height / 8), dim3(32, 8)>>>(in, weight, out, width, k);
}"""
    assert first("cuda/conv2d", text, "loaded-for-each-use")[1]["times"] == 25
    assert "read-by-many" not in [finding.kind for finding in advised("cuda/conv2d", text)[1]]


@pytest.mark.parametrize(
    ("atomic", "serialises"), [("atomicAdd(&top, 1.0f)", True), ("atomicMax((int*)&top, 1)", False)]
)
def test_only_float_atomics_serialise_in_shared_memory(atomic, serialises):
    kernel = f"__shared__ float top; {atomic}; out[at] = in[at];"
    _, findings = advised("cuda/copy", copy(kernel, "copy<<<n / 256, 256>>>(in, out, n);"))
    assert ("shared-atomics" in [finding.kind for finding in findings]) == serialises
