"""The Laplace evidence and the likelihood at the mode, against alpha."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.bayes_network_laplace import fit_evidence, laplace_network
from prml.network import Network

rng = np.random.default_rng(3)
X = np.concatenate([rng.uniform(-3, -0.8, 15), rng.uniform(0.8, 3, 15)])[:, None]
T = np.sin(1.5 * X) + rng.normal(0, 0.2, X.shape)
net = Network(1, 8, 1)
best = fit_evidence(net, net.initial(rng, 2.0), X, T, 0.01, 100.0, rounds=6, steps=400)[-1]
alphas = np.geomspace(0.03, 3, 17)
fits = [laplace_network(net, best.w, X, T, alpha, best.beta, steps=400) for alpha in alphas]
evidence = np.array([q.log_evidence for q in fits])
likelihood = np.array([q.N / 2 * np.log(q.beta / (2 * np.pi)) - q.beta * q.E_D for q in fits])

fig, ax = figure()
ax.semilogx(alphas, likelihood, "--", color=BLUE, label="log likelihood")
ax.semilogx(alphas, evidence, color=RED, label="log evidence")
ax.axvline(best.alpha, color=GREY, linestyle=":")
ax.set(xlabel=r"$\alpha$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
