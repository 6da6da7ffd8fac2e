"""The faulty line comes first, though the symptom shows on another."""

import pytest

from interviewer import grading
from interviewer.bank import Bank
from interviewer.results import LANGS, Source
from interviewer.words import explain

TRANSPOSE = """#define TILE 32
__global__ void turn(const float* in, float* out, int rows, int cols) {
  extern __shared__ float tile[][TILE];
  int x = blockIdx.x * TILE + threadIdx.x;
  int y = blockIdx.y * TILE + threadIdx.y;
  if (x < cols && y < rows) tile[threadIdx.y][threadIdx.x] = in[y * cols + x];
  __syncthreads();
  x = blockIdx.y * TILE + threadIdx.x;
  y = blockIdx.x * TILE + threadIdx.y;
  int to = y * rows + x;
  if (x < rows && y < cols)
    out[to] = tile[threadIdx.x][threadIdx.y];
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  int across = (cols + TILE - 1) / TILE;
  dim3 grid(across, (rows + TILE - 1) / TILE);
  size_t bytes = TILE * TILE * sizeof(float);
  turn<<<grid, dim3(TILE, TILE), bytes>>>(in, out, rows, cols);
}
"""


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("y * rows + x", "y * cols + x", "cuda-wrong-pitch", 10),
        ("y < cols)", "y <= cols)", "cuda-wrong-comparison", 11),
        ("(cols + TILE - 1) / TILE", "cols / TILE", "cuda-rounds-down", 16),
        (" * sizeof(float)", "", "cuda-bytes-not-elements", 18),
        ("__syncthreads();", "", "cuda-missing-barrier", 6),
        ("if (x < cols && y < rows) tile", "if (x >= cols || y >= rows) return; tile", "cuda-early-exit", 6),
    ],
)
def test_the_cause_is_named(old, new, kind, line):
    source = Source("turn.cu", TRANSPOSE.replace(old, new))
    grade = grading.grade(Bank().task("cuda/transpose"), source, device="cpu", speed=False, seed=1)
    first = grade.findings[0]
    assert (grade.verdict, first.kind, first.line) == ("fail", kind, line)
    assert all(explain(first, lang).help for lang in LANGS)


def test_a_vector_guard_is_mended_and_not_switched_off():
    text = """__global__ void copy(const float* in, float* out, int n) {
      int i = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
      if (i < n)
        *(float4*)(out + i) = *(const float4*)(in + i);
      else
        for (int j = i; j < n && j < i + 4; ++j) out[j] = in[j];
    }
    extern "C" void solve(const float* in, float* out, int n) { copy<<<n / 1024 + 1, 256>>>(in, out, n); }"""
    first = grading.grade(
        Bank().task("cuda/copy"), Source("copy.cu", text), device="cpu", speed=False, seed=1
    ).findings[0]
    assert (first.kind, first.line, first.facts["new"]) == ("cuda-vector-guard", 3, "i + 3")
