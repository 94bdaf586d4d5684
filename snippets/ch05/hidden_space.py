"""An exclusive-or problem, seen in the inputs and in the values of two hidden units."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.network import Network, binary_cross_entropy, weight_decay

rng, net = np.random.default_rng(5), Network(2, 2, 1)
corners = np.repeat([[-1, -1], [-1, 1], [1, -1], [1, 1]], 25, axis=0)
X, t = corners + rng.normal(0, 0.3, corners.shape), corners[:, 0] != corners[:, 1]
T, penalty = t[:, None], weight_decay(0.1)
fits = [net.train(net.initial(rng), X, T, binary_cross_entropy, penalty=penalty) for _ in range(5)]
w = min(fits, key=lambda w: net.error(w, X, T, binary_cross_entropy)[0])
_, W2 = net.unpack(w)

fig, (left, right) = figure(1, 2, height=2.9)
for ax, points in [(left, X), (right, net.forward(w, X)[1])]:
    ax.plot(*points[t].T, "o", color=RED, markersize=3, label="$t=1$")
    ax.plot(*points[~t].T, "x", color=BLUE, markersize=4, label="$t=0$")
u, v = np.meshgrid(np.linspace(-2, 2, 80), np.linspace(-2, 2, 80))
A, Z = net.forward(w, np.column_stack([u.ravel(), v.ravel()]))
for z in Z.T:
    left.contour(u, v, z.reshape(u.shape), [0], colors=GREY, linestyles="dashed", linewidths=1.2)
left.contour(u, v, A.reshape(u.shape), [0], colors=INK, linewidths=1.2)
right.contour(u, v, W2[0, 0] + W2[0, 1] * u + W2[0, 2] * v, [0], colors=INK, linewidths=1.2)
left.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
right.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-1.15, 1.15), ylim=(-1.15, 1.15), aspect="equal")
fig.legend(*left.get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()
