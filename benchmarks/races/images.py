"""Attacking and explaining photographs with VGG16, beside foolbox, shap and lime on torchvision's stock network."""

import io
from contextlib import redirect_stderr
from functools import cache
from itertools import pairwise

import eagerpy
import foolbox
import numpy as np
import shap
import torch
from lime.lime_image import LimeImageExplainer
from numpy.typing import NDArray
from skimage.segmentation import quickshift
from torch import Tensor, nn
from torchvision import models, transforms

from benchmarks.race import Race, Size
from claimbook.attack.pgd import Attack, pgd
from claimbook.data.images import read_image
from claimbook.data.photos import catalogue, checked_path
from claimbook.data.sources import DataSetting
from claimbook.explain.gradient_shap import gradient_shap
from claimbook.explain.lime_image import SegmentWeights, lime_image
from claimbook.explain.partition_shap import ClassMaps, partition_shap
from claimbook.models.imagenet import load_network
from claimbook.models.pixels import as_batch, as_images

ZEBRA = 340
PEER_BATCH = 2  # the stock network's fastest, of 2 to 16
CHECKED_EVERY = 4  # steps of an attack
STOCK = "on torchvision's VGG16 with frozen weights"


@cache
def _ours() -> nn.Module:
    return load_network("vgg16").cpu()


@cache
def _stock() -> nn.Module:
    """torchvision's layers in their default layout, with the same weights."""
    with torch.device("meta"):
        network = models.vgg16()
    weights = (weight.contiguous() for weight in _ours().parameters())
    network.load_state_dict(dict(zip(network.state_dict(), weights, strict=True)), assign=True)
    preset = models.VGG16_Weights.IMAGENET1K_V1.transforms()
    normalise = transforms.Normalize([255 * x for x in preset.mean], [255 * x for x in preset.std])
    return nn.Sequential(normalise, network).eval().requires_grad_(False)


def _logits(images: NDArray) -> Tensor:
    with torch.no_grad():
        return torch.cat([_stock()(part) for part in as_batch(images).contiguous().split(PEER_BATCH)])


def _predict(images: NDArray) -> NDArray:
    return _logits(images).double().softmax(dim=1).numpy()


def _photos(data: DataSetting, count: int) -> NDArray:
    return np.stack([read_image(checked_path(photo, data)) for photo in catalogue(data)[:count]])


def _gap(ours: NDArray, theirs: NDArray) -> float:
    return float(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs))


def _foolbox(clean: Tensor, start: Tensor, steps: int) -> Tensor:
    """Where foolbox's targeted PGD gets to from `start`, within the bound around `clean`."""
    search = foolbox.attacks.LinfPGD(abs_stepsize=0.5, steps=steps, random_start=True)
    search.get_random_start = lambda *_: eagerpy.astensor(start.contiguous())
    model = foolbox.PyTorchModel(_stock(), bounds=(0, 255), device="cpu")
    goal = foolbox.TargetedMisclassification(torch.full((len(clean),), ZEBRA))
    return search(model, clean.contiguous(), goal, epsilons=2)[1]


def attack(size: Size, data: DataSetting) -> Race:
    images, steps = (_photos(data, 3)[2:], 10) if size == "small" else (_photos(data, 4)[2:], 40)

    def ours(steps: int = steps) -> Attack:
        return pgd(_ours(), images, ZEBRA, targeted=True, epsilon=2, alpha=0.5, steps=steps)

    def theirs(steps: int = steps) -> NDArray:
        return as_images(_foolbox(as_batch(images), as_batch(images), steps)).round()

    def in_step(image: NDArray) -> bool:
        path: list[Tensor] = []
        with _ours().register_forward_pre_hook(lambda _, given: path.append(given[0].detach().clone())):
            pgd(_ours(), image[None], ZEBRA, targeted=True, epsilon=2, alpha=0.5, steps=steps)
        pairs = list(pairwise(path[:steps]))[::CHECKED_EVERY]
        return all((_foolbox(path[0], here, 1) == there).double().mean() >= 0.99 for here, there in pairs)

    def agree(found: Attack, expected: NDArray) -> bool:
        return bool(
            np.abs(found.images.astype(int) - images).max() <= 2
            and np.array_equal(found.succeeded, _predict(expected).argmax(axis=1) == ZEBRA)
            and all(map(in_step, images))
        )

    return Race(
        work=f"{steps} steps of targeted PGD on {len(images)} of the photographs, with VGG16",
        peer=f"foolbox's LinfPGD {STOCK}",
        target=2,
        ours=ours,
        theirs=theirs,
        agree=agree,
        agreement="The attack keeps its bound, and succeeds on the same photographs. Steps magnify rounding, so two "
        "whole paths drift apart. Instead foolbox takes one step from every fourth point of ours, and must arrive at "
        "our next in 99% of the colour values.",
        warm_up=lambda: (ours(1), theirs(1)),
    )


def gradients(size: Size, data: DataSetting) -> Race:
    samples = 16 if size == "small" else 200
    image, *others = _photos(data, 3)
    background = np.stack(others)

    def ours(samples: int = samples) -> NDArray:
        return gradient_shap(_ours(), image, background, samples=samples, smoothing=0.1, seed=0)

    def theirs(samples: int = samples) -> NDArray:
        torch.manual_seed(0)
        model = nn.Sequential(_stock(), nn.Softmax(dim=1))
        explainer = shap.GradientExplainer(
            model, as_batch(background).contiguous(), batch_size=PEER_BATCH, local_smoothing=0.1
        )
        values, _ = explainer.shap_values(as_batch(image).contiguous(), nsamples=samples, ranked_outputs=1, rseed=0)
        return np.moveaxis(values[0, ..., 0], 0, -1)

    return Race(
        work=f"expected gradients of a photograph from {samples} samples, with VGG16",
        peer=f"shap's GradientExplainer {STOCK}",
        target=2,
        ours=ours,
        theirs=theirs,
        agree=lambda found, expected: _gap(found, expected) < 0.02,
        agreement="From the same samples, the attributions differ by less than 2% of their Euclidean norm.",
        warm_up=lambda: (ours(4), theirs(4)),
    )


def _evaluations(size: Size) -> tuple[int, int]:
    """Ours, and the peer's. Scaling the peer's time scales its set-up too, which flatters us by a few per cent."""
    return (50, 50) if size == "small" else (1000, 250)


def lime(size: Size, data: DataSetting) -> Race:
    samples, sampled = _evaluations(size)
    (image,) = _photos(data, 1)
    segments = quickshift(image, kernel_size=4, max_dist=200, ratio=0.2, rng=0)

    def ours(samples: int = samples) -> SegmentWeights:
        return lime_image(_ours(), image, segments, samples=samples, seed=0)

    def theirs(samples: int = sampled) -> tuple[int, NDArray]:
        with redirect_stderr(io.StringIO()):  # its progress bar has no switch
            explanation = LimeImageExplainer(random_state=0).explain_instance(
                image.astype(np.float32),
                _predict,
                top_labels=1,
                num_samples=samples,
                batch_size=PEER_BATCH,
                segmentation_fn=lambda _: segments,
            )
        (label,) = explanation.top_labels
        return label, np.array([weight for _, weight in sorted(explanation.local_exp[label])])

    def agree(found: SegmentWeights, expected: tuple[int, NDArray]) -> bool:
        label, weights = expected
        alike = found if sampled == samples else ours(sampled)
        close = np.corrcoef(found.weights, weights)[0, 1] > 0.7
        return found.label == label and close and _gap(alike.weights, weights) < 1e-3

    return Race(
        work=f"LIME over a photograph's {segments.max() + 1} segments from {samples:,} samples, with VGG16",
        peer=f"lime's LimeImageExplainer {STOCK}",
        target=1.5,
        ours=ours,
        theirs=theirs,
        agree=agree,
        agreement=f"From the peer's {sampled} samples, our weights differ from its by less than 0.1% of their norm. "
        "The timed answer explains the same class, and its weights correlate with the peer's above 0.7.",
        peer_share=sampled / samples,
        warm_up=lambda: (ours(2), theirs(2)),
    )


def partition(size: Size, data: DataSetting) -> Race:
    evaluations, sampled = _evaluations(size)
    (image,) = _photos(data, 1)

    def ours(evaluations: int = evaluations) -> ClassMaps:
        return partition_shap(_ours(), image, classes=4, evaluations=evaluations, blur=128)

    def theirs(evaluations: int = sampled) -> NDArray:
        np.random.seed(0)  # noqa: NPY002  (shap breaks ties with it)
        explainer = shap.PartitionExplainer(_predict, shap.maskers.Image("blur(128,128)", image.shape))
        best = shap.Explanation.argsort.flip[:4]
        found = explainer(
            image[None].astype(np.float32), max_evals=evaluations, batch_size=50, outputs=best, silent=True
        )
        return np.moveaxis(found.values[0].sum(axis=2), -1, 0)

    def agree(found: ClassMaps, expected: NDArray) -> bool:
        alike = found if sampled == evaluations else ours(sampled)
        totals = found.values.sum(axis=(1, 2)), expected.sum(axis=(1, 2))
        return _gap(alike.values, expected) < 1e-3 and _gap(*totals) < 1e-3

    return Race(
        work=f"partition SHAP for a photograph's four likeliest classes from {evaluations:,} evaluations, with VGG16",
        peer=f"shap's PartitionExplainer {STOCK}",
        target=1.5,
        ours=ours,
        theirs=theirs,
        agree=agree,
        agreement=f"From the peer's {sampled} evaluations, our maps differ from its by less than 0.1% of their norm. "
        "The timed maps have the same totals as the peer's, to the same margin.",
        peer_share=sampled / evaluations,
        warm_up=lambda: (ours(4), theirs(4)),
    )


RACES = {"pgd": attack, "gradient-shap": gradients, "lime-image": lime, "partition-shap": partition}
