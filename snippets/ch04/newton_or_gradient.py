"""Newton's method and gradient descent on the same cross-entropy."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, RED, figure
from prml.basis import polynomial
from prml.logistic import cross_entropy, fit_logistic, irls_step

rng = np.random.default_rng(4)
x = rng.normal(1, 1, 60)
t = rng.random(60) < expit(2 * x - 2)
Phi = polynomial(x, 1)
best = fit_logistic(Phi, t)

eta = 4 / np.linalg.norm(Phi, 2) ** 2  # one over the largest curvature that E has anywhere
newton, descent = [np.zeros(2)], [np.zeros(2)]
for _ in range(6):
    newton.append(irls_step(newton[-1], Phi, t))
for _ in range(40):
    w = descent[-1]
    descent.append(w - eta * Phi.T @ (expit(Phi @ w) - t))  # (4.91)

w0, w1 = np.linspace(-3.6, 0.4, 50), np.linspace(-0.3, 3.7, 50)
E = np.array([[cross_entropy(Phi @ [a, b], t) for a in w0] for b in w1])

fig, (left, right) = figure(1, 2, height=2.9)
left.contour(w0, w1, E, E.min() + 0.25 * 3.0 ** np.arange(5), colors=GREY, linewidths=0.7)
for path, style, colour, name in [(descent, ".", BLUE, "gradient"), (newton, "s-", RED, "Newton")]:
    left.plot(*np.transpose(path), style, color=colour, markersize=4, label=name)
    distance = np.linalg.norm(path - best, axis=1)
    right.semilogy(distance, style, color=colour, markersize=4)
left.set(xlabel="$w_0$", ylabel="$w_1$")
right.set(xlabel="step", ylabel=r"$\|\mathbf{w}-\mathbf{w}_\mathrm{ML}\|$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
