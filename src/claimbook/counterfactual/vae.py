"""Counterfactuals in a VAE's latent space (section 4.4 of Chaliuk's thesis, 2025)."""

from numpy.typing import ArrayLike

from claimbook.counterfactual.descent import descend
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor
from claimbook.models.table_vae import fit_table_vae
from claimbook.models.vae import Vae, fit_vae


def vae_search(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    vae: Vae | None = None,
    proximity: float = 0.1,
    steps: int = 200,
    rate: float = 0.05,
    confidence: float = 0,
    seed: int,
) -> Counterfactuals:
    """Move each query's code until its decoding has the target class, at a cost of `proximity` × the squared distance.

    The model needs gradients. With no `vae`, one is fitted to `train` under `seed`; the search itself is not random.
    """
    queries = Queries(model, x, train, target)
    model.gradient(queries.x[:1], 0)  # A model without them is refused before any training.
    if not proximity >= 0:
        raise ClaimbookError(f"The proximity must be zero or more, not {proximity}.")
    vae = vae or (fit_table_vae if train.shape is None else fit_vae)(train, seed=seed)
    if vae.features != model.features:
        raise ClaimbookError(f"The VAE's features are not those of {model.name}, in the same order.")
    codes = next(vae.decoder.parameters()).new_tensor(vae.encode(queries.x))
    return descend(
        queries,
        codes,
        vae.decoder,
        lambda shift: proximity * shift.square().sum(dim=1),
        domain=Domain.of(train) if train.shape is None else None,
        steps=steps,
        rate=rate,
        confidence=confidence,
    )
