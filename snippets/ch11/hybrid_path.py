"""Twenty iterations of hybrid Monte Carlo on a ridge ten times as long as it is wide."""

import numpy as np

from labkit import BLUE, GREY, INK, ORANGE, figure, slider
from prml.gaussian import ellipse
from prml.hybrid_monte_carlo import hamiltonian, leapfrog_path

sigma = np.array([1.0, 0.1])


def draw(L: int) -> None:
    rng = np.random.default_rng(16)
    fig, ax = figure(height=2.8)
    ax.plot(*ellipse([0, 0], np.diag(sigma**2), 2).T, color=GREY, lw=1)
    states, accepted = [np.array([-1.5, 0.05])], 0
    for i in range(20):  # `hybrid_step`, opened up to keep the path
        epsilon = 0.08 * rng.uniform(0.8, 1.2) * rng.choice([-1, 1])
        z, r = leapfrog_path(lambda z: z / sigma**2, states[-1], rng.normal(size=2), epsilon, L)
        H = hamiltonian(lambda z: np.sum((z / sigma) ** 2, axis=-1) / 2, z, r)
        accept = rng.random() < np.exp(H[0] - H[-1])  # (11.67)
        states.append(z[-1] if accept else z[0])
        accepted += accept
        if i == 0:
            ax.plot(*z.T, ".-", color=ORANGE, lw=1, ms=4, label="first path")
    ax.plot(*np.array(states[1:]).T, "o", color=BLUE, ms=4.5, label="samples")
    ax.plot(*states[0], "s", color=INK, label="start")
    ax.text(-2.9, 0.29, f"{accepted} / 20", color=BLUE)
    ax.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-3, 3), ylim=(-0.36, 0.36))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 5, 10, 20, 40, 80], "$L$", start=20)
