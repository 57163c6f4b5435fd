"""What a network's gradients, layers and counterfactuals look like, and maps of its data."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.data.pictures import named_or_blank
from claimbook.publish.absent import noting_absent
from claimbook.publish.theme import GREY, INK, WIDTH
from claimbook.studies.survey.figures.charts import COLOURS
from claimbook.studies.survey.figures.image_grids import Tile, grid

Arrays = Mapping[str, np.ndarray]
METHODS = {  # the label, and whether the map has a sign
    "saliency": ("Saliency", False),
    "guided": ("Guided\nbackpropagation", True),
    "integrated": ("Integrated\ngradients", True),
    "gradcam": ("Grad-CAM", False),
}
SEARCHES = {"random": "DiCE, random", "gradient": "DiCE, gradient", "vae": "VAE", "decoded": "Redrawn"}
CLASS_COLOURS = (*COLOURS, "#8C510A", "#5E3C99")
SHARE = "Relative"
REACH = 0.995  # the quantile at which a slice's map is clipped, since a few pixels would hide the rest
TURNS = 10  # in which the classes' points are drawn, so that the last class does not cover the others
APART = 0.045  # the least distance between two numerals, as a share of a view's sides


def named(name: str) -> str:
    return "no tumour" if name == "notumor" else name


def _relative(values: np.ndarray) -> np.ndarray:
    return values / (abs(values).max() or 1)


def _clipped(values: np.ndarray) -> np.ndarray:
    reach = np.quantile(abs(values), REACH)
    return values.clip(-reach, reach)


def _classes(maps: Arrays) -> list[str]:
    pairs = zip(map(named, maps["actual"]), map(named, maps["predicted"]), strict=True)
    return [actual if actual == predicted else f"{actual},\ncalled {predicted}" for actual, predicted in pairs]


def gradient_maps(
    maps: Arrays, *, methods: Sequence[str] = tuple(METHODS), over: bool = False, clipped: bool = False
) -> Figure:
    """A column an image, and a row a method. With `over`, the maps lie over their images."""
    images = named_or_blank(maps["images"][:6])
    tiles, labels = [[Tile(image) for image in images]], ["Image"]
    if "tree" in maps:
        tiles.append([Tile(values=own, signed=False, unit=SHARE) for own in maps["dense"][: len(images)]])
        tiles.append(
            [Tile(values=_relative(maps["tree"]), signed=False, unit=SHARE, note="One map for all the digits")]
        )
        labels += ["Saliency,\ndense network", "Decision tree"]
    for method in methods:
        label, signed = METHODS[method]
        drawn = [_relative(_clipped(own)) if clipped else own for own in maps[method].astype(float)]
        pairs = zip(images, drawn, strict=False)
        tiles.append([Tile(x if over else None, own, signed=signed, unit=SHARE) for x, own in pairs])
        labels.append("Saliency,\nsmall CNN" if method == "saliency" and "tree" in maps else label)
    return grid(tiles, rows=labels, columns=_classes(maps), share="row", greys=(0, 1))


def integration_steps(maps: Arrays) -> Figure:
    """A row an image, whose maps share one clipped scale."""
    tiles = []
    images, by_image = named_or_blank(maps["images"]), maps["paths"].astype(float).swapaxes(0, 1)
    for image, paths, deltas in zip(images, by_image, maps["deltas"].T, strict=True):
        titles = [f"Δ = {delta:.2g}".replace("-", "−") for delta in deltas]
        cases = zip(_clipped(paths), titles, strict=True)
        tiles.append([Tile(image), *(Tile(values=own, title=title, unit="Logit, clipped") for own, title in cases)])
    steps = [f"{count} steps" for count in maps["steps"]]
    return grid(tiles, rows=_classes(maps), columns=["Slice", *steps], share="row", greys=(0, 1))


def _mosaic(channels: np.ndarray, columns: int) -> np.ndarray:
    """The channels side by side, with NaN between them."""
    side = channels.shape[-1] + 1
    sheet = np.full((-(-len(channels) // columns) * side - 1, columns * side - 1), np.nan)
    for at, channel in enumerate(channels):
        top, left = (side * place for place in divmod(at, columns))
        sheet[top : top + side - 1, left : left + side - 1] = _relative(channel)
    return sheet


def activations(layers: Arrays) -> Figure:
    plan = [["first", "first", "first"], ["second", "second", "second"], ["image", "dense", "output"]]
    sheets = {name: _mosaic(layers[name], 8) for name in ("first", "second")}
    heights = [WIDTH * sheet.shape[0] / sheet.shape[1] for sheet in sheets.values()] + [1.3]
    figure = Figure(figsize=(WIDTH, sum(heights) + 1.1))
    cells = figure.subplot_mosaic(plan, height_ratios=heights, width_ratios=[1, 3, 1.8])  # type: ignore[arg-type]
    for name, sheet in sheets.items():
        cells[name].imshow(sheet, interpolation="nearest")
        cells[name].set(title=f"{name.capitalize()} convolution, {len(layers[name])} channels")
        cells[name].set_axis_off()
    cells["image"].imshow(
        named_or_blank(layers["image"]).reshape(layers["first"].shape[1:]), cmap="gray", interpolation="nearest"
    )
    cells["image"].set(title="Input", xticks=[], yticks=[])
    cells["dense"].bar(range(len(layers["dense"])), layers["dense"])
    cells["dense"].set(title="First dense layer", xlabel="Unit", ylabel="Activation")
    cells["output"].bar(np.arange(len(layers["output"])).astype(str), layers["output"])
    cells["output"].set(title="Second dense layer", xlabel="Class", ylabel="Probability")
    return noting_absent(figure)


def ideal_images(ideals: Arrays, *, network: str, start: int = 0) -> Figure:
    tiles = [Tile(image, title=str(digit)) for digit, image in enumerate(ideals[network][start])]
    return grid([tiles[:5], tiles[5:]], greys=(0, 1))


def counterfactuals(found: Arrays, *, searches: Sequence[str]) -> Figure:
    """A column a query. Each search has a row of results, and a row of their differences from the originals."""
    images = named_or_blank(found["images"])
    rows = [("Original", [Tile(image) for image in images])]
    for search in searches:
        kept = found[search if search in found else f"{search}.change"]
        results, changes = (kept, kept - images) if search in found else (images + kept, kept)
        failed, unknown = np.isnan(kept[:, 0]), np.isnan(changes[:, 0])
        pairs = zip(results, failed, strict=True)
        rows.append((SEARCHES[search], [Tile() if lost else Tile(result) for result, lost in pairs]))
        if search != "decoded" and not unknown.all():
            pairs = zip(changes, unknown, strict=True)
            rows.append(("Change", [Tile() if lost else Tile(values=own, unit="Grey level") for own, lost in pairs]))
    labels, tiles = zip(*rows, strict=True)
    arrow = " → " if found["targets"][0].isdigit() else " →\n"
    aims = [named(old) + arrow + new for old, new in zip(found["actual"], found["targets"], strict=True)]
    figure = grid(tiles, rows=labels, columns=aims, share="row", greys=(0, 1))
    for axes, label in zip(figure.axes, np.repeat(labels, len(images)), strict=False):
        if not axes.images and label != "Change":
            axes.set_box_aspect(1)
            axes.text(0.5, 0.5, "Failed at\nits bound", ha="center", va="center", color=GREY)
        elif not axes.images:
            axes.set(frame_on=False, box_aspect=1)
    return figure


def _number_classes(axes: Axes, points: np.ndarray, classes: np.ndarray) -> None:
    """A numeral at each class's median. Two that would touch move apart."""
    names, sides = np.unique(classes), np.ptp(points, axis=0)
    places = np.array([np.median(points[classes == name], axis=0) for name in names]) / sides
    for one, other in combinations(places, 2):
        if 0 < (distance := np.linalg.norm(one - other)) < APART:
            push = (one - other) * (APART / distance - 1) / 2
            one += push
            other -= push
    disc = {"boxstyle": "circle,pad=0.22", "facecolor": "white", "edgecolor": "none"}
    for name, (across, up) in zip(names, places * sides, strict=True):
        axes.text(across, up, name, ha="center", va="center", color=INK, weight="bold", bbox=disc)


def _draw_view(axes: Axes, points: np.ndarray, classes: np.ndarray) -> None:
    names, components, rng = np.unique(classes), points.shape[1], np.random.default_rng(0)
    style = {"markersize": 3 if len(points) < 1500 else 1.8, "alpha": 0.75, "mew": 0, "rasterized": True}
    for turn, (at, name) in product(range(TURNS), enumerate(names)):
        own, label = points[classes == name][turn::TURNS], None if turn else named(name)
        band = [at + rng.uniform(-0.35, 0.35, len(own))] if components == 1 else []
        axes.plot(*own.T, *band, "o^sD"[at % 4], color=CLASS_COLOURS[at], label=label, **style)  # type: ignore[arg-type]
    if components == 2 and names[0].isdigit():
        _number_classes(axes, points, classes)
    if components == 1:
        axes.set(xlabel="First component", ylabel="Class")
        axes.set_yticks(range(len(names)), names)
    elif components == 2:
        axes.set(xticks=[], yticks=[], xlabel="First component", ylabel="Second component")
    else:
        axes.set(xticklabels=[], yticklabels=[], zticklabels=[], xlabel="First", ylabel="Second", zlabel="Third")
        for axis in (axes.xaxis, axes.yaxis, axes.zaxis):  # type: ignore[attr-defined]
            axis.labelpad = -10


def projections(views: Arrays, *, names: Sequence[str]) -> Figure:
    """Views named as `pixels.pca.2`, two to a row."""
    columns = min(2, len(names))
    rows = -(-len(names) // columns)
    figure = Figure(figsize=(WIDTH, 0.3 + 3.7 * rows))
    for at, name in enumerate(names, 1):
        points, method = views[name].astype(float), "PCA" if ".pca." in name else "t-SNE"
        axes = figure.add_subplot(rows, columns, at, projection="3d" if points.shape[1] == 3 else None)
        _draw_view(axes, points, views["classes"])
        axes.set_title(f"{method} in {points.shape[1]}D")
    if columns > 1:
        figure.legend(
            *axes.get_legend_handles_labels(),
            loc="outside upper center",
            ncols=10,
            markerscale=2,
            columnspacing=1,
            handletextpad=0.1,
        )
    return figure
