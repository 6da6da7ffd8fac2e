import torch
import triton
import triton.language as tl


@triton.jit
def dequantise(q_ptr, scale_ptr, out_ptr, n, group, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    q = tl.load(q_ptr + at, mask=at < n).to(tl.float32)
    tl.store(out_ptr + at, q * tl.load(scale_ptr + at // group, mask=at < n), mask=at < n)


def solve(q, scale, group):
    out = torch.empty_like(q, dtype=torch.float16)
    dequantise[(triton.cdiv(q.numel(), 256),)](q, scale, out, q.numel(), group, BLOCK=256)
    return out
