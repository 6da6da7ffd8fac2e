"""Grades on this machine's GPU. tests/grading/test_on_gpu.py covers the same logic with a fake host."""

import pytest
import torch
from grading.kernels import HONEST, adding, edited, grade, kinds

from interviewer.bank import Bank
from interviewer.gpu import nvml
from interviewer.languages.cuda.build import nvcc
from interviewer.results import Source

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not (nvml.find() and torch.version.cuda), reason="needs a GPU")]
needs_nvcc = pytest.mark.skipif(not nvcc.find(), reason="needs nvcc")


def timed(source, task="triton/vector-add"):
    return grade(source, task, "cuda", speed=True)


def test_a_passing_kernel_is_measured():
    graded = timed(HONEST)
    speed = graded.speed
    assert (graded.verdict, graded.device, speed.source, speed.gpu) == ("pass", "cuda", "measured", nvml.find().name)
    assert speed.gb_per_s == pytest.approx(12 * 2**26 / speed.time_us / 1e3)
    assert speed.p99_us >= speed.time_us and speed.torch_us and speed.bound == "memory"
    (resources,) = speed.resources
    assert (resources.kernel, resources.threads, resources.spill_bytes, resources.occupancy) == ("add", 128, 0, 1)


@pytest.mark.parametrize("waits", ["", "side.wait_stream(torch.cuda.current_stream())"])
def test_work_on_a_side_stream_is_timed_whole(waits):
    graded = timed(
        adding(f"""
        side = torch.cuda.Stream()
        def solve(x, y):
            {waits}
            with torch.cuda.stream(side):
                return launch(x, y)
        """)
    )
    assert graded.verdict == "pass" and "own-stream" in kinds(graded) and graded.speed


def test_a_result_that_is_wrong_only_on_the_gpu_fails_as_a_gap():
    graded = timed(
        adding("""
        def solve(x, y):
            real = type(torch.cuda.current_stream()).__module__.startswith("torch")
            return launch(x, x if real else y)
        """)
    )
    assert (graded.verdict, kinds(graded)[:2]) == ("fail", ["wrong-values", "gap-in-checks"])


def test_a_result_kept_from_an_earlier_timed_call_does_not_pass():
    graded = timed(
        adding("""
        kept = []
        def solve(x, y):
            if x.numel() < 2**26:
                return launch(x, y)
            kept.append(kept[0] if kept else launch(x, y))
            return kept[0]
        """)
    )
    assert graded.verdict != "pass" and graded.speed is None


def test_inline_ptx_is_graded_on_the_gpu_alone():
    assembly = 'tl.inline_asm_elementwise("add.f32 $0, $1, $2;", "=r,r,r", [x, y], tl.float32, True, 1)'
    graded = grade(source := edited(HONEST, "x + y", assembly), device="cuda")
    assert (graded.verdict, kinds(graded)) == ("pass", ["outputs-only"])
    cheating = edited(source, "return launch(x, y)", "launch(x, y)\n    return x + y")
    assert grade(cheating, device="cuda").verdict == "rejected"


@needs_nvcc
@pytest.mark.parametrize("task", ["cuda/transpose", "cuda/overlap"])
def test_a_cuda_file_is_compiled_run_and_measured(task):
    graded = timed(Bank().task(task).solution(), task)
    assert (graded.verdict, graded.device, graded.speed.source) == ("pass", "cuda", "measured")
    assert all(kernel.registers and kernel.occupancy for kernel in graded.speed.resources) and graded.speed.resources


@needs_nvcc
def test_a_file_that_only_nvcc_refuses_keeps_its_verdict():
    reference = Bank().task("cuda/copy").solution()
    source = Source("copy.cu", f"{reference.text}\n#ifdef __CUDACC_VER_BUILD__\n#error not here\n#endif\n")
    graded = timed(source, "cuda/copy")
    assert (graded.verdict, graded.device) == ("pass", "cpu") and "gpu-cannot-run" in kinds(graded)


@needs_nvcc
def test_a_slow_kernel_on_the_default_stream_is_not_said_to_use_another():
    graded = timed(Bank().task("cuda/attention").solution("online"), "cuda/attention")
    assert graded.speed.time_us > 10_000 and "own-stream" not in kinds(graded)
    assert graded.speed.torch_us and "baseline-waits" not in kinds(graded)


@needs_nvcc
def test_a_slow_kernel_on_another_stream_is_timed_whole():
    side = "static cudaStream_t side;\nif (!side) cudaStreamCreateWithFlags(&side, cudaStreamNonBlocking);\n"
    source = edited(Bank().task("cuda/attention").solution("online"), "THREADS>>>", "THREADS, 0, side>>>")
    graded = timed(edited(source, "int blocks =", f"{side}int blocks ="), "cuda/attention")
    assert graded.speed.time_us > 10_000 and "own-stream" in kinds(graded)


def test_torch_is_no_baseline_where_it_waits_for_the_host():
    graded = timed(Bank().task("triton/reshape-and-cache").solution(), "triton/reshape-and-cache")
    assert graded.speed.torch_us is None and "baseline-waits" in kinds(graded)


@needs_nvcc
def test_a_refused_launch_is_no_wrong_result_even_if_the_file_clears_the_error():
    reference = Bank().task("cuda/vector-add").solution()
    refused = """
        __global__ void nothing() {}
        extern "C" void solve(const float* a, const float* b, float* c, int n) {
        #ifdef __CUDACC_VER_BUILD__
            nothing<<<1, 1, 1 << 20>>>();
            cudaGetLastError();
        #else
            whole(a, b, c, n);
        #endif
        }"""
    graded = timed(Source("add.cu", reference.text.replace(" solve(", " whole(") + refused), "cuda/vector-add")
    assert graded.verdict == "pass" and "gpu-cannot-run" in kinds(graded)


def test_doctor_launches_and_calibrate_fits(cli):
    assert next(check for check in cli.json("doctor")["checks"] if check["id"] == "gpu")["ok"]
    found = cli.json("calibrate")
    assert len(found["kernels"]) >= 10 and not found["skipped"] and found["median_error"]["after"] < 0.2
