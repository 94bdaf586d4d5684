"""Which order each rule picks, over 300 data sets of 25 points."""

import numpy as np

from labkit import table
from labkit.data import noisy_sine
from prml.arrays import Array
from prml.basis import polynomial
from prml.model_selection import Indices, aic, cross_validate, make_folds
from prml.regression import least_squares

rng = np.random.default_rng(21)
N, orders, grid = 25, range(10), np.linspace(0, 1, 400)
Phi, Phi_grid = polynomial(np.linspace(0, 1, N), 9), polynomial(grid, 9)


def choices(t: Array) -> list[tuple[int, float]]:
    """For each rule, the order that it picks and that order's test error after refitting."""

    def predict(train: Indices, rows: Array) -> Array:
        fits = [least_squares(Phi[train, : M + 1], t[train]) for M in orders]
        return np.column_stack([rows[:, : len(w)] @ w for w in fits])

    def loss(train: Indices, held_out: Indices) -> Array:
        return (predict(train, Phi[held_out]) - t[held_out, None]) ** 2

    everything, folds = np.arange(N), make_folds(N, 5, rng)
    validated, training = cross_validate(loss, folds), loss(everything, everything).mean(axis=0)
    # At its maximum over w and beta, the log likelihood depends only on the training error.
    log_likelihood = -N / 2 * (np.log(2 * np.pi * training) + 1)
    picks = [
        training.argmin(),
        validated[folds[0]].mean(axis=0).argmin(),
        validated.mean(axis=0).argmin(),
        np.argmax([aic(log_likelihood[M], M + 2) for M in orders]),  # M + 1 weights, and beta
    ]
    miss = predict(everything, Phi_grid) - np.sin(2 * np.pi * grid)[:, None]
    test = (miss**2).mean(axis=0) + 0.3**2
    return [(int(M), float(test[M])) for M in picks]


results = np.array([choices(noisy_sine(N, rng)[1]) for _ in range(300)])
rules = ["training error", "one split", "five folds", "AIC"]
rows = []
for rule, (M, test) in zip(rules, results.transpose(1, 2, 0), strict=True):
    shares = [f"{np.mean(band):.0%}" for band in (M <= 2, (M >= 3) & (M <= 5), M >= 6)]
    rows.append([rule, *shares, float(np.sqrt(test.mean()))])
table(["$M$", "0–2", "3–5", "6–9", r"$E_\mathrm{RMS}$"], rows, style=".3f")
