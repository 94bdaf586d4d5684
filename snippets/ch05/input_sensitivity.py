"""The Jacobian of a trained classifier, drawn as arrows over the input plane."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.network import Network, binary_cross_entropy, weight_decay

rng, net = np.random.default_rng(6), Network(2, 5, 1)
X = rng.uniform([-3, -2], [3, 2], (120, 2))
t = X[:, 1] + rng.normal(0, 0.3, 120) > np.sin(1.3 * X[:, 0])
w = net.train(net.initial(rng), X, t[:, None], binary_cross_entropy, penalty=weight_decay(0.1))

fig, ax = figure(height=3.6)
ax.plot(*X[t].T, "o", color=RED, markersize=3, label="$t=1$")
ax.plot(*X[~t].T, "x", color=BLUE, markersize=4, label="$t=0$")
u, v = np.meshgrid(np.linspace(-3, 3, 80), np.linspace(-2, 2, 60))
A, _ = net.forward(w, np.column_stack([u.ravel(), v.ravel()]))
ax.contour(u, v, A.reshape(u.shape), [0], colors=GREY)
probes = np.array([(a, b) for a in np.linspace(-2.7, 2.7, 10) for b in np.linspace(-1.8, 1.8, 9)])
J = net.jacobian(w, probes, "sigmoid")[:, 0]
ax.quiver(*probes.T, *J.T, color=INK, angles="xy", scale_units="xy", scale=4, width=0.005)
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
