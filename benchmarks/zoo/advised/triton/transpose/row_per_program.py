import torch
import triton
import triton.language as tl


@triton.jit
def transpose(x_ptr, out_ptr, rows, cols, row_stride, col_stride, BLOCK: tl.constexpr):
    row, col = tl.program_id(0), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + row * row_stride + col * col_stride, mask=col < cols)
    tl.store(out_ptr + col * rows + row, x, mask=col < cols)


def solve(x):
    rows, cols = x.shape
    out = torch.empty((cols, rows), device=x.device, dtype=x.dtype)
    transpose[(rows, triton.cdiv(cols, 512))](x, out, rows, cols, *x.stride(), BLOCK=512)
    return out
