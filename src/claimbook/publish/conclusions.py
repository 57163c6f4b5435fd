"""A conclusion on a page: the published run's in every build, or else one line that says why there is none."""

from claimbook.publish.markdown import division, escaped, span
from claimbook.publish.shown import Shown
from claimbook.review.conclusions import Conclusion, Outdated, Unrecorded


def conclusion_block(conclusion: Conclusion, shown: Shown) -> str:
    try:
        prose = shown.published.fill(conclusion, escaped)
    except Unrecorded as reason:
        return span(escaped(f"No conclusions are drawn here, as {reason}."), "qualifier")
    except Outdated as reason:
        return span(escaped(f"The conclusions written here are withheld: {reason}."), "qualifier")
    if shown.is_record:
        return division(".conclusions", prose)
    whose = span("These conclusions are the published run’s, and not this build’s.", "qualifier")
    return division(".conclusions", whose, prose)
