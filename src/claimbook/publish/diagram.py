"""Where the boxes and arrows of a pipeline go: each stage stands to the right of those that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import networkx as nx

from claimbook.publish.places import stage_page
from claimbook.publish.stages import Stage

ROW, GAP, LETTER, PADDING = 32, 44, 7.3, 16  # pixels


@dataclass(frozen=True)
class Box:
    label: str
    page: Path
    x: int
    y: int  # of its middle
    width: int
    trunk: bool  # its arrows branch off one line, as no other box of its column has any


@dataclass(frozen=True)
class Diagram:
    boxes: list[Box]
    edges: list[tuple[Box, Box]]
    width: int
    height: int
    gap: int = GAP


def lay_out(stages: Sequence[Stage], key: str, setting: str) -> Diagram:
    """Labels leave out the paper's `key` and the `setting`. An arrow that a longer way implies is left out too."""
    whole = nx.DiGraph()
    whole.add_nodes_from(stage.name for stage in stages)
    whole.add_edges_from((parent, stage.name) for stage in stages for parent in stage.parents)
    graph = nx.transitive_reduction(whole)
    order = {name: place for place, name in enumerate(whole)}
    columns = list(nx.topological_generations(graph))
    column = {name: place for place, names in enumerate(columns) for name in names}

    def label(name: str) -> str:
        definition, _, variant = name.partition("@")
        variant = variant.removeprefix(setting).strip("-")
        return definition.removeprefix(f"{key}-") + (f" · {variant}" if variant else "")

    # Each stage hangs under its nearest parent, as in a tree, and shares a row with its own first child.
    under: dict[str | None, list[str]] = {}
    for name in whole:
        nearest = max(graph.predecessors(name), key=lambda parent: (column[parent], order[parent]), default=None)
        under.setdefault(nearest, []).append(name)
    row: dict[str, int] = {}

    def place(name: str, first: int) -> int:
        row[name] = free = first
        for child in under.get(name, ()):
            free = place(child, free)
        return max(free, first + 1)

    rows = 0
    for root in under[None]:
        rows = place(root, rows)
    widths = [round(max(len(label(name)) for name in names) * LETTER) + PADDING for names in columns]
    lefts = [1 + sum(widths[:index]) + GAP * index for index in range(len(columns))]
    sources = [[name for name in names if graph.out_degree(name)] for names in columns]
    boxes = {
        name: Box(
            label(name),
            stage_page(name),
            lefts[column[name]],
            ROW * row[name] + ROW // 2,
            widths[column[name]],
            sources[column[name]] == [name],
        )
        for name in whole
    }
    edges = [(boxes[start], boxes[end]) for start, end in whole.edges if graph.has_edge(start, end)]
    return Diagram(list(boxes.values()), edges, lefts[-1] + widths[-1] + 1, ROW * rows)
