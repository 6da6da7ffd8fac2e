import torch
import triton
import triton.language as tl


@triton.jit
def merge(partial_ptr, lse_ptr, out_ptr, splits, dim, SPLITS: tl.constexpr):
    head, d, split = tl.program_id(0), tl.program_id(1), tl.arange(0, SPLITS)
    lse = tl.load(lse_ptr + head * splits + split, mask=split < splits, other=-float("inf"))
    weights = tl.exp(lse - tl.max(lse))
    parts = tl.load(partial_ptr + (head * splits + split) * dim + d, mask=split < splits, other=0.0)
    tl.store(out_ptr + head * dim + d, tl.sum(weights * parts) / tl.sum(weights))


def solve(partial, lse):
    batch, heads, splits, dim = partial.shape
    out = torch.empty((batch, heads, dim), device=lse.device, dtype=torch.float32)
    merge[(batch * heads, dim)](partial, lse, out, splits, dim, SPLITS=triton.next_power_of_2(splits))
    return out
