"""What shows only at a size too large to check whole."""

import pytest

from interviewer.engines.calls import Array, Call
from interviewer.languages.cuda import engine
from interviewer.results import LANGS
from interviewer.sources.bundle import Bundle
from interviewer.words import explain

KERNELS = """__device__ float room[4096];
__global__ void once(const float* in, float* out, int n) {
  const int i = blockIdx.x * 64 + threadIdx.x;
  if (i < n) out[i] = in[i];
}
__global__ void strided(const float* in, float* out, int n) {
  for (int i = blockIdx.x * 64 + threadIdx.x; i < n; i += gridDim.x * 64) out[i] = in[i];
}
__global__ void by_the_second(const float* in, float* out, int n) {
  if (blockIdx.x == 1 % gridDim.x) for (int i = threadIdx.x; i < n; i += 64) out[i] = in[i];
}
extern "C" void solve(const float* in, float* out, int n) {
  const int blocks = (n + 63) / 64;
  float* scratch;
"""
LINE = KERNELS.count("\n") + 1


def survey_of(host):
    def call(n):
        arrays = {
            name: Array("float32", (n,), (1,), 0, n, b"", role) for name, role in (("in", "input"), ("out", "output"))
        }
        return Call({**arrays, "n": n})

    (survey,) = engine.survey(Bundle("file.cu", f"{KERNELS}{host}\n}}"), [call(100)], [call(100_001)])
    return survey


@pytest.mark.parametrize(
    ("host", "kind", "line"),
    [
        ("once<<<min(blocks, 1562), 64>>>(in, out, n);", "left-out", LINE),
        ("strided<<<dim3(1), blocks>>>(in, out, n);", "launch-failed", LINE),
        ("cudaGetSymbolAddress((void**)&scratch, room); once<<<blocks, 64>>>(in, scratch, n);", "out-of-bounds", 4),
    ],
)
def test_a_fault_that_needs_a_large_size_is_found(host, kind, line):
    first = survey_of(host).faults[0]
    assert (first.kind, first.line) == (kind, line)
    assert all(explain(first, lang).title != kind for lang in LANGS)


@pytest.mark.parametrize(
    ("host", "doubtful"),
    [
        ("strided<<<min(blocks, 32), 64>>>(in, out, n);", False),
        ("by_the_second<<<min(blocks, 32), 64>>>(in, out, n);", True),
        ("for (int at = 0; at < n; at += 50048) once<<<782, 64>>>(in + at, out + at, min(n - at, 50048));", True),
        ("(n > 1000 ? once : strided)<<<blocks, 64>>>(in, out, n);", True),
        (
            "cudaMalloc(&scratch, 4 * n); once<<<blocks, 64>>>(in, scratch, n); cudaMemset(out, 0, 4 * n);"
            "once<<<8, 64>>>(scratch, out, n);",
            True,
        ),
    ],
    ids=["a loop", "a block that is not looked at", "a second chunk", "another kernel", "partial results left unread"],
)
def test_what_only_a_result_can_tell_is_a_doubt_and_no_fault(host, doubtful):
    survey = survey_of(host)
    assert (survey.faults, survey.doubtful) == ((), doubtful)
