"""Four estimates of ln Z for rows of spins, each made from about 2,000 states."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, PURPLE, RED, figure
from prml import spin_row
from prml.arrays import Array
from prml.partition_function import chaining, log_partition_from_chain, log_partition_ratio

J, sizes = 2.0, [10, 25, 50, 75, 100]
rng = np.random.default_rng(8)


def E(z: Array) -> Array:
    return spin_row.energy(z, J)


def G(z: Array) -> Array:
    return np.zeros(len(z))


def sweep(alpha: float, z: Array, rng: np.random.Generator) -> Array:
    return spin_row.gibbs_sweep(z, alpha * J, rng)


def errors(D: int) -> Array:
    uniform, target = spin_row.sample(D, 0, 2000, rng), spin_row.sample(D, J, 2000, rng)
    log_Z_G = D * np.log(2)
    estimates = [
        log_Z_G + log_partition_ratio(E, G, uniform),
        log_Z_G - log_partition_ratio(G, E, target),
        log_partition_from_chain(
            E,
            target[:200],
            lambda z, rng: sweep(1, z, rng),
            lambda old, new: spin_row.log_sweep(old, new, J),
            1800,
            rng,
        ),
        log_Z_G + chaining(G, E, uniform[:50], np.linspace(0, 1, 41), sweep, rng).annealed[-1],
    ]
    return np.asarray(np.array(estimates) - spin_row.log_partition(D, J))


runs = np.array([[errors(D) for _ in range(7)] for D in sizes])
styles = [
    ("s--", RED, "uniform samples"),
    ("^:", PURPLE, "target samples"),
    ("D-.", GREEN, "mixture of sweeps"),
    ("o-", BLUE, "annealed"),
]
fig, ax = figure(height=3.5)
ax.axhline(0, color=GREY, lw=1)
for i, (marks, colour, name) in enumerate(styles):
    ax.plot(sizes, np.median(runs[..., i], axis=1), marks, color=colour, ms=4, label=name)
    ax.fill_between(sizes, runs[..., i].min(1), runs[..., i].max(1), color=colour, alpha=0.15, lw=0)
ax.set(xlabel="$D$", ylabel=r"$\ln\hat Z-\ln Z$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
