"""Our detector's scores, and every detector's ROC curves."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from claimbook.evaluate.detection import roc_points
from claimbook.publish.theme import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE, SKY, VERMILION, WIDTH
from claimbook.studies.detector.plan import ATTACKS, FALSE_ALARMS, HELD_OUT, HELD_OUT_EPSILON, INNOCENT, TRAINED_ON

KINDS = {
    "clean": "Clean",
    "jpeg": "JPEG",
    "noise": "Noise",
    "resized": "Resized",
    "cropped": "Cropped",
    "pgd": "PGD",
    "fgsm": "FGSM",
    "stopped": "Stopped PGD",
    "deepfool": "DeepFool",
    "large": f"FGSM, bound {HELD_OUT_EPSILON}",
    "adaptive": "Adaptive",
}
GROUPS = (
    ("Innocent", INNOCENT, BLUE),
    ("Attacks like those\nin training", TRAINED_ON, VERMILION),
    ("Attacks held out", HELD_OUT, ORANGE),
    ("Knows the detector", ("adaptive",), PURPLE),
)
DETECTORS = {
    "mirror": ("Mirror (ours)", INK, "-"),
    "thesis": ("SHAP statistics", VERMILION, "-"),
    "confidence": ("Confidence", SKY, "--"),
    "squeezing": ("Feature squeezing", GREEN, "-"),
    "gradient": ("Gradient norm", ORANGE, ":"),
    "median": ("Median filter", PURPLE, "-."),
}


def strips(scores: pd.DataFrame, measures: dict[str, Any]) -> Figure:
    figure, jitter, places = Figure(figsize=(WIDTH, 4.6)), np.random.default_rng(0), list(KINDS)
    axes = figure.subplots()
    for title, kinds, colour in GROUPS:
        own, first, last = scores[scores.kind.isin(kinds)], places.index(kinds[0]), places.index(kinds[-1])
        heights = own.kind.map(places.index) + jitter.uniform(-0.28, 0.28, len(own))
        axes.scatter(own.mirror, heights, 14, colour, alpha=0.75, linewidths=0)
        axes.text(1.01, (first + last) / 2, title, transform=axes.get_yaxis_transform(), va="center")
        axes.axhline(last + 0.5, color=PALE, linewidth=1)
    axes.axvline(measures["threshold"], color=INK, linewidth=1, linestyle="--")
    for words, side, shift in (("← passed", "right", -5), ("flagged →", "left", 5)):
        axes.annotate(words, (measures["threshold"], -0.5), (shift, 2), textcoords="offset points", ha=side)
    axes.set_yticks(range(len(KINDS)), KINDS.values())
    axes.set(ylim=(len(KINDS) - 0.5, -0.5), xlabel="The mirror detector's log-odds of an attack")
    return figure


def curves(scores: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(WIDTH, 5.6))
    *panels, key = figure.subplots(2, 3).flat
    for axes, attack in zip(panels, ATTACKS, strict=True):
        own = scores[scores.kind.isin(["clean", attack])]
        axes.axvspan(0, FALSE_ALARMS, color=PALE, linewidth=0)
        axes.plot([0, 1], [0, 1], color=GREY, linewidth=0.6)
        for name, (label, colour, dashes) in reversed(DETECTORS.items()):
            known = own.dropna(subset=name)
            points = roc_points((known.kind == attack).to_numpy(), known[name].to_numpy())
            width = 2.2 if name == "mirror" else 1.3
            axes.plot(*points, color=colour, linestyle=dashes, linewidth=width, label=label, clip_on=False, zorder=3)
        title = KINDS[attack] + (" (held out)" if attack in HELD_OUT else "")
        axes.set(title=title, xlim=(0, 1), ylim=(0, 1), aspect="equal", xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    key.legend(*panels[0].get_legend_handles_labels(), loc="center", reverse=True)
    key.set_axis_off()
    figure.supxlabel("Share of clean photographs flagged", fontsize="medium")
    figure.supylabel("Share of attacks caught", fontsize="medium")
    return figure
