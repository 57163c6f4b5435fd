"""What a stage runs in: `python -m STAGE_MODULE BRIEF`.

A stage is a function from a `Stage` to its result files by name. It sees only the parameters and inputs that
`dvc.yaml` lists for it, and its folder appears whole or not at all.
"""

import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

import psutil
from tqdm import tqdm

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.files import DRAFT, atomic
from claimbook.pipeline import workers
from claimbook.pipeline.checkpoints import Checkpoint
from claimbook.pipeline.locate import source_checksum
from claimbook.pipeline.orphans import end_with
from claimbook.pipeline.results import checksums, read_result, write_result
from claimbook.pipeline.settings import Settings, read_settings
from claimbook.pipeline.times import note_seconds

ACCELERATOR = "CLAIMBOOK_ACCELERATOR"

Results = dict[str, Any]


@dataclass(frozen=True)
class Stage:
    params: dict[str, Any]
    inputs: list[str]
    out: str
    sources: dict[str, str]
    packages: dict[str, str]
    study: str | None = None  # the module whose `fetch` gets its data
    _spared: list[float] = field(default_factory=list, repr=False)  # the seconds that checkpoints saved

    def read(self, name: str) -> Any:
        """A listed input, named by the end of its path, or a file in a listed folder: `lime/maps.npz`."""
        for listed in map(Path, self.inputs):
            if listed.match(name):
                return read_result(listed)
            if "/" in name and listed.match(name.rpartition("/")[0]):
                return read_result(listed / Path(name).name)
        raise ClaimbookError(f"the stage behind {self.out} reads {name}, which its deps in dvc.yaml do not list.")

    def map(
        self,
        work: Callable[..., Results],
        jobs: Mapping[str, Mapping[str, Any]],
        *,
        gigabytes: float = 1.5,
        alone: bool = False,
    ) -> dict[str, Results]:
        """Call `work(**arguments)` for each named job, in parallel, showing the time left. Each gives arrays by name.

        A job's result is kept at once, under a key made of its arguments and the stage's code, and is not computed
        again. So `work` must take everything that it uses as arguments. A job holds up to `gigabytes` of memory.
        Jobs that go `alone` run one by one in this process, with all its threads: timings, or a single network.
        """
        if work.__closure__:
            raise TypeError(f"{work.__qualname__} uses variables that are not among its arguments")
        kept = {name: Checkpoint.of(self.sources, self.packages, work.__name__, given) for name, given in jobs.items()}
        done = [name for name in jobs if kept[name].whole]
        at_once = 1 if alone else min(len(jobs), workers.local_workers(gigabytes))
        self._spared.extend(read_result(kept[name].note)["seconds"] / at_once for name in done)

        calls = {name: partial(_timed, work, jobs[name]) for name in jobs if name not in done}
        if os.environ.get(workers.SCHEDULER) and not alone:
            settings = read_settings().model_copy(update={"accelerator": os.environ.get(ACCELERATOR, "auto")})
            away = partial(_on_another_machine, replace(self, _spared=[]), settings.model_dump_json())
            calls = {name: partial(away, call) for name, call in calls.items()}
        results = ((name, call()) for name, call in calls.items()) if alone else workers.finished(calls, gigabytes)
        for name, (result, seconds) in tqdm(results, Path(self.out).name, len(jobs), initial=len(done), mininterval=1):
            _refuse_other_sources(self)
            kept[name].keep(result, out=self.out, job=name, seconds=seconds)
        return {name: checkpoint.result() for name, checkpoint in kept.items()}


def _timed(work: Callable[..., Results], arguments: Mapping[str, Any]) -> tuple[Results, float]:
    start = time.perf_counter()
    return work(**arguments), time.perf_counter() - start


def _on_another_machine(stage: Stage, settings: str, call: Callable[[], Any]) -> Any:
    """A cluster's worker shares no folder with us, so it checks its own code and packages, and gets its own data."""
    try:
        _refuse_other_sources(stage)
        _refuse_other_packages(stage)
    except ClaimbookError as error:
        raise ClaimbookError(f"a Dask worker has other code or packages than this project: {error}") from error
    _provide(stage.study, settings)
    return call()


@cache
def _provide(study: str | None, settings: str) -> None:
    parsed = Settings.model_validate_json(settings)
    os.environ[ACCELERATOR] = parsed.accelerator
    if study:
        import_module(study).fetch(parsed)


def flattened(groups: Mapping[str, Mapping[str, Any]]) -> Results:
    """Values under names of the form `group.name`."""
    return {f"{group}.{name}": value for group, values in groups.items() for name, value in values.items()}


def main(run: Callable[[Stage], Results]) -> None:
    workers.spare_the_collector()
    if "DVC_STAGE" in os.environ:  # a stage started by hand may outlive its shell
        end_with(os.getppid())
    with plain_errors():
        if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
            raise ClaimbookError("a stage needs the brief that its study's first stage writes. Run `dvc repro`.")
        stage = Stage(**read_result(Path(sys.argv[1])))
        _refuse_other_sources(stage)
        _refuse_other_packages(stage)
        os.environ.setdefault(ACCELERATOR, read_settings().accelerator)
        inputs = checksums(*stage.inputs)
        try:
            results = run(stage)
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
        _refuse_other_sources(stage)  # data files and imports inside functions are read late
        # DVC records a stage's inputs as they are when it ends.
        if moved := inputs.items() ^ checksums(*stage.inputs).items():
            raise _changed(min(moved)[0], "while the stage ran")
    out = Path(stage.out)
    for leftover in out.parent.glob(f"{DRAFT}{out.name}.*"):  # from a run killed as it wrote
        shutil.rmtree(leftover)
    shutil.rmtree(out, ignore_errors=True)
    with atomic(out) as draft:
        draft.mkdir()
        for name, content in results.items():
            write_result(draft / name, content)
    note_seconds(stage.out, time.time() - psutil.Process().create_time() + sum(stage._spared))


def _changed(what: object, when: str = "after the study was prepared") -> ClaimbookError:
    return ClaimbookError(f"{what} changed {when}. Run `dvc repro` again.")


def _refuse_other_sources(stage: Stage) -> None:
    """Results of edited code must not be filed under the checksums of the code in the brief."""
    for name, checksum in stage.sources.items():
        if source_checksum(name) != checksum:
            raise _changed(name)


def _refuse_other_packages(stage: Stage) -> None:
    for name, version in stage.packages.items():
        if (found := next(iter(metadata.distributions(name=name)), None)) and found.version != version:
            raise _changed(f"the version of {name}")
