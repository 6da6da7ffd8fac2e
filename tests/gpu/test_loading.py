"""How arguments reach a CUDA library on a GPU."""

import torch

from interviewer.gpu import loading


def test_a_view_is_passed_as_its_storage_as_on_the_cpu_engine():
    whole = torch.zeros(8)
    assert loading._c_value(whole[3:]).value == whole.data_ptr()
