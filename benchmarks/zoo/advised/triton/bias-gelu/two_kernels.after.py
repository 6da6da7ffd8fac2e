import torch
import triton
import triton.language as tl


@triton.jit
def bias_gelu(x_ptr, bias_ptr, out_ptr, stride, cols, BLOCK: tl.constexpr):
    row, col = tl.program_id(0), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + row * stride + col, mask=col < cols).to(tl.float32)
    z = x + tl.load(bias_ptr + col, mask=col < cols)
    tl.store(out_ptr + row * cols + col, 0.5 * z * (1 + tl.erf(z * 0.7071067811865476)), mask=col < cols)


def solve(x, bias):
    rows, cols = x.shape
    out = torch.empty((rows, cols), device=x.device, dtype=x.dtype)
    bias_gelu[(rows, triton.cdiv(cols, 1024))](x, bias, out, x.stride(0), cols, BLOCK=1024)
    return out
