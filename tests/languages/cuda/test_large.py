"""A file that passes every case still fails if a large size shows a fault."""

from dataclasses import replace

import msgspec
import pytest

from interviewer import grading
from interviewer.bank import Bank
from interviewer.results import Source

CAPPED = """__global__ void copy(const float* in, float* out, int n) {
  const int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) out[i] = in[i];
}
extern "C" void solve(const float* in, float* out, int n) {
  copy<<<min((n + 255) / 256, 2048), 256>>>(in, out, n);
}"""
SECOND_CHUNK = """__global__ void affine(const float* in, float* out) { *out = 2 * *in + 1; }
extern "C" void solve(const float* in, float* out, int n) {
  for (int at = 0; at < n; ++at) affine<<<1, 1>>>(in, out + at);
}"""


def graded(task, text):
    return grading.grade(task, Source("file.cu", text), device="cpu", speed=False, seed=0)


def test_a_capped_grid_fails_at_the_timing_shape():
    grade = graded(Bank().task("cuda/copy"), CAPPED)
    assert (grade.verdict, grade.findings[0].kind, grade.findings[0].line) == ("fail", "left-out", 6)
    assert [case.name.en for case in grade.cases if case.status == "fail"] == ["the timing shape"]


@pytest.mark.parametrize(("source", "verdict"), [("in", "fail"), ("in + at", "pass")])
def test_a_large_case_runs_when_a_launch_first_repeats(source, verdict):
    task = Bank().task("cuda/overlap")
    one, three = task.sheet.cases[1:3]
    sheet = msgspec.structs.replace(task.sheet, cases=(one,), large_cases=(three,), timing=three.make)
    grade = graded(replace(task, sheet=sheet), SECOND_CHUNK.replace("(in, out + at)", f"({source}, out + at)"))
    assert grade.verdict == verdict


@pytest.mark.parametrize(
    ("id", "right", "wrong"),
    [
        ("cuda/matmul", "four[2], four[3]", "four[3], four[2]"),
        ("cuda/matmul", " && k % DEPTH == 0", ""),
        ("cuda/gemm-fp16", "= *reinterpret_cast<const uint4*>(from)", "= make_uint4(0, 0, 0, 0)"),
    ],
)
def test_a_bug_that_only_whole_large_tiles_reach_fails(id, right, wrong):
    task = Bank().task(id)
    grade = graded(task, task.solution().text.replace(right, wrong))
    [failed] = [case.name for case in grade.cases if case.status == "fail"]
    assert grade.verdict == "fail" and failed in [case.name for case in task.sheet.large_cases]
