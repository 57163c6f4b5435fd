from claimbook.pipeline.graph import Node
from claimbook.pipeline.times import note_seconds
from claimbook.record.estimate import estimate


def test_the_estimate_keeps_timed_projected_and_unknown_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    meta = {"core_minutes": {"full": 90}}
    nodes = [Node(name, "", ".", [], [name], {}, {}, meta) for name in ("a@full", "b@full", "c@full", "d@sample")]
    note_seconds("a@full", 600)
    assert estimate(nodes, {}) == [
        "  a@full: about 10 min",
        "  b@full: 90 min of one core, projected",
        "  c@full: 90 min of one core, projected",
        "  d@sample: not timed yet",
        "In all: about 10 min as last timed; a projected 3.0 h of one core, which more cores share; "
        "an unknown time for 1 of the stages.",
    ]
