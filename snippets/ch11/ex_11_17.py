"""Exercise 11.17: detailed balance for hybrid Monte Carlo."""

import numpy as np

from labkit import agree, agree_sampled, disagree, gradient, integral
from prml.arrays import Array
from prml.hybrid_monte_carlo import hybrid_step, leapfrog

rng = np.random.default_rng(17)
epsilon, L, delta_V = 0.9, 3, 0.013


def E(z: Array) -> Array:
    return np.asarray(np.sum(np.exp(z) - 2.5 * z, axis=-1))  # e^z has a gamma distribution


def grad_E(z: Array) -> Array:
    return np.asarray(np.exp(z) - 2.5)


def H(x: Array) -> float:
    return float(E(x[:1]) + x[1] ** 2 / 2)


def steps(x: Array, sign: int) -> Array:
    return np.concatenate(leapfrog(grad_E, x[:1], x[1:], sign * epsilon, L))


Z_H = integral(lambda z: np.exp(-E(np.array([z]))), -20, 5) * integral(lambda r: np.exp(-r * r / 2))


def claimed_flow(H_R: float, H_image: float) -> float:
    return float(delta_V / (2 * Z_H) * np.exp(-max(H_R, H_image)))


def flow(x: Array, sign: int, volume: float, exponent: int = 1) -> float:
    """Start in a small region about x, toss the right sign, and pass the test (11.67)."""
    accept = min(1, np.exp(exponent * (H(x) - H(steps(x, sign)))))
    return float(np.exp(-H(x)) / Z_H * volume * 0.5 * accept)


starts = np.array([[0.2, 0.7], [1.4, -0.3], [-0.3, -0.5], [0.9, 1.1]])
ends = np.array([steps(x, 1) for x in starts])
# The volume of each image is measured, not assumed.
volumes = [delta_V * np.linalg.det(gradient(lambda x: steps(x, 1), x, 1e-4)) for x in starts]
claimed = [claimed_flow(H(x), H(y)) for x, y in zip(starts, ends, strict=True)]
assert {H(y) > H(x) for x, y in zip(starts, ends, strict=True)} == {True, False}

forth = [flow(x, 1, delta_V) for x in starts]
back = [flow(y, -1, volume) for y, volume in zip(ends, volumes, strict=True)]
agree(r"$\mathcal R\to\mathcal R'$", claimed, forth, "direct evaluation")
agree(r"$\mathcal R'\to\mathcal R$", claimed, back, "finite differences")

z = np.log(rng.gamma(2.5, size=(400_000, 1)))
new = hybrid_step(E, grad_E, z, epsilon, L, rng, jitter=0).z
up, down = (z < 0.4) & (new > 1.0), (new < 0.4) & (z > 1.0)
agree_sampled("share of crossings that go up", 0.5, up[up | down])

wrong = [flow(x, 1, delta_V, -1) for x in starts], [flow(y, -1, delta_V, -1) for y in ends]
disagree("with the exponents reversed", *wrong, "direct evaluation")
