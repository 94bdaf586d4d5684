"""The two kinds of mistake, as areas under the joint densities, for a moving threshold."""

import numpy as np
from scipy.stats import norm

from labkit import BLUE, INK, RED, figure, slider
from prml.gaussian import normal

x = np.linspace(-3, 5, 401)
ill, healthy = 0.2 * normal(x, 2, 1), 0.8 * normal(x, 0, 1)


def draw(x_hat: float) -> None:
    missed, false_alarm = 0.2 * norm.cdf(x_hat, 2), 0.8 * norm.sf(x_hat)  # (1.78)
    fig, ax = figure()
    ax.plot(x, ill, color=RED, label=r"$p(x, \mathcal{C}_1)$")
    ax.plot(x, healthy, "--", color=BLUE, label=r"$p(x, \mathcal{C}_2)$")
    ax.fill_between(x, ill, where=x < x_hat + 0.01, color=RED, alpha=0.35, lw=0)
    ax.fill_between(x, healthy, where=x > x_hat - 0.01, color=BLUE, alpha=0.35, lw=0)
    ax.axvline(x_hat, color=INK, lw=1)
    ax.text(x_hat - 0.12, 0.36, r"$\mathcal{R}_2$", ha="right")
    ax.text(x_hat + 0.12, 0.36, r"$\mathcal{R}_1$")
    ax.set(xlabel="$x$", xlim=(-3, 5), ylim=(0, 0.4))
    ax.set_title(f"${missed:.3f} + {false_alarm:.3f} = {missed + false_alarm:.3f}$")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.1, 0.5, 1.0, 1.4, 1.7, 2.0, 2.4, 3.0], r"$\widehat x$", start=1.0)
