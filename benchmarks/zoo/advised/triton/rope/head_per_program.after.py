import torch
import triton
import triton.language as tl


@triton.jit
def rope(x_ptr, cos_ptr, sin_ptr, out_ptr, stride, heads, half, BLOCK: tl.constexpr, HEADS: tl.constexpr):
    token, at = tl.program_id(0), tl.arange(0, BLOCK)[None, :]
    head = tl.program_id(1) * HEADS + tl.arange(0, HEADS)[:, None]
    mask = (at < half) & (head < heads)
    cos = tl.load(cos_ptr + token * half + at, mask=at < half)
    sin = tl.load(sin_ptr + token * half + at, mask=at < half)
    x_ptr += token * stride + head * 2 * half
    out_ptr += (token * heads + head) * 2 * half
    a = tl.load(x_ptr + at, mask=mask).to(tl.float32)
    b = tl.load(x_ptr + half + at, mask=mask).to(tl.float32)
    tl.store(out_ptr + at, a * cos - b * sin, mask=mask)
    tl.store(out_ptr + half + at, b * cos + a * sin, mask=mask)


def solve(x, cos, sin):
    tokens, heads, dim = x.shape
    out = torch.empty(x.shape, device=x.device, dtype=x.dtype)
    block = triton.next_power_of_2(dim // 2)
    rope[(tokens, triton.cdiv(heads, 8))](x, cos, sin, out, x.stride(0), heads, dim // 2, BLOCK=block, HEADS=8)
    return out
