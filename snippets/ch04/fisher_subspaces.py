"""The criterion (4.51) on the iris data, for four choices of W."""

import numpy as np

from labkit import table
from labkit.data import iris
from prml.discriminants import fisher_projection, scatter_matrices

X, species = iris()
S_W, S_B = scatter_matrices(X, species)
best, _ = fisher_projection(X, species, 2)

choices = {
    "all the inputs": np.eye(4),
    r"eigenvectors of $\mathbf{S}_\mathrm{W}^{-1}\mathbf{S}_\mathrm{B}$": best,
    "the first of those": best[:, :1],
    r"eigenvectors of $\mathbf{S}_\mathrm{B}$": np.linalg.eigh(S_B)[1][:, -2:],
}
table(
    [r"columns of $\mathbf{W}$", "$D'$", "$J$"],
    [
        [name, W.shape[1], np.trace(np.linalg.solve(W.T @ S_W @ W, W.T @ S_B @ W))]
        for name, W in choices.items()
    ],
    style=".2f",
)
