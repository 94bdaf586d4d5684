"""A fitted mixture density network, cut at one input after another."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.density_network import fit, folded_curve

rng = np.random.default_rng(0)
X, T = folded_curve(300, rng)
model = fit(X, T, M=5, K=3, rng=rng)
t = np.linspace(-0.1, 1.1, 300)


def draw(x: float) -> None:
    p = model.at(np.full((len(t), 1), x))
    fig, (left, right) = figure(1, 2, sharey=True)
    left.plot(X, T, ".", color=GREY, markersize=3)
    left.axvline(x, color=BLUE)
    left.set(xlabel="$x$", ylabel="$t$", xlim=(-0.1, 1.1), ylim=(-0.1, 1.1))
    right.plot(np.exp(p.log_density(t[:, None])), t, color=BLUE, label=r"$p(t\,|\,x)$")
    right.axhline(p.mean()[0, 0], color=RED, linestyle="--", label="mean")
    right.plot(0, p.dominant_mean()[0, 0], ">", color=INK, label="dominant component")
    right.set(xlabel="density", xlim=(-1, 27))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], "$x$", start=0.5)
