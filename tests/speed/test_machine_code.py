"""`asm`, and the warning of divergence."""

import json

import pytest

from interviewer import cli, grading
from interviewer.bank import Bank
from interviewer.languages.cuda.build import nvcc
from interviewer.results import Source

TREE = Bank().task("cuda/reduce-sum")


def asm(capsys, task, mark, *flags):
    source = Bank().task(task).solution()
    line = next(at for at, text in enumerate(source.text.split("\n"), 1) if mark in text)
    path = Bank().task(task).folder / "solutions" / source.name
    assert cli.run(["asm", task, str(path), str(line), "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)["kernels"]


@pytest.mark.parametrize(("flags", "wanted"), [((), "LDG.E.128"), (("--ptx",), "ld.global")])
def test_a_triton_load_shows_its_instructions(capsys, flags, wanted):
    [code] = asm(capsys, "triton/vector-add", "tl.load", *flags).values()
    assert any(wanted in instruction for instruction in code) and not any("ST" in text[:6].upper() for text in code)


@pytest.mark.skipif(not nvcc.find(), reason="needs nvcc")
def test_a_cuda_shuffle_shows_its_instructions_under_the_kernels_name(capsys):
    assert any("SHFL.DOWN" in instruction for instruction in asm(capsys, TREE.id, "__shfl_down_sync")["sum_kernel"])


@pytest.mark.parametrize(("name", "marks"), [("interleaved", ["tid % (2 * step)"]), ("shuffle", [])])
def test_scattered_lanes_are_warned_of_and_one_lane_a_warp_is_not(name, marks):
    source = Source("sum.cu", TREE.solution(name).text.replace("(lane == 0)", "(threadIdx.x % 32 == 0)"))
    findings = grading.grade(TREE, source, device="cpu", speed=False, seed=1).findings
    lines = [source.text.split("\n")[finding.line - 1] for finding in findings if finding.kind == "divergence"]
    assert len(lines) == len(marks) and all(mark in line for mark, line in zip(marks, lines, strict=True))


def warns_of_divergence(task, text):
    graded = grading.grade(task, Source("mine.cu", text), device="cpu", speed=False, seed=1)
    assert graded.verdict == "pass"
    return any(finding.kind == "divergence" for finding in graded.findings)


def test_a_threads_index_is_followed_into_a_device_function():
    text = """
    __device__ void fold(float* sums, int me) {
        for (int step = 1; step < 256; step *= 2) {
            __syncthreads();
            if (me % (2 * step) == 0) sums[me] += sums[me + step];
        }
    }
    __global__ void sum(const float* in, float* out, int n) {
        __shared__ float sums[256];
        int i = blockIdx.x * 256 + threadIdx.x;
        sums[threadIdx.x] = i < n ? in[i] : 0.0f;
        fold(sums, threadIdx.x);
        if (threadIdx.x == 0) atomicAdd(out, sums[0]);
    }
    extern "C" void solve(const float* in, float* out, int n) {
        cudaMemset(out, 0, sizeof(float));
        sum<<<(n + 255) / 256, 256>>>(in, out, n);
    }
    """
    assert warns_of_divergence(TREE, text)


def test_a_test_of_alignment_beside_a_bound_is_not_scattered_lanes():
    task = Bank().task("cuda/gemm-fp16")
    assert "pitch % CHUNK == 0 && row" in task.solution().text and not warns_of_divergence(task, task.solution().text)
