"""Every use of Triton's internals: a stand-in driver, compilation that stops at Triton IR, and a hold on autotuning.

The real JIT still binds, specialises and raises its own errors. This is tested on Triton 3.6 to 3.9.
"""

from interviewer.engines.triton_cpu.frontend.autotuning import Tuning, tune_by
from interviewer.engines.triton_cpu.frontend.compiling import lowered, tool, warm_up
from interviewer.engines.triton_cpu.frontend.driver import install
from interviewer.engines.triton_cpu.frontend.errors import compile_finding
from interviewer.engines.triton_cpu.frontend.kernels import Descriptor, Kernel

__all__ = ["Descriptor", "Kernel", "Tuning", "compile_finding", "install", "lowered", "tool", "tune_by", "warm_up"]
