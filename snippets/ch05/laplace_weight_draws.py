"""The same draws from the Gaussian posterior, through the linearised and the full network."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.bayes_network_laplace import laplace_network
from prml.network import Network

rng = np.random.default_rng(3)
X = np.concatenate([rng.uniform(-3, -0.8, 15), rng.uniform(0.8, 3, 15)])[:, None]
T = np.sin(1.5 * X) + rng.normal(0, 0.2, X.shape)
net, x = Network(1, 8, 1), np.linspace(-4.5, 4.5, 200)[:, None]
q = laplace_network(net, net.initial(rng, 2.0), X, T, alpha=0.5, beta=25.0)
y, g = net.forward(q.w, x)[0], net.output_gradients(q.w, x)
fig, (left, right) = figure(1, 2, sharey=True)
for step in rng.normal(size=(12, net.W)) @ q.root.T:
    left.plot(x, y + g @ step, color=RED, linewidth=0.8)
    right.plot(x, net.forward(q.w + step, x)[0], color=RED, linewidth=0.8)
for ax, title in [(left, "linearised"), (right, "full network")]:
    ax.plot(X, T, "o", color=BLUE, markersize=3)
    ax.set(xlabel="$x$", ylim=(-8, 8), title=title)
left.set(ylabel="$y$")
plt.show()
