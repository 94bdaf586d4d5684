"""Two Gaussian classes on a line: the prior slides the posterior sideways."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.gaussian import normal
from prml.generative import GaussianClasses

x = np.linspace(-3, 7, 300)
mu, Sigma = np.array([[3.0], [1.0]]), np.ones((2, 1, 1))


def draw(prior: float) -> None:
    model = GaussianClasses(np.array([prior, 1 - prior]), mu, Sigma)
    posterior = model.posterior(x[:, None])[:, 0]
    fig, (top, bottom) = figure(2, 1, height=4, sharex=True)
    for k, (colour, style) in enumerate([(BLUE, "-"), (RED, "--")]):
        joint = model.pi[k] * normal(x, mu[k], 1)
        top.plot(x, joint, style, color=colour, label=rf"$\mathcal{{C}}_{k + 1}$")
    bottom.plot(x, posterior, color=BLUE)
    for ax in (top, bottom):
        ax.axvline(np.interp(0.5, posterior, x), color=GREY, linestyle=":")
    top.set(ylabel=r"$p(x,\mathcal{C}_k)$", ylim=(0, 0.41))
    bottom.set(xlabel="$x$", ylabel=r"$p(\mathcal{C}_1|x)$", ylim=(-0.05, 1.05))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98], r"$p(\mathcal{C}_1)$", start=0.5)
