"""Sequential sparse learning builds the model up, one basis function at a time."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.rvm import kernel_design, regression_posterior, sequential_step, sparsity_and_quality

x, t = noisy_sine(30, np.random.default_rng(3))
X, grid, k = x[:, None], np.linspace(0, 1, 200), gaussian(0.1)
Phi = kernel_design(k, X, X)
models = [regression_posterior(Phi, t, np.full(31, np.inf), 1 / 0.3**2)]
for _ in range(100):
    models.append(sequential_step(models[-1], Phi, t))


def draw(step: int) -> None:
    model = models[step]
    s, q = sparsity_and_quality(model, Phi, t)
    ratio, kept = np.maximum(q**2 / s, 0.01)[1:], model.relevance_vectors
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
    top.plot(grid, model.predict(kernel_design(k, grid[:, None], X))[0], color=RED)
    top.set(ylabel="$t$", ylim=(-1.7, 2.3), title=f"$L={model.log_evidence:.1f}$")
    bottom.axhline(1, color=GREY, ls="--")
    bottom.set(xlabel="$x$", ylabel="$q_i^2/s_i$", yscale="log", ylim=(0.005, 300))
    for ax, values in [(top, t), (bottom, ratio)]:
        ax.plot(x, values, ".", color=BLUE)
        ax.plot(x[kept], values[kept], "o", mfc="none", mec=INK, ms=9)


slider(draw, [0, 1, 2, 3, 5, 100], "step", start=1)
