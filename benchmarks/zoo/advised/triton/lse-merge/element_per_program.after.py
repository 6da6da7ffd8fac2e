import torch
import triton
import triton.language as tl


@triton.jit
def merge(partial_ptr, lse_ptr, out_ptr, splits, dim, SPLITS: tl.constexpr, DIM: tl.constexpr):
    head, d, split = tl.program_id(0), tl.arange(0, DIM), tl.arange(0, SPLITS)
    lse = tl.load(lse_ptr + head * splits + split, mask=split < splits, other=-float("inf"))
    weights = tl.exp(lse - tl.max(lse))
    mask = (split < splits)[:, None] & (d < dim)[None, :]
    parts = tl.load(partial_ptr + (head * splits + split[:, None]) * dim + d[None, :], mask=mask, other=0.0)
    tl.store(out_ptr + head * dim + d, tl.sum(weights[:, None] * parts, 0) / tl.sum(weights), mask=d < dim)


def solve(partial, lse):
    batch, heads, splits, dim = partial.shape
    out = torch.empty((batch, heads, dim), device=lse.device, dtype=torch.float32)
    sizes = {"SPLITS": triton.next_power_of_2(splits), "DIM": triton.next_power_of_2(dim)}
    merge[(batch * heads,)](partial, lse, out, splits, dim, **sizes)
    return out
