import torch
import triton
import triton.language as tl


@triton.jit
def quantise(x_ptr, q_ptr, scale_ptr, group, BLOCK: tl.constexpr):
    pid, at = tl.program_id(0), tl.arange(0, BLOCK)
    x = tl.load(x_ptr + pid * group + at, mask=at < group, other=0.0).to(tl.float32)
    scale = tl.maximum(tl.max(tl.abs(x)), 1e-10) / 448
    tl.store(scale_ptr + pid, scale)
    tl.store(q_ptr + pid * group + at, (x / scale).to(tl.float8e4nv), mask=at < group)


def solve(x, group):
    rows, cols = x.shape
    q = torch.empty_like(x, dtype=torch.float8_e4m3fn)
    scale = torch.empty((rows, cols // group), device=x.device, dtype=torch.float32)
    quantise[(scale.numel(),)](x, q, scale, group, BLOCK=triton.next_power_of_2(group))
    return q, scale
