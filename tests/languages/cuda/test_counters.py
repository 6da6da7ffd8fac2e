"""Counters by line, the timeline, and samples of launches too large to run."""

import json

import cuda_on_gpu
import pytest

from interviewer.engines.calls import Array, Call
from interviewer.languages.cuda import engine
from interviewer.languages.cuda.sampling import blocks
from interviewer.sources.bundle import Bundle

from .conftest import SOLVE, call_of

RECORDED = {job["id"]: job for job in json.loads(cuda_on_gpu.RECORDING.read_text())["files"]}
# The loads that nvcc leaves in these differ in number from those of the source.
OPTIMISED = ("row-max/warp_per_row", "paged-attention/scores_scratch", "paged-attention/split_kv")

PATTERNS = """
__global__ void kernel(const float* in, float* out) {
  __shared__ float square[32][32], padded[32][33];
  const int t = threadIdx.x;
  float v = in[t];  // coalesced
  v += in[32 * t];  // strided
  square[t][0] = v;  // one bank
  padded[t][0] = v;  // every bank
  if (t % 2)  // divergent
    v = 0;
  if (blockIdx.x)  // uniform
    v = 1;
  out[t] = 0;
  __syncthreads();
  atomicAdd(out, v);  // contended
}
SOLVE { cudaMemset(out, 0, 4 * n); kernel<<<1, 32>>>(in, out); }
"""


def test_counters_by_line(checked):
    result = checked(PATTERNS, (1024,))
    lines = {row.line: row for row in result.report.runs[0].counters}

    def counts(mark, *names):
        return [getattr(lines[result.line_of(f"// {mark}")], name) for name in names]

    assert counts("coalesced", "load_requests", "load_sectors", "useful_bytes") == [1, 4, 128]
    assert counts("strided", "load_requests", "load_sectors", "useful_bytes") == [1, 32, 128]
    assert counts("one bank", "shared_requests", "bank_conflicts") == [1, 31]
    assert counts("every bank", "shared_requests", "bank_conflicts") == [1, 0]
    assert counts("divergent", "branches", "divergent_branches") == [1, 1]
    assert counts("uniform", "branches", "divergent_branches") == [1, 0]
    assert counts("contended", "atomics", "hottest_atomic") == [32, 32]


@pytest.fixture(scope="module")
def submissions():
    return cuda_on_gpu.submissions("all")


@pytest.mark.parametrize(
    "id", [id for id, job in RECORDED.items() if job["correct"] and not id.startswith(OPTIMISED)][::4]
)
def test_counters_equal_those_that_nsight_compute_recorded(submissions, id):
    source = cuda_on_gpu.bundled(submissions[id].source)
    job = RECORDED[id]
    assert cuda_on_gpu.counted(source, cuda_on_gpu.call_of(job["task"], job["make"])) == job["kernels"]


@pytest.mark.parametrize("id", [id for id, job in RECORDED.items() if job.get("sanitizer")][::2])
def test_what_compute_sanitizer_recorded_is_found_too(submissions, id):
    source = cuda_on_gpu.bundled(submissions[id].source)
    job = RECORDED[id]
    (run,) = engine.run(source, [cuda_on_gpu.call_of(job["task"], job["make"])]).runs
    errors = {finding.kind for finding in run.findings if finding.severity == "error"}
    assert errors and (job["sanitizer"] != ["racecheck"] or "race" in errors)


CHUNKS = """
__global__ void kernel(float* data) { data[threadIdx.x] += 1; }
SOLVE {
  float* data;
  cudaMalloc(&data, 4 * n);
  for (int start = 0; start < n; start += 64) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMemcpyAsync(data + start, in + start, 256, cudaMemcpyHostToDevice, stream);
    kernel<<<1, 64, 0, stream>>>(data + start);
    cudaMemcpyAsync(out + start, data + start, 256, cudaMemcpyDeviceToHost, stream);
    WAIT
  }
}
"""


@pytest.mark.parametrize(("wait", "note"), [("", "copies-overlap"), ("cudaStreamSynchronize(stream);", "no-overlap")])
def test_the_timeline_shows_whether_copies_can_overlap(checked, wait, note):
    result = checked(CHUNKS.replace("WAIT", wait), (128,), "pinned")
    spans = result.report.runs[0].timeline
    assert [finding.kind for finding in result.findings] == [note]
    assert [span.kind for span in spans] == ["to-device", "kernel", "to-host"] * 2
    assert (spans[3].start_us < spans[2].end_us) == (note == "copies-overlap")


def test_a_sample_runs_a_few_blocks_of_a_huge_launch():
    n = 1 << 28
    text = """__global__ void twice(const float* in, float* out) {
        int i = blockIdx.x * 64 + threadIdx.x;
        out[i] = 2 * in[i];
    }
    extern "C" void solve(const float* in, float* out, int n) { twice<<<n / 64, 64>>>(in, out); }"""
    arrays = {
        name: Array("float32", (n,), (1,), 0, n, b"", role) for name, role in (("in", "input"), ("out", "output"))
    }
    sample = blocks.sample(Bundle("file.cu", text), Call({**arrays, "n": n}))
    (launch,) = sample.operations
    assert (sample.failure, launch.kernel, launch.grid, launch.counted_blocks) == (None, "twice", (n // 64, 1, 1), 8)
    assert sum(site.counts["load_sectors"] for site in launch.sites) == 8 * 8
    loads = launch.requests[(launch.requests["block"] == launch.base) & (launch.requests["kind"] == blocks.LOAD)]
    start = sample.arrays[0].address + 256 * launch.base
    assert loads["addresses"].ravel().tolist() == list(range(start, start + 256, 4))


@pytest.mark.parametrize(
    "add",
    [
        "atomicAdd(sums, make_float4(1, 1, 1, 1));",
        'asm("red.global.add.v4.f32 [%0], {%1, %1, %1, %1};" :: "l"(sums), "f"(1.f));',
    ],
)
def test_a_vector_atomic_is_one_access(checked, add):
    kernel = f"__global__ void kernel(float4* sums) {{ sums += threadIdx.x; {add} }}"
    result = checked(kernel + "\nSOLVE { cudaMemset(out, 0, 4 * n); kernel<<<1, 32>>>((float4*)out); }", (128,))
    assert (result.out == 1).all() and sum(row.atomics for row in result.report.runs[0].counters) == 32


def test_a_probe_runs_on_to_its_first_request():
    text = """__global__ void kernel(const float* in, float* out) {
      float sum = 0;
      for (int turn = 0; turn < 4000; ++turn) sum += turn;
      out[blockIdx.x * 32 + threadIdx.x] = sum + in[threadIdx.x];
    }
    SOLVE { kernel<<<4, 32>>>(in, out); }"""
    (launch,) = blocks.sample(Bundle("file.cu", text.replace("SOLVE", SOLVE)), call_of(128)).operations
    assert set(launch.requests["block"]) == {launch.base, launch.base ^ 1, launch.base ^ 2}
