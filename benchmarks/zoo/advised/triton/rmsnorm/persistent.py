import torch
import triton
import triton.language as tl


@triton.jit
def rmsnorm(x_ptr, weight_ptr, out_ptr, stride, rows, cols, eps, BLOCK: tl.constexpr):
    col = tl.arange(0, BLOCK)
    weight = tl.load(weight_ptr + col, mask=col < cols).to(tl.float32)
    for row in range(tl.program_id(0), rows, tl.num_programs(0)):
        x = tl.load(x_ptr + row * stride + col, mask=col < cols, other=0.0).to(tl.float32)
        tl.store(out_ptr + row * cols + col, x / tl.sqrt(tl.sum(x * x) / cols + eps) * weight, mask=col < cols)


def solve(x, weight, eps):
    rows, cols = x.shape
    out = torch.empty((rows, cols), device=x.device, dtype=x.dtype)
    rmsnorm[(132,)](x, weight, out, x.stride(0), rows, cols, eps, BLOCK=triton.next_power_of_2(cols))
    return out
