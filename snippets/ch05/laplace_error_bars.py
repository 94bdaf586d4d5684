"""The predictive distribution of a regression network while alpha and beta are re-estimated."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.bayes_network_laplace import fit_evidence, predict_targets
from prml.network import Network

rng = np.random.default_rng(3)
X = np.concatenate([rng.uniform(-3, -0.8, 15), rng.uniform(0.8, 3, 15)])[:, None]
T = np.sin(1.5 * X) + rng.normal(0, 0.2, X.shape)
net, x = Network(1, 8, 1), np.linspace(-4.5, 4.5, 200)
history = fit_evidence(net, net.initial(rng, 2.0), X, T, 0.01, 100.0, rounds=6, steps=400)


def draw(step: int) -> None:
    q = history[step]
    y, variance = (part[:, 0] for part in predict_targets(q, x[:, None]))
    _, ax = figure()
    ax.fill_between(x, y - 2 * variance**0.5, y + 2 * variance**0.5, color=RED, alpha=0.2)
    ax.plot(x, np.sin(1.5 * x), "--", color=GREEN)
    ax.plot(x, y, color=RED)
    ax.plot(X, T, "o", color=BLUE, markersize=4)
    title = rf"$\alpha={q.alpha:.2f},\ \beta={q.beta:.0f},\ \gamma={q.gamma:.1f}$"
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-3, 3), title=title)


slider(draw, range(7), "iteration", start=6)
