"""The exact posterior of ln alpha and its variational factor, as basis functions are added."""

import numpy as np
from scipy.special import softmax

from labkit import BLUE, RED, figure, slider
from labkit.data import noisy_sine
from prml import variational_regression as vr
from prml.basis import gaussian
from prml.evidence import log_evidence
from prml.gaussian_priors import Gamma, log_gamma_density

x, t = noisy_sine(25, np.random.default_rng(3))
prior, beta = Gamma(0.01, 0.01), 1 / 0.3**2
u, step = np.linspace(-3, 7, 251, retstep=True)  # u = ln alpha, so densities gain a factor e^u


def draw(M: int) -> None:
    Phi = gaussian(x, np.linspace(0, 1, M - 1), 0.1)
    q = vr.fit(vr.Model(Phi, t, prior, beta), tolerance=1e-5).q
    likelihood = np.array([log_evidence(Phi, t, alpha, beta) for alpha in np.exp(u)])
    exact = softmax(likelihood + log_gamma_density(np.exp(u), *prior) + u) / step
    fig, ax = figure(height=2.9)
    ax.fill_between(u, exact, color=BLUE, alpha=0.3, lw=0, label=r"$p(\ln\alpha\,|\,\mathsf{t})$")
    ax.plot(u, np.exp(log_gamma_density(np.exp(u), *q.alpha) + u), c=RED, label=r"$q(\ln\alpha)$")
    ax.set(xlabel=r"$\ln\alpha$", ylabel="density", xlim=(-1.5, 5.5), ylim=(0, 2.6))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [6, 10, 20, 40, 80], "$M$", start=10)
