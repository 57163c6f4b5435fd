"""Section 4.7: what a network's layers respond to, and the images that most excite each class."""

import numpy as np
from scipy import ndimage
from scipy.spatial.distance import cdist
from skimage.measure import block_reduce
from sklearn.neighbors import KNeighborsClassifier

from claimbook.data.dataset import Dataset
from claimbook.evaluate.maps import similarity
from claimbook.explain.activations import layer_activations
from claimbook.explain.maximisation import maximise_classes
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.networks.maps import roughness, squares
from claimbook.studies.survey.networks.samples import coarse, per, pictures

LAYERS = ("first", "second", "dense")
PROBED = 400  # images on each side of a probe
STARTS = 2  # of each class's ascent; the thesis shows two sets of images


def _class_means(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.array([x[y == label].mean(axis=0).ravel() for label in np.unique(y)])


def edge_likeness(images: np.ndarray, channels: np.ndarray) -> np.ndarray:
    """Each channel's best correlation with a rectified Sobel filter in one of eight directions. NaN if it is dead."""
    down, across = (np.array([ndimage.sobel(image, axis) for image in images]) for axis in (0, 1))
    step = images.shape[-1] // channels.shape[-1]
    edges = [
        block_reduce((np.cos(angle) * across + np.sin(angle) * down).clip(0), (1, step, step), np.max)
        for angle in np.arange(8) * np.pi / 4
    ]
    return np.array([np.max([similarity(own, edge) for edge in edges]) for own in channels.swapaxes(0, 1)])


def layer_responses(model: Predictor, train: Dataset, test: Dataset) -> Results:
    """For the small CNN. The probe is linear and has no settings: it names the nearest of the classes' means."""
    known, new = train.take(slice(PROBED)), test.take(slice(PROBED))
    fitted, probed = (dict(zip(LAYERS, layer_activations(model, d.x).values(), strict=True)) for d in (known, new))
    hits = {
        name: cdist(own.reshape(len(new), -1), _class_means(fitted[name], known.y)).argmin(axis=1) == new.y
        for name, own in probed.items()
    }
    edges = {name: edge_likeness(squares(new.x), probed[name]) for name in LAYERS[:2]}
    probes = {f"layer.{name}.probe": own for name, own in hits.items()}
    return (
        per("images", probes | {"layer.probe_rise": hits["dense"].astype(float) - hits["first"]})
        | per("channels", {f"layer.{name}.edges": own for name, own in edges.items()})
        | pictures("layers", image=new.x[0], output=model.predict(new.x[:1])[0])
        | pictures("layers", **{name: own[0] for name, own in probed.items()})
    )


def ideal_images(name: str, model: Predictor, train: Dataset, seed: int) -> Results:
    """The judge of these images shares nothing with the network: it asks the five training images most like each."""
    images = maximise_classes(model, repeats=STARTS, seed=seed).images
    rows, means = images.reshape(-1, images.shape[-1]), _class_means(train.x, train.y)
    judged = KNeighborsClassifier(metric="cosine").fit(train.x, train.y).predict(rows).reshape(STARTS, -1)
    values = {
        f"{name}.ideal.likeness": np.mean([list(map(similarity, start, means)) for start in images], axis=0),
        f"{name}.ideal.roughness": roughness(rows).reshape(STARTS, -1).mean(axis=0),
        f"{name}.ideal.recognised": judged[0] == np.arange(len(means)),
    }
    return per("classes", values) | pictures("ideals", **{name: coarse(images)})
