"""Exercise 11.15: Hamilton's equations are Newton's."""

import numpy as np
from scipy.integrate import solve_ivp

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(15)
D = 3
A = random_covariance(D, rng)
z, r = rng.normal(size=(2, D))


def E(z: Array) -> float:
    return float(z @ A @ z / 2 + np.sin(z[0] * z[1]) + z[2] ** 4)


def H(x: Array) -> float:
    return E(x[:D]) + float(x[D:] @ x[D:]) / 2  # (11.56), (11.57)


def claimed_rates(z: Array, r: Array) -> tuple[Array, Array]:
    return r, -gradient(E, z)  # (11.53), (11.55)


def hamilton(tau: float, x: Array) -> Array:
    slopes = gradient(H, x)
    return np.concatenate([slopes[D:], -slopes[:D]])  # (11.58), (11.59)


start = np.concatenate([z, r])
dz, dr = claimed_rates(z, r)
agree(r"$\partial H/\partial r_i$", dz, hamilton(0, start)[:D], "finite differences")
agree(r"$-\partial H/\partial z_i$", dr, hamilton(0, start)[D:], "finite differences")

end = solve_ivp(hamilton, (0, 0.8), start, "DOP853", rtol=1e-9, atol=1e-9).y[:, -1]
newton = solve_ivp(
    lambda tau, x: np.concatenate(claimed_rates(x[:D], x[D:])),
    (0, 0.8),
    start,
    rtol=1e-9,
    atol=1e-9,
).y[:, -1]
agree("the state at a later time", newton, end, "integrating Hamilton's equations")
disagree("a slip: no minus sign", gradient(H, start)[:D], dr, "finite differences")
