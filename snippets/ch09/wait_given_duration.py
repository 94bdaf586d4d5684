"""The wait after an eruption of known duration, from a mixture fitted to both variables."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian import conditional, normal
from prml.gaussian_mixture import em, from_kmeans

X = old_faithful()
pi, mu, Sigma = em(X, from_kmeans(X, 2, np.random.default_rng(0))).theta
wait = np.linspace(35, 105, 200)


def draw(duration: float) -> None:
    weights = pi * normal(duration, mu[:, 0], Sigma[:, 0, 0])
    weights /= weights.sum()
    parts = [conditional(m, S, [0], [duration]) for m, S in zip(mu, Sigma, strict=True)]
    p = weights @ [normal(wait, part.mu[0], part.Sigma[0, 0]) for part in parts]
    _, (left, right) = figure(1, 2, sharey=True, width_ratios=[3, 2])
    left.plot(*X.T, ".", color=BLUE, markersize=3)
    left.axvline(duration, color=GREY)
    left.set(xlabel="duration (min)", ylabel="wait (min)")
    right.plot(p, wait, color=RED)
    right.set(xlabel="density", xlim=(0, 0.08))


slider(draw, [2.0, 2.5, 2.8, 2.9, 3.0, 3.2, 4.0, 5.0], "duration (min)", start=2.9)
