"""The machine that a piece was computed on."""

import os
import platform
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from joblib import cpu_count

from claimbook.pipeline.workers import SCHEDULER

CPU_INFO = Path("/proc/cpuinfo")


@cache
def hardware() -> dict[str, Any]:
    """It names no host, user or address."""
    models = re.findall(r"model name\s*: (.+)", CPU_INFO.read_text(encoding="utf-8")) if CPU_INFO.exists() else []
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader"]
    asked = subprocess.run(query, capture_output=True, text=True) if shutil.which(query[0]) else None
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "processor": models[0] if models else platform.processor(),
        "cores": cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30),
        "gpus": asked.stdout.splitlines() if asked and not asked.returncode else [],
        "cluster": bool(os.environ.get(SCHEDULER)),
    }
