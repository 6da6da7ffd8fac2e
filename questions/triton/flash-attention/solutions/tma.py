"""FlashAttention's forward pass for Hopper, where tensor descriptors make the loads and stores use TMA."""

import math

import torch
import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor


@triton.jit
def load_block(desc, head, first_row):
    # Rows past the end of the sequence arrive as zeros, so no load needs a mask.
    block = desc.load([head, first_row, 0])
    return block.reshape(block.shape[1], block.shape[2])


@triton.jit
def mask_scores(scores, rows, first_key, seq_len, CAUSAL: tl.constexpr):
    last_visible = rows[:, None] if CAUSAL else seq_len - 1
    return tl.where(tl.arange(0, scores.shape[1])[None, :] <= last_visible - first_key, scores, -float("inf"))


@triton.jit
def softmax_step(scores, row_max, row_sum, scale):
    # Every row sees key 0, so the maximum is finite from the first block on.
    new_max = tl.maximum(row_max, tl.max(scores, axis=1) * scale)
    p = tl.exp2(scores * scale - new_max[:, None])
    alpha = tl.exp2(row_max - new_max)
    return p, alpha, new_max, row_sum * alpha + tl.sum(p, axis=1)


@triton.jit
def locate(program, n_heads, n_blocks, GROUP: tl.constexpr):
    # Heads go a few at a time, so that their K and V stay in L2. Within a group the last queries go first: under
    # causality they take longest, and the short programs then fill the gaps at the end.
    first_head = program // (GROUP * n_blocks) * GROUP
    group_size = tl.minimum(GROUP, n_heads - first_head)
    within = program % (GROUP * n_blocks)
    return first_head + within % group_size, n_blocks - 1 - within // group_size


@triton.jit
def attention_kernel(
    q_desc, k_desc, v_desc, out_desc, n_heads, seq_len, scale,
    CAUSAL: tl.constexpr, HEAD_DIM: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, GROUP: tl.constexpr,
):  # fmt: skip
    head, block = locate(tl.program_id(0), n_heads, tl.cdiv(seq_len, BLOCK_M), GROUP)
    first_row = block * BLOCK_M
    rows = first_row + tl.arange(0, BLOCK_M)
    # Every row sees all the keys before `edge`, and no row sees any from `end` on.
    edge = first_row if CAUSAL else seq_len // BLOCK_N * BLOCK_N
    end = first_row + BLOCK_M if CAUSAL else seq_len

    q = load_block(q_desc, head, first_row)
    row_max = tl.full((BLOCK_M,), -float("inf"), tl.float32)
    row_sum = tl.zeros((BLOCK_M,), tl.float32)
    acc = tl.zeros((BLOCK_M, HEAD_DIM), tl.float32)
    for start in range(0, end, BLOCK_N):
        # Loaded side by side, K and V share one wait, so that no barrier holds the warps between the two dots.
        k = load_block(k_desc, head, start)
        v = load_block(v_desc, head, start)
        scores = tl.dot(q, k.T)
        # A branch, and not a second loop, which would have to fill the pipeline of loads again.
        if start >= edge:
            scores = mask_scores(scores, rows, start, seq_len, CAUSAL)
        p, alpha, row_max, row_sum = softmax_step(scores, row_max, row_sum, scale)
        acc = tl.dot(p.to(tl.float16), v, acc * alpha[:, None])

    out = acc * (1 / row_sum)[:, None]
    out_desc.store([head, first_row, 0], out.to(tl.float16).reshape(1, BLOCK_M, HEAD_DIM))


def solve(q, k, v, causal):
    batch, heads, seq_len, head_dim = q.shape
    n_heads = batch * heads
    out = torch.empty_like(q)
    # Three stages of 128 keys fill an H100's shared memory. Other GPUs get less.
    hopper = q.is_cuda and torch.cuda.get_device_capability(q.device)[0] == 9
    BLOCK_M = 128
    BLOCK_N, num_stages = (128, 3) if hopper else (64, 2)

    def describe(tensor, block_rows):
        return TensorDescriptor.from_tensor(tensor.view(n_heads, seq_len, head_dim), [1, block_rows, head_dim])

    scale = math.log2(math.e) / math.sqrt(head_dim)  # the hardware's exponential has base 2
    grid = (n_heads * triton.cdiv(seq_len, BLOCK_M),)
    attention_kernel[grid](
        describe(q, BLOCK_M), describe(k, BLOCK_N), describe(v, BLOCK_N), describe(out, BLOCK_M),
        n_heads, seq_len, scale,
        CAUSAL=causal, HEAD_DIM=head_dim, BLOCK_M=BLOCK_M, BLOCK_N=BLOCK_N, GROUP=4,
        num_warps=8, num_stages=num_stages,
    )  # fmt: skip
    return out
