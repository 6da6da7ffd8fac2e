import torch
import triton
import triton.language as tl


@triton.jit
def attend(q_ptr, k_ptr, v_ptr, out_ptr, seq, scale, CAUSAL: tl.constexpr, DIM: tl.constexpr, BLOCK: tl.constexpr):
    base = tl.program_id(1) * seq * DIM + tl.arange(0, DIM)[None, :]
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    q = tl.load(q_ptr + base + rows[:, None] * DIM, mask=rows[:, None] < seq, other=0.0)
    top = tl.full([BLOCK], -float("inf"), tl.float32)
    total, acc = tl.zeros([BLOCK], tl.float32), tl.zeros([BLOCK, DIM], tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * BLOCK if CAUSAL else seq, BLOCK):
        keys = start + tl.arange(0, BLOCK)
        k = tl.load(k_ptr + base + keys[:, None] * DIM, mask=keys[:, None] < seq, other=0.0)
        v = tl.load(v_ptr + base + keys[:, None] * DIM, mask=keys[:, None] < seq, other=0.0)
        seen = keys[None, :] < seq
        if CAUSAL:
            seen = seen & (keys[None, :] <= rows[:, None])
        scores = tl.where(seen, tl.dot(q, tl.trans(k)) * scale, -float("inf"))
        new_top = tl.maximum(top, tl.max(scores, 1))
        shrink, weights = tl.exp(top - new_top), tl.exp(scores - new_top[:, None])
        acc = acc * shrink[:, None] + tl.dot(weights.to(tl.float16), v)
        top, total = new_top, total * shrink + tl.sum(weights, 1)
    tl.store(out_ptr + base + rows[:, None] * DIM, acc / total[:, None], mask=rows[:, None] < seq)


def solve(q, k, v, causal):
    batch, heads, seq, dim = q.shape
    out = torch.empty_like(q)
    attend[(triton.cdiv(seq, 32), batch * heads)](q, k, v, out, seq, dim**-0.5, CAUSAL=causal, DIM=dim, BLOCK=32)
    return out
