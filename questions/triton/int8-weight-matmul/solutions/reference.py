import math

import torch
import triton
import triton.language as tl


@triton.jit
def int8_to_half(w):
    return (w.to(tl.int16) + 0x6480).to(tl.float16, bitcast=True) - 1152.0


@triton.jit
def int8_matmul_kernel(
    x_ptr, w_ptr, scales_ptr, out_ptr, M, N, K, x_row_stride,
    GROUP: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, SLICES: tl.constexpr,
):  # fmt: skip
    rows = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)
    channels = tl.program_id(1) * BLOCK_N + tl.arange(0, BLOCK_N)
    n_groups = K // GROUP
    acc = tl.zeros((SLICES, BLOCK_N, BLOCK_M), dtype=tl.float32)
    for start in range(0, K, SLICES * BLOCK_K):
        firsts = start + tl.arange(0, SLICES)[:, None] * BLOCK_K
        ks = firsts + tl.arange(0, BLOCK_K)[None, :]
        in_w = (channels[None, :, None] < N) & (ks[:, None, :] < K)
        in_x = (rows[None, None, :] < M) & (ks[:, :, None] < K)
        in_scales = (channels[None, :] < N) & (firsts < K)
        w = tl.load(w_ptr + channels[None, :, None] * K + ks[:, None, :], mask=in_w, other=0)
        x = tl.load(x_ptr + rows[None, None, :] * x_row_stride + ks[:, :, None], mask=in_x, other=0.0)
        scale = tl.load(scales_ptr + channels[None, :] * n_groups + firsts // GROUP, mask=in_scales, other=0.0)
        acc += tl.dot(int8_to_half(w), x) * scale[:, :, None]
    in_out = (rows[None, :] < M) & (channels[:, None] < N)
    tl.store(out_ptr + rows[None, :] * N + channels[:, None], tl.sum(acc, axis=0), mask=in_out)


def solve(x, w, scales, group):
    (M, K), N = x.shape, w.shape[0]
    out = torch.empty((M, N), device=x.device, dtype=torch.float16)
    BLOCK_M, BLOCK_N, BLOCK_K, SLICES = (16, 32, 128, 4) if M <= 16 else (64, 64, 64, 1)
    if group < K:
        BLOCK_K = math.gcd(BLOCK_K, group)
    grid = (triton.cdiv(M, BLOCK_M), triton.cdiv(N, BLOCK_N))
    int8_matmul_kernel[grid](x, w, scales, out, M, N, K, x.stride(0), group, BLOCK_M, BLOCK_N, BLOCK_K, SLICES)
    return out
