"""The log likelihood and the log posterior as one component shrinks onto a data point."""

import numpy as np
from scipy import stats

from labkit import BLUE, RED, figure, slider
from prml.arrays import Array

x = np.array([-1.6, -0.9, -0.5, 0.0, 0.4, 1.1, 1.5])
# The first component sits on the point 0, which is also m_0. The second is N(0, 1).
lam = np.geomspace(0.1, 1e9, 400)
mixture = (stats.norm.pdf(x[:, None], 0, lam**-0.5) + stats.norm.pdf(x[:, None])) / 2
log_likelihood = np.log(mixture).sum(axis=0)


def from_start(curve: Array) -> Array:
    return np.asarray(curve - np.interp(0, np.log(lam), curve))


def draw(power: int) -> None:
    log_prior = np.log(lam) / 4 - lam / (2 * 10.0**power)  # nu_0 = 1.5 and D = 1
    fig, ax = figure(height=2.9)
    ax.semilogx(lam, from_start(log_likelihood), "--", color=BLUE, label="log likelihood")
    posterior = np.maximum(from_start(log_likelihood + log_prior), -20)  # keep the path short
    ax.semilogx(lam, posterior, color=RED, label="log posterior")
    ax.set(xlabel=r"$\lambda$", xlim=(0.1, 1e9), ylim=(-6, 9), xticks=[1, 1e3, 1e6, 1e9])
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, range(8), r"$\log_{10}W_0$", start=4)
