"""`run` on whole CUDA programs: what is a fault, what is skipped, and what their events say."""

import json
import re
from pathlib import Path

import pytest

from interviewer import words
from interviewer.grading.programs import run_program
from interviewer.languages import LANGUAGES
from interviewer.languages.cuda.build import nvcc
from interviewer.languages.invocation import Invocation
from interviewer.results import LANGS, Refusal, Source

KERNELS = """__global__ void fill(float* out, float value, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = value;  // STORE
}
__global__ void total(const float* in, float* sum) { atomicAdd(sum, in[threadIdx.x]); }  // ATOMIC
"""
MAIN = """
int main(int count, char** words) {
  const int n = atoi(words[2]);
  float *sum, *data, last = 0, milliseconds;
  cudaMalloc(&sum, 4); cudaMalloc(&data, n * 4L);
  cudaEvent_t start, end;
  cudaEventCreate(&start), cudaEventCreate(&end);
  switch (words[1][0]) {
    case 't':
      cudaEventRecord(start);
      for (int turn = 0; turn < 10; ++turn) fill<<<n / 256, 256>>>(data, turn / 9, n);
      cudaEventRecord(end), cudaEventSynchronize(end), cudaEventElapsedTime(&milliseconds, start, end);
      printf("%f ms\\n", milliseconds);
      if (count == 3) return cudaDeviceReset();
      break;
    case 'u': fill<<<n / 256, 256>>>(data, 1, n); break;  // LAUNCH
    case 'o': fill<<<1, 256>>>(data, 1, n + 1); break;
    case 'z': fill<<<1, n>>>(data, 1, n), total<<<1, n>>>(data, sum), data = sum - n + 1; break;
    case 'f': fill<<<1, n>>>(data, 1, n); return 3;
    case 'g': fill<<<1, n>>>(data, 1, n); return cudaSetDevice(1);
    default: return puts("usage"), 1;
  }
  cudaMemcpy(&last, data + n - 1, 4, cudaMemcpyDeviceToHost);
  printf("last %g\\n", last);
  exit(0);
}
"""


@pytest.fixture(autouse=True)
def without_nvcc(monkeypatch):
    monkeypatch.setattr(nvcc, "find", lambda: None)


def run(*arguments, text=KERNELS + MAIN):
    ran = run_program(LANGUAGES["cuda"], Source("program.cu", text), Invocation(tuple(map(str, arguments))))
    assert all(words.message(finding, lang) for finding in ran.findings for lang in LANGS)
    return ran, {finding.kind for finding in ran.findings} - {"uncompiled-estimate"}


def test_events_give_the_estimate_of_launches_that_are_too_large_to_run():
    ran, kinds = run("timed", 1 << 28)
    (kernel,) = ran.kernels
    assert kinds == {"times-estimated", "launches-sampled"} and (kernel.count, kernel.sampled) == (10, 10)
    assert 2**30 / 3350e3 < kernel.time_us < 1000
    assert float(ran.printed.split()[0]) == pytest.approx(10 * kernel.time_us / 1000, rel=0.01)


def test_repeats_are_replayed_and_a_launch_with_other_arguments_is_not():
    ran, kinds = run("timed", 1 << 17, "and-read")
    assert kinds == {"times-estimated", "launches-replayed"} and ran.printed.endswith("last 1\n") and not ran.is_faulty


@pytest.mark.parametrize(
    ("arguments", "kind", "mark", "array"),
    [
        (("unwritten", 300), "left-unwritten", "LAUNCH", "data"),
        (("overrun", 100), "out-of-bounds", "STORE", "data"),
        (("zeroless", 32), "undefined-memory", "ATOMIC", "sum"),
    ],
)
def test_a_fault_names_its_line_and_its_array(arguments, kind, mark, array):
    first = run(*arguments)[0].findings[0]
    assert (first.kind, first.severity, first.facts["tensor"]) == (kind, "error", array)
    assert (KERNELS + MAIN).split("\n")[first.line - 1].endswith(mark)


def test_a_programs_own_failure_is_a_fault():
    first = run("fails", 32)[0].findings[0]
    assert (first.kind, first.facts["status"]) == ("program-failed", 3)


@pytest.mark.parametrize(
    ("arguments", "text", "kind"),
    [
        (("help", 1), KERNELS + MAIN, "program-did-not-start"),
        (("gpus", 32), KERNELS + MAIN, "program-unsupported"),
        (("unwritten", 2**31 - 256), KERNELS + MAIN, "result-too-heavy"),
        ((), KERNELS, "no-main"),
        ((), "void check();\nint main() { check(); }", "defined-elsewhere"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_limit_of_ours_is_refused(arguments, text, kind):
    with pytest.raises(Refusal) as raised:
        run(*arguments, text=text)
    assert raised.value.kind == kind and all(words.refusal(raised.value, lang) for lang in LANGS)


def test_the_command_passes_arguments_and_files_and_names_a_headers_line(cli):
    Path("kernels.cuh").write_text(KERNELS)
    Path("size.txt").write_text("64")
    Path("main.cu").write_text("""#include "kernels.cuh"
int main(int, char** words) {
  int n;
  float* data;
  if (fscanf(fopen(words[1], "r"), "%d", &n) != 1 || cudaMallocManaged(&data, 4 * n)) return 1;
  fill<<<1, 128>>>(data, 7, n + atoi(words[2]));
  cudaDeviceSynchronize();
  printf("%g %s\\n", data[63], words[3]);
}""")
    shown = cli("run", "main.cu", "--gpu", "a100", "--lang", "zh", "--", "size.txt", "0", "--json")
    assert shown.code == 0 and shown.out.startswith("7 --json\n")
    assert "按 A100 80GB SXM 估算" in shown.out and re.search(r"fill.* 1 .*µs.*启动开销", shown.out)
    data = cli("run", "main.cu", "--json", "--", "size.txt", "1", "x")
    assert data.code == 1
    data = json.loads(data.out)
    assert [data["findings"][0][key] for key in ("kind", "file", "line")] == ["out-of-bounds", "kernels.cuh", 3]
    assert (data["launches"], data["kernels"][0]["kernel"], data["kernels"][0]["line"]) == (1, "fill", 6)


@pytest.mark.parametrize("arguments", [(), ("timed",)])
def test_only_a_clock_that_may_have_been_read_gets_a_note(arguments):
    text = """#include <ctime>
long ticks() { return clock(); }
int main(int count, char**) {
  float* data;
  cudaMalloc(&data, 128);
  fill<<<1, 32>>>(data, count > 1 ? ticks() : 0, 32);
}"""
    assert run(*arguments, text=KERNELS + text)[1] == ({"host-clock"} if arguments else set())


def test_a_bulk_copy_costs_no_trip_for_each_of_its_requests():
    text = """#include <cuda/barrier>
__global__ void stream(const char* in) {
  __shared__ __align__(128) char tile[32768];
  __shared__ cuda::barrier<cuda::thread_scope_block> full;
  init(&full, 1);
  for (int turn = 0; turn < 32; ++turn) {
    const char* from = in + (blockIdx.x * 32 + turn) * sizeof tile;
    cuda::device::memcpy_async_tx(tile, from, cuda::aligned_size_t<16>(sizeof tile), full);
    full.wait(cuda::device::barrier_arrive_tx(full, 1, sizeof tile));
  }
}
int main() {
  char* in;
  cudaMalloc(&in, 132 << 20);
  cudaMemset(in, 0, 132 << 20);
  stream<<<132, 1>>>(in);
}"""
    (kernel,) = run(text=text)[0].kernels
    assert 1 < kernel.time_us / ((132 << 20) / 3350e3) < 2.5


@pytest.mark.parametrize("arguments", [(), ("loud",)])
def test_a_kernel_that_prints_gets_a_note(arguments):
    text = """__global__ void greet(bool is_loud) { if (is_loud) printf("%d\\n", threadIdx.x); }
int main(int count, char**) { greet<<<1, 1>>>(count > 1); }"""
    assert run(*arguments, text=text)[1] == ({"kernel-prints"} if arguments else set())


def test_wmma_on_4_bits_is_refused_by_name():
    text = """#include <mma.h>
using namespace nvcuda::wmma;
__global__ void kernel() { fragment<matrix_a, 8, 8, 32, experimental::precision::s4, row_major> left; }
int main() { kernel<<<1, 32>>>(); }"""
    with pytest.raises(Refusal) as raised:
        run(text=text)
    assert "4-bit" in raised.value.facts["feature"]


def test_a_block_that_is_cut_short_in_a_shuffled_grid_is_stretched_to_the_end_of_its_rows():
    text = """__global__ void sum_rows(const float* in, float* out, int length) {
  const float* row = in + (blockIdx.x * 7 % 61 * 64 + threadIdx.x / 8) * length;
  float sum = 0;
  for (int at = threadIdx.x % 8; at < length; at += 8)
    for (int turn = 0; turn < 64; ++turn) sum += turn ? turn : row[at];
  out[blockIdx.x * 512 + threadIdx.x] = sum;
}
int main(int, char** words) {
  const int length = atoi(words[1]);
  float *in, *out;
  cudaMalloc(&in, 61 * 64 * length * 4), cudaMemset(in, 0, 61 * 64 * length * 4), cudaMalloc(&out, 4096 * 512 * 4);
  sum_rows<<<4096, 512>>>(in, out, length);
}"""
    short, long = (run(length, text=text)[0].kernels[0].time_us for length in (4096, 8192))
    assert long == pytest.approx(2 * short, rel=0.15)
