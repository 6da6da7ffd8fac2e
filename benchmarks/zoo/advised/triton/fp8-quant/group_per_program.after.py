import torch
import triton
import triton.language as tl


@triton.jit
def quantise(x_ptr, q_ptr, scale_ptr, groups, group, BLOCK: tl.constexpr, ROWS: tl.constexpr):
    row, col = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None], tl.arange(0, BLOCK)[None, :]
    mask = (row < groups) & (col < group)
    x = tl.load(x_ptr + row * group + col, mask=mask, other=0.0).to(tl.float32)
    scale = tl.maximum(tl.max(tl.abs(x), 1, keep_dims=True), 1e-10) / 448
    tl.store(scale_ptr + row, scale, mask=row < groups)
    tl.store(q_ptr + row * group + col, (x / scale).to(tl.float8e4nv), mask=mask)


def solve(x, group):
    rows, cols = x.shape
    q = torch.empty_like(x, dtype=torch.float8_e4m3fn)
    scale = torch.empty((rows, cols // group), device=x.device, dtype=torch.float32)
    block = triton.next_power_of_2(group)
    tile = max(2048 // block, 1)
    quantise[(triton.cdiv(scale.numel(), tile),)](x, q, scale, scale.numel(), group, BLOCK=block, ROWS=tile)
    return q, scale
