"""A small CNN, and two linear baselines. Each weighs the classes equally."""

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from torch import nn

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import planes
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.network import NetworkPredictor
from claimbook.models.predictor import Predictor
from claimbook.studies.own.sides import evened

LEAST_EPOCH = 640  # images, so that a small folder gets enough steps


def _colour(train: Dataset) -> Predictor:
    """If this scores well, the classes differ in lighting or background, whatever else they do."""
    colours = planes(train.shape, "The baseline")[0]
    means = FunctionTransformer(lambda x: x.reshape(len(x), colours, -1).mean(axis=2))
    pipeline = make_pipeline(means, StandardScaler(), LogisticRegression(class_weight="balanced"))
    return EstimatorPredictor(pipeline.fit(train.x, train.y), train.features, train.classes)


def _logistic(train: Dataset) -> Predictor:
    """As a network of one layer, so that the methods that need gradients can explain it."""
    mean, scale = train.x.mean(axis=0), train.x.std() or 1
    fitted = LogisticRegression(C=10 / train.x.shape[1], class_weight="balanced").fit((train.x - mean) / scale, train.y)
    weight = fitted.coef_ / scale
    bias = fitted.intercept_ - weight @ mean
    if len(weight) == 1:
        weight, bias = np.vstack([-weight, weight]) / 2, np.hstack([-bias, bias]) / 2
    layer = nn.Linear(*weight.T.shape)
    layer.load_state_dict({"weight": torch.tensor(weight), "bias": torch.tensor(bias)})
    return NetworkPredictor(nn.Sequential(layer), train.features, train.classes)


def fit_all(train: Dataset, epochs: int, seed: int) -> dict[str, Predictor]:
    """The simplest first."""
    even = evened(train, max(LEAST_EPOCH, min(np.bincount(train.y).max() * len(train.classes), 2 * len(train))))
    cnn = fit_cnn_2d(even, seed=seed, channels=(8, 16, 32), units=64, epochs=epochs, batch_size=32, learning_rate=0.003)
    return {"colour": _colour(train), "logistic": _logistic(train), "cnn": cnn}
