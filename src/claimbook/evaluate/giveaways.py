"""How well one thing alone, such as a column, an id or an image's size, predicts the class of held-out rows."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from claimbook.data.own.split import Split

MOST_ROWS = 10_000  # shared among the classes; more would not change what a tree of a few leaves learns
ERRORS = 3  # standard errors above chance, so that clean data is rarely flagged
GIVES_AWAY = 0.95
PREDICTS = 0.1


@dataclass(frozen=True)
class Alone:
    name: str
    accuracy: float  # balanced: the mean of the classes' recalls
    chance: float
    error: float  # the standard error of `accuracy` if the thing were unrelated to the class

    @property
    def skill(self) -> float:
        """0 at chance, and 1 if every held-out row is right."""
        return (self.accuracy - self.chance) / (1 - self.chance)

    @property
    def predicts(self) -> bool:
        return self.skill >= PREDICTS and self.accuracy > self.chance + ERRORS * self.error

    @property
    def gives_away(self) -> bool:
        return self.predicts and self.skill >= GIVES_AWAY


class Judge:
    """Scores things on one split. Each group counts once a class, since copies are no further evidence."""

    def __init__(self, y: np.ndarray, groups: np.ndarray, split: Split) -> None:
        self.y, self.classes = y, int(y.max()) + 1
        rows = pd.DataFrame({"y": y, "group": groups})
        train, test = (rows.iloc[side].drop_duplicates() for side in split)
        self.train = train.groupby("y").head(MOST_ROWS // self.classes).index.to_numpy()
        self.test = test.index.to_numpy()

    def __call__(self, name: str, values: pd.Series | pd.DataFrame) -> Alone:
        """Categories predict by a table of their classes, and what has an order by a small tree. Gaps count too."""
        truth, learnt = self.y[self.test], self.y[self.train]
        if isinstance(values, pd.Series) and isinstance(values.dtype, pd.CategoricalDtype):
            codes = pd.factorize(values.iloc[np.r_[self.train, self.test]], use_na_sentinel=False)[0]
            votes = np.zeros((codes.max() + 1, self.classes))
            np.add.at(votes, (codes[: len(learnt)], learnt), 1 / np.bincount(learnt)[learnt])
            guess = votes.argmax(axis=1)[codes[len(learnt) :]]
        else:
            x = pd.DataFrame(values).iloc[np.r_[self.train, self.test]].apply(_numbers).to_numpy(float)
            tree = DecisionTreeClassifier(max_leaf_nodes=8 * self.classes, class_weight="balanced", random_state=0)
            guess = tree.fit(x[: len(learnt)], learnt).predict(x[len(learnt) :])
        sizes, hits, guessed = (np.bincount(c, minlength=self.classes) for c in (truth, truth[guess == truth], guess))
        shares = guessed / len(guess)
        error = np.sqrt((shares * (1 - shares) / sizes).sum()) / self.classes
        return Alone(name, float((hits / sizes).mean()), 1 / self.classes, float(error))


def _numbers(values: pd.Series) -> pd.Series:
    """Text by rank. Values are centred, since a tree's single precision would merge large ones that lie close."""
    if values.dtype.kind == "M":
        values = (values - values.min()).dt.total_seconds()
    if values.dtype.kind not in "iuf":
        return values.rank(method="dense")
    return (values - values.median()) / (values.std() or 1) if values.count() > 1 else values.notna().astype(float)
