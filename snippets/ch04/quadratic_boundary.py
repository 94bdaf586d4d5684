"""The boundary between two Gaussians is straight only when their covariances are equal."""

import numpy as np

from labkit import BLUE, INK, RED, figure, shades, slider
from prml.gaussian import ellipse
from prml.generative import GaussianClasses

mu, Sigma = np.array([[1.2, 0.0], [-1.2, 0.0]]), np.array([[1.0, 0.6], [0.6, 1.0]])
x1, x2 = np.meshgrid(np.linspace(-8, 8, 161), np.linspace(-5, 5, 101))
points = np.column_stack([x1.ravel(), x2.ravel()])


def draw(c: float) -> None:
    model = GaussianClasses(np.array([0.5, 0.5]), mu, np.array([c * Sigma, Sigma]))
    p = model.posterior(points)[:, 0].reshape(x1.shape)
    _, ax = figure(height=3.3)
    ax.imshow(p, extent=(-8, 8, -5, 5), origin="lower", cmap=shades(BLUE), vmin=0, vmax=3)
    ax.contour(x1, x2, p, [0.5], colors=[INK])
    ax.plot(*ellipse(mu[0], model.Sigma[0]).T, color=BLUE)
    ax.plot(*ellipse(mu[1], model.Sigma[1]).T, "--", color=RED)
    ax.plot(*mu[0], "o", color=BLUE)
    ax.plot(*mu[1], "x", color=RED)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-8, 8), ylim=(-5, 5))


slider(draw, [0.25, 0.5, 0.8, 1.0, 1.25, 2.0, 4.0], "$c$", start=1.0)
