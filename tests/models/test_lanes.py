import threading

import pytest
import torch
from torch import nn

from claimbook.models.frozen import freeze, uses_winograd
from claimbook.models.lanes import lanes


@pytest.fixture
def model():
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    torch.manual_seed(0)
    if not uses_winograd(frozen := freeze(nn.Sequential(nn.Conv2d(32, 32, 3, padding=1)))):
        pytest.skip("needs an x86 processor")
    yield frozen
    torch.set_num_threads(threads)


def test_batches_run_at_once_on_one_thread_each_and_keep_their_order(model):
    x, both = torch.randn(8, 32, 12, 12), threading.Barrier(2, timeout=30)

    def convolved(part):
        both.wait()
        return model(part), torch.get_num_threads()

    with lanes(model, len(x), size=2) as batches:
        parts, threads = zip(*batches(convolved, x), strict=True)
    expected = nn.functional.conv2d(x, model[0].weight, model[0].bias, padding=1)
    torch.testing.assert_close(torch.cat(parts), expected, atol=1e-4, rtol=0)
    assert threads == (1, 1, 1, 1)
    assert torch.get_num_threads() == 2


def test_a_failed_batch_raises_and_gives_the_threads_back(model):
    with pytest.raises(ZeroDivisionError), lanes(model, 4, size=1) as batches:
        list(batches(lambda _: 1 / 0, torch.zeros(4)))
    assert torch.get_num_threads() == 2


def test_any_other_network_stays_in_the_callers_thread(model):
    with lanes(nn.Conv2d(32, 32, 3), 4, size=1) as batches:
        assert set(batches(lambda _: threading.get_ident(), torch.zeros(4))) == {threading.get_ident()}
