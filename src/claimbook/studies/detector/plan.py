"""What was fixed before the detector was designed: the test photographs, and what training never sees."""

import hashlib

HARMLESS = ("jpeg", "noise", "resized", "cropped")
INNOCENT = ("clean", *HARMLESS)
TRAINED_ON = ("pgd", "fgsm", "stopped")
HELD_OUT = ("deepfool", "large")  # another attack, and FGSM with another epsilon
HELD_OUT_EPSILON = 8
ATTACKS = (*TRAINED_ON, *HELD_OUT)
FALSE_ALARMS = 0.05


def is_test(file: str) -> bool:
    """About half of any photographs. The name alone decides, so adding photographs moves none across."""
    return hashlib.sha256(file.encode()).digest()[0] < 128
