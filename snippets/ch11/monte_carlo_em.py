"""EM for one mixing coefficient, with the E step done exactly and by sampling."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.arrays import Array
from prml.sampling import monte_carlo_em

rng = np.random.default_rng(12)
x = rng.normal(2 * (rng.random(100) < 0.3), 1)
ratio = np.exp(2 * x - 2)  # N(x | 2, 1) / N(x | 0, 1)


def responsibilities(theta: Array) -> Array:
    odds = theta[:, None] * ratio
    return np.asarray(odds / (odds + 1 - theta[:, None]))


def draw_Z(theta: Array, rng: np.random.Generator) -> Array:
    return np.asarray(rng.random((len(theta), len(x))) < responsibilities(theta), dtype=float)


exact = [0.9]
for _ in range(40):
    exact.append(float(responsibilities(np.array(exact[-1:])).mean()))

fig, ax = figure()
for L, style, colour in [(1, "o-", RED), (100, "-", BLUE)]:
    path = monte_carlo_em(draw_Z, np.mean, 0.9, [L] * 40, rng)
    ax.plot(path, style, color=colour, ms=3, lw=1 if L == 1 else 2.2, label=f"$L={L}$")
ax.plot(exact, "--", color=INK, lw=1.2, label="exact EM")
ax.set(xlabel="iteration", ylabel=r"$\theta$", ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
