"""The rejected inputs, and the error on the others, as the threshold rises."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.decision import REJECT, class_posterior, decide_or_reject
from prml.gaussian import log_gaussian

x = np.linspace(-6, 8, 28001)
prior = np.array([0.2, 0.8])
log_density = np.column_stack([log_gaussian(x[:, None], [mu], [[1]]) for mu in (2, 0)])
P = class_posterior(log_density, prior)
joint = np.exp(log_density) * prior
joint /= joint.sum()  # the probability of each grid cell and class


def rates(theta: float) -> tuple[float, float]:
    """The percentage of inputs rejected, and the percentage of the others misclassified."""
    decision = decide_or_reject(P, theta)
    kept = decision != REJECT
    wrong = joint[kept] * (decision[kept, None] != np.arange(2))
    return 100 * joint[~kept].sum(), 100 * wrong.sum() / joint[kept].sum()


curve = np.array([rates(theta) for theta in 1 - np.geomspace(0.5, 0.005, 40)])


def draw(theta: float) -> None:
    fig, (top, bottom) = figure(2, height=4.7)
    top.plot(x[::100], P[::100, 0], color=RED, label=r"$p(\mathcal{C}_1|x)$")
    top.plot(x[::100], P[::100, 1], "--", color=BLUE, label=r"$p(\mathcal{C}_2|x)$")
    band = x[decide_or_reject(P, theta) == REJECT]
    low, high = (band[0], band[-1]) if len(band) else (np.nan, np.nan)
    top.fill_between([low, high], 0, 1, color=GREY, alpha=0.3, lw=0, label="rejected")
    top.axhline(theta, color=INK, lw=1, ls=":")
    top.set(xlabel="$x$", xlim=(-2, 5), ylim=(0, 1.03))
    bottom.plot(*curve.T, color=GREY)
    bottom.plot(*rates(theta), "o", color=INK, ms=7, clip_on=False)
    bottom.set(xlabel="rejected (%)", ylabel="error (%)", xlim=(0, 85), ylim=(0, 12))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99], r"$\theta$", start=0.8)
