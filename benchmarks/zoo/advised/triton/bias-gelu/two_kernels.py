import torch
import triton
import triton.language as tl


@triton.jit
def add_bias(x_ptr, bias_ptr, z_ptr, stride, cols, BLOCK: tl.constexpr):
    row, col = tl.program_id(0), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + row * stride + col, mask=col < cols).to(tl.float32)
    tl.store(z_ptr + row * cols + col, x + tl.load(bias_ptr + col, mask=col < cols), mask=col < cols)


@triton.jit
def gelu(z_ptr, out_ptr, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    z = tl.load(z_ptr + at, mask=at < n)
    tl.store(out_ptr + at, 0.5 * z * (1 + tl.erf(z * 0.7071067811865476)), mask=at < n)


def solve(x, bias):
    rows, cols = x.shape
    z = torch.empty((rows, cols), device=x.device, dtype=torch.float32)
    out = torch.empty((rows, cols), device=x.device, dtype=x.dtype)
    add_bias[(rows, triton.cdiv(cols, 1024))](x, bias, z, x.stride(0), cols, BLOCK=1024)
    gelu[(triton.cdiv(rows * cols, 1024),)](z, out, rows * cols, BLOCK=1024)
    return out
