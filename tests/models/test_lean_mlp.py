import numpy as np
import pytest
from sklearn import neural_network

from claimbook.models.lean_mlp import MLPClassifier

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("classes", "width", "hidden"), [(2, 5, (4,)), (3, 900, (40, 6))])
@pytest.mark.parametrize("in_pieces", [False, True])
def test_it_finds_the_librarys_weights_to_the_last_bit(dtype, classes, width, hidden, in_pieces):
    rng = np.random.default_rng(classes)
    x, y = rng.random((450, width)).astype(dtype), rng.integers(classes, size=450)
    options = {"random_state": 1, "max_iter": 30, "tol": 0.01 if classes == 2 else 1e-4}
    ours, stock = (kind(hidden, **options) for kind in (MLPClassifier, neural_network.MLPClassifier))
    for model in (ours, stock):
        for rows in np.array_split(np.arange(450), 2) if in_pieces else ():
            model.partial_fit(x[rows], y[rows], classes=range(classes))
        if not in_pieces:
            model.fit(x, y)
    assert ours.loss_curve_ == pytest.approx(stock.loss_curve_, rel=1e-5)
    assert all(map(np.array_equal, ours.coefs_ + ours.intercepts_, stock.coefs_ + stock.intercepts_))


@pytest.mark.parametrize("option", [{"activation": "tanh"}, {"solver": "sgd"}, {"batch_size": 7}, {"shuffle": False}])
def test_an_unusual_option_is_not_ignored(option):
    rng = np.random.default_rng(0)
    x, y = rng.random((250, 3)), rng.integers(2, size=250)
    kinds = MLPClassifier, neural_network.MLPClassifier
    ours, stock = (kind((4,), random_state=1, max_iter=3, **option).fit(x, y) for kind in kinds)
    assert all(map(np.array_equal, ours.coefs_, stock.coefs_))
