"""The two sides of (3.90) cross where the evidence peaks; the test error is low there."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.evidence import effective_parameters, log_evidence, maximise_evidence
from prml.regression import least_squares, rms_error

rng, centres = np.random.default_rng(3), np.linspace(0, 1, 9)
x, t = noisy_sine(25, rng)
x_test, t_test = noisy_sine(2000, rng)
Phi, Phi_test = gaussian(x, centres, 0.1), gaussian(x_test, centres, 0.1)
best = maximise_evidence(Phi, t)
beta, ln_alpha = best.beta, np.linspace(-5, 6, 111)
alphas = np.exp(ln_alpha)
m = np.array([least_squares(Phi, t, alpha / beta) for alpha in alphas])
gamma = [effective_parameters(Phi, alpha, beta) for alpha in alphas]
errors = [rms_error(Phi_test @ w, t_test) for w in m]

fig, (top, middle, bottom) = figure(3, 1, height=5.2, sharex=True)
top.plot(ln_alpha, gamma, color=RED, label=r"$\gamma$")
top.plot(
    ln_alpha, alphas * (m**2).sum(axis=1), "--", color=BLUE, label=r"$\alpha\|\mathbf{m}_N\|^2$"
)
middle.plot(ln_alpha, [log_evidence(Phi, t, alpha, beta) for alpha in alphas], color=RED)
middle.set(ylabel="log evidence")
bottom.plot(ln_alpha, errors, color=GREEN)
bottom.set(xlabel=r"$\ln\alpha$", ylabel="test error")
for ax in top, middle, bottom:
    ax.axvline(np.log(best.alpha), ls=":", color=GREY)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
