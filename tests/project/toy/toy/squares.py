import os
import signal

from claimbook.pipeline.stage import main

from .arithmetic import raised


def square(number):
    print(f"computing {number}", flush=True)
    if os.environ.get("TOY_KILLED_AT") == str(number):
        os.killpg(0, signal.SIGKILL)  # DVC too: the tests give each command a process group of its own
    return {"square": raised(number)}


def run(stage):
    numbers = stage.read("numbers.json")[: stage.params["count"]]
    found = stage.map(square, {str(number): {"number": number} for number in numbers}, alone=True)
    return {"squares.json": [job["square"] for job in found.values()]}


if __name__ == "__main__":
    main(run)
