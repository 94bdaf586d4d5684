"""Three Bernoulli components learn the digits 2, 3 and 4 without seeing a label."""

import numpy as np

from labkit import BLUE, RED, figure, shades, slider
from labkit.data import digits
from prml.bernoulli_mixture import em, random_start

images, labels = digits()
X = images[np.isin(labels, [2, 3, 4])] >= 8
fit = em(X, random_start(3, 64, np.random.default_rng(1)), tolerance=0, max_iterations=12)
score = fit.objective / len(X)


def draw(iteration: int) -> None:
    fig, axes = figure(2, 3, height=3.4)
    for k, (pi, mu) in enumerate(zip(*fit.path[iteration], strict=True)):
        axes[0, k].imshow(mu.reshape(8, 8), shades(BLUE), vmin=0, vmax=1)
        axes[0, k].set(title=rf"$\pi_{k + 1}={pi:.2f}$", xticks=[], yticks=[], frame_on=False)
        axes[1, k].remove()
    below = fig.add_subplot(axes[0, 0].get_gridspec()[1, :])
    below.plot(score, color=BLUE)
    below.plot(iteration, score[iteration], "o", color=RED, markersize=8)
    below.set(xlabel="iteration", ylabel=r"$\ln p(\mathbf{X})/N$", ylim=(-50, -16))


slider(draw, [0, 1, 2, 3, 4, 6, 8, 12], "iteration", start=12)
