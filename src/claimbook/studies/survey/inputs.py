"""The study's parameters and data, checked before any long work."""

from functools import partial

from claimbook.data import brain, mnist
from claimbook.pipeline.settings import Section
from claimbook.studies.pinned_sets import fetch_sets, identities
from claimbook.studies.survey.params.image_data import Digits, Slices
from claimbook.studies.survey.params.image_models import DigitRegressions, DigitRules, Gan, Regressions, Rules
from claimbook.studies.survey.params.image_pixels import Comparison, DigitPixels, SlicePixels, Timing
from claimbook.studies.survey.params.networks import DigitConcepts, DigitNetworks, Networks, SliceConcepts
from claimbook.studies.survey.params.quality import Quality
from claimbook.studies.survey.params.xor import Xor

IMAGE_SETS = {"mnist": mnist, "brain": brain}


class Mnist(Section):
    data: Digits
    regressions: DigitRegressions
    rules: DigitRules
    gan: Gan
    pixels: DigitPixels
    comparison: Comparison
    timing: Timing
    networks: DigitNetworks
    concepts: DigitConcepts


class Brain(Section):
    data: Slices
    regressions: Regressions
    rules: Rules
    gan: Gan
    pixels: SlicePixels
    comparison: Comparison
    timing: Timing
    networks: Networks
    concepts: SliceConcepts


class Params(Section):
    xor: Xor
    mnist: Mnist
    brain: Brain
    quality: Quality


fetch = partial(fetch_sets, "survey", Params, IMAGE_SETS)
inputs = partial(identities, "survey", Params, IMAGE_SETS)
