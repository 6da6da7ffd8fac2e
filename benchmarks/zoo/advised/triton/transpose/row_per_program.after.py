import torch
import triton
import triton.language as tl


@triton.jit
def transpose(x_ptr, out_ptr, rows, cols, row_stride, col_stride, BLOCK: tl.constexpr):
    row = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    col = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    mask = (row < rows) & (col < cols)
    x = tl.load(x_ptr + row * row_stride + col * col_stride, mask=mask)
    tl.store(out_ptr + col * rows + row, x, mask=mask)


def solve(x):
    rows, cols = x.shape
    out = torch.empty((cols, rows), device=x.device, dtype=x.dtype)
    transpose[(triton.cdiv(rows, 32), triton.cdiv(cols, 32))](x, out, rows, cols, *x.stride(), BLOCK=32)
    return out
