"""Exercise 1.32: differential entropy under an invertible linear map."""

import numpy as np
from scipy.special import entr

from labkit import agree, disagree
from prml.arrays import Array

A = np.array([[0.6, 1.7], [1.3, -0.4]])  # its determinant is negative
grid, step = np.linspace(-16, 16, 401, retstep=True)
points = np.stack(np.meshgrid(grid, grid), axis=-1)


def shape(x: Array) -> Array:
    """A curved, non-Gaussian density of x, up to a constant."""
    x1, x2 = x[..., 0], x[..., 1]
    return np.asarray(np.exp(-((x1 - 0.3) ** 4) / 3 - (x2 - 0.5 * x1**2) ** 2))


def entropy_of(values: Array) -> float:
    # Normalising on the grid means that this route never uses a determinant.
    p = values / (values.sum() * step**2)
    return float(entr(p).sum() * step**2)  # (1.104)


def claimed_entropy(H_x: float, A: Array) -> float:
    return float(H_x + np.log(abs(np.linalg.det(A))))


H_x = entropy_of(shape(points))
H_y = entropy_of(shape(points @ np.linalg.inv(A).T))
agree(r"$\mathrm{H}[\mathbf{y}]$", claimed_entropy(H_x, A), H_y, "quadrature")

# As printed the logarithm is undefined here, so compare the exponentials of the two sides.
disagree("as printed: no absolute value", np.linalg.det(A), np.exp(H_y - H_x), "quadrature")
