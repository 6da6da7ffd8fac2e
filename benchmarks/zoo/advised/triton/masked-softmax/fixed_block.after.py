import torch
import triton
import triton.language as tl


@triton.jit
def softmax(x_ptr, keep_ptr, out_ptr, cols, scale, BLOCK: tl.constexpr):
    col = tl.arange(0, BLOCK)
    at = tl.program_id(0) * cols + col
    keep = tl.load(keep_ptr + at, mask=col < cols, other=0) != 0
    x = tl.where(keep, tl.load(x_ptr + at, mask=col < cols) * scale, -float("inf"))
    weights = tl.where(keep, tl.exp(x - tl.max(x)), 0.0)
    tl.store(out_ptr + at, tl.where(keep, weights / tl.sum(weights), 0.0), mask=col < cols)


def solve(x, mask, scale):
    out = torch.empty_like(x)
    softmax[(x.shape[0],)](x, mask, out, x.shape[1], scale, BLOCK=triton.next_power_of_2(x.shape[1]))
    return out
