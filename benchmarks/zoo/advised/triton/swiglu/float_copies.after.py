import torch
import triton
import triton.language as tl


@triton.jit
def swiglu(gate_ptr, up_ptr, out_ptr, n, cols, gate_stride, up_stride, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    gate = tl.load(gate_ptr + at // cols * gate_stride + at % cols, mask=at < n).to(tl.float32)
    up = tl.load(up_ptr + at // cols * up_stride + at % cols, mask=at < n).to(tl.float32)
    tl.store(out_ptr + at, gate * tl.sigmoid(gate) * up, mask=at < n)


def solve(gate, up):
    layout = gate.shape[1], gate.stride(0), up.stride(0)
    out = torch.empty(gate.shape, device=gate.device, dtype=torch.float16)
    swiglu[(triton.cdiv(out.numel(), 1024),)](gate, up, out, out.numel(), *layout, BLOCK=1024)
    return out
