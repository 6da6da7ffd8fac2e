import torch
import triton
import triton.language as tl


@triton.jit
def loss(logits_ptr, targets_ptr, out_ptr, stride, cols, ignore_index, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    logits_ptr += row.to(tl.int64) * stride
    top = -float("inf")
    for start in range(0, cols, BLOCK):
        col = start + tl.arange(0, BLOCK)
        x = tl.load(logits_ptr + col, mask=col < cols, other=-float("inf")).to(tl.float32)
        top = tl.maximum(top, tl.max(x))
    total = 0.0
    for start in range(0, cols, BLOCK):
        col = start + tl.arange(0, BLOCK)
        x = tl.load(logits_ptr + col, mask=col < cols, other=-float("inf")).to(tl.float32)
        total += tl.sum(tl.exp(x - top))
    target = tl.load(targets_ptr + row)
    picked = tl.load(logits_ptr + target, mask=target != ignore_index, other=0.0).to(tl.float32)
    tl.store(out_ptr + row, tl.where(target != ignore_index, top - picked + tl.log(total), 0.0))


def solve(logits, targets, ignore_index):
    rows, cols = logits.shape
    out = torch.empty(rows, device=logits.device, dtype=torch.float32)
    loss[(rows,)](logits, targets, out, logits.stride(0), cols, ignore_index, BLOCK=1024)
    return out
