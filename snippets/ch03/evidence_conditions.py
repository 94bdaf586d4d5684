"""Where each re-estimation equation holds, and where twice the error equals N."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian

N = 25
x, t = noisy_sine(N, np.random.default_rng(4))
Phi = gaussian(x, np.linspace(0, 1, 9), 0.1)
ln_alpha, ln_beta = np.meshgrid(np.linspace(-2, 5, 141), np.linspace(0, 4, 81))
alpha, beta = np.exp(ln_alpha), np.exp(ln_beta)

A = alpha[..., None, None] * np.eye(10) + beta[..., None, None] * (Phi.T @ Phi)  # (3.81)
m_N = beta[..., None] * np.linalg.solve(A, Phi.T @ t)  # (3.84)
lam = beta[..., None] * np.linalg.eigvalsh(Phi.T @ Phi)  # (3.87)
gamma = np.sum(lam / (alpha[..., None] + lam), axis=-1)  # (3.91)
misfit, penalty = beta * np.sum((t - m_N @ Phi.T) ** 2, axis=-1), alpha * np.sum(m_N**2, axis=-1)
log_evidence = (10 * ln_alpha + N * ln_beta - misfit - penalty - np.linalg.slogdet(A)[1]) / 2
best = log_evidence.argmax()

fig, ax = figure()
drop = log_evidence.max() - log_evidence
ax.contour(ln_alpha, ln_beta, drop, [1, 3, 6, 10], colors=GREY, linewidths=0.6)
for gap, colour, dashes, label in [
    (penalty - gamma, BLUE, "dashed", "(3.92)"),
    (misfit - (N - gamma), GREEN, "dotted", "(3.95)"),
    (misfit + penalty - N, RED, "solid", "$2E=N$"),
]:
    ax.contour(ln_alpha, ln_beta, gap, [0], colors=colour, linestyles=dashes, linewidths=1.8)
    ax.plot([], [], color=colour, linestyle=dashes, label=label)
ax.plot(ln_alpha.flat[best], ln_beta.flat[best], "o", color=INK)
ax.set(xlabel=r"$\ln\alpha$", ylabel=r"$\ln\beta$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
