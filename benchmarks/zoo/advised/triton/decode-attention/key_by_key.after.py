import torch
import triton
import triton.language as tl


@triton.jit
def decode(q_ptr, k_ptr, v_ptr, lens_ptr, out_ptr, heads, max_seq, dim, scale, DIM: tl.constexpr):
    pid, d = tl.program_id(0), tl.arange(0, DIM)
    q = tl.load(q_ptr + pid * dim + d, mask=d < dim, other=0.0).to(tl.float32)
    top, total, acc = -float("inf"), 0.0, tl.zeros([DIM], tl.float32)
    length = tl.load(lens_ptr + pid // heads)
    for start in range(0, length, 16):
        key = start + tl.arange(0, 16)
        at, mask = (pid * max_seq + key[:, None]) * dim + d[None, :], (key < length)[:, None] & (d < dim)[None, :]
        score = tl.sum(q[None, :] * tl.load(k_ptr + at, mask=mask, other=0.0).to(tl.float32), 1) * scale
        score = tl.where(key < length, score, -float("inf"))
        new_top = tl.maximum(top, tl.max(score))
        shrink, weight = tl.exp(top - new_top), tl.exp(score - new_top)
        acc = acc * shrink + tl.sum(weight[:, None] * tl.load(v_ptr + at, mask=mask, other=0.0).to(tl.float32), 0)
        top, total = new_top, total * shrink + tl.sum(weight)
    tl.store(out_ptr + pid * dim + d, acc / total, mask=d < dim)


def solve(q, k, v, seq_lens):
    batch, heads, max_seq, dim = k.shape
    out = torch.empty_like(q)
    decode[(batch * heads,)](q, k, v, seq_lens, out, heads, max_seq, dim, dim**-0.5, DIM=triton.next_power_of_2(dim))
    return out
