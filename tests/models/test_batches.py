import pytest
import torch

from claimbook.errors import ClaimbookError
from claimbook.models.batches import GPU_FACTOR, batches, device_of, in_batches

CPU = torch.device("cpu")


def with_room_for(most, function):
    def limited(*parts):
        if len(parts[0]) > most:
            raise torch.OutOfMemoryError
        return function(*parts)

    return limited


@pytest.mark.parametrize("count", [0, 1, 8, 23])
@pytest.mark.parametrize("room", [1, 3, 100])
def test_batches_give_the_answer_of_one_call_whatever_fits(count, room):
    left, right = torch.arange(2.0 * count).view(count, 2), torch.arange(count).view(count, 1)
    found = in_batches(with_room_for(room, torch.mul), left, right, device=CPU, size=8)
    assert torch.equal(found, left * right)


def test_an_accelerator_starts_large_and_keeps_the_size_that_fitted():
    rows = torch.zeros(2 * GPU_FACTOR + 1)
    sizes = batches(with_room_for(GPU_FACTOR, len), rows, device=torch.device("meta"), size=2)
    assert list(sizes) == [GPU_FACTOR, GPU_FACTOR, 1]


def test_an_input_that_never_fits_is_a_clear_error():
    with pytest.raises(ClaimbookError, match="does not fit"):
        in_batches(with_room_for(0, torch.neg), torch.zeros(5), device=CPU, size=4)


def test_a_model_is_where_its_weights_are():
    assert device_of(torch.nn.Linear(1, 1, device="meta")).type == "meta"
    assert device_of(torch.nn.ReLU()) == CPU
