import torch
import triton
import triton.language as tl


@triton.jit
def cross_entropy_kernel(
    logits_ptr, targets_ptr, loss_ptr, logits_row_stride, n_cols, ignore_index, BLOCK_SIZE: tl.constexpr
):
    row = tl.program_id(0).to(tl.int64)
    target = tl.load(targets_ptr + row)
    if target == ignore_index:
        tl.store(loss_ptr + row, 0.0)
        return

    row_ptr = logits_ptr + row * logits_row_stride
    target_logit = tl.load(row_ptr + target).to(tl.float32)
    row_max = -float("inf")
    row_sum = 0.0
    for start in range(0, n_cols, BLOCK_SIZE):
        cols = start + tl.arange(0, BLOCK_SIZE)
        x = tl.load(row_ptr + cols, mask=cols < n_cols, other=-float("inf")).to(tl.float32)
        new_max = tl.maximum(row_max, tl.max(x, axis=0))
        row_sum = row_sum * tl.exp(row_max - new_max) + tl.sum(tl.exp(x - new_max), axis=0)
        row_max = new_max
    tl.store(loss_ptr + row, row_max - target_logit + tl.log(row_sum))


def solve(logits, targets, ignore_index):
    n_rows, n_cols = logits.shape
    loss = torch.empty(n_rows, device=logits.device, dtype=torch.float32)
    BLOCK_SIZE = min(triton.next_power_of_2(n_cols), 2048)
    cross_entropy_kernel[(n_rows,)](logits, targets, loss, logits.stride(0), n_cols, ignore_index, BLOCK_SIZE)
    return loss
