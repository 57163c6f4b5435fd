"""A signal to one process leaves its children computing, unseen, for hours. So each watches its own parent."""

import os
import signal
import threading
import time
from contextlib import suppress

import psutil

LOOK_EVERY = 0.5  # seconds


def end_with(parent: int) -> None:
    """End this process, and those that it started, once `parent` is no longer its parent."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(LOOK_EVERY)
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.terminate()
        os._exit(128 + signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
