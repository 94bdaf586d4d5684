"""How the fit at a point moves when that point is deleted: predicted, and found by retraining."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import least_squares

from labkit import BLUE, GREY, RED, figure
from prml.arrays import Array
from prml.network import Network, weight_decay
from prml.network_hessian import outer_product_hessian

rng = np.random.default_rng(3)
net, X, alpha = Network(1, 3, 1), np.linspace(-1, 1, 60)[:, None], 0.01
T = np.sin(2 * np.pi * X) + rng.normal(0, 0.2, X.shape)
w = net.train(net.initial(rng, 4), X, T, penalty=weight_decay(alpha))
y, b = net.forward(w, X)[0][:, 0], net.output_gradients(w, X)[:, 0]


def changes(n: int) -> tuple[float, float, float]:
    """The change in y_n without pattern n: by retraining, by H, and by the diagonal of H."""
    inputs, targets = np.delete(X, n, axis=0), np.delete(T, n, axis=0)

    def residuals(u: Array) -> Array:
        return np.append(net.forward(u, inputs)[0] - targets, np.sqrt(alpha) * u)

    def slopes(u: Array) -> Array:
        return np.vstack([net.output_gradients(u, inputs)[:, 0], np.sqrt(alpha) * np.eye(net.W)])

    retrained = least_squares(residuals, w, slopes, method="lm").x
    H = outer_product_hessian(net, w, inputs) + alpha * np.eye(net.W)
    g = (y[n] - T[n, 0]) * b[n]  # the gradient of E_n
    change = net.forward(retrained, X)[0][n, 0] - y[n]
    return change, b[n] @ np.linalg.solve(H, g), b[n] @ (g / np.diag(H))


actual, full, diagonal = np.array([changes(n) for n in range(len(X))]).T

fig, ax = figure()
ax.axline((0, 0), slope=1, color=GREY, linewidth=0.8)
ax.plot(actual, full, "o", color=BLUE, markersize=4, label="full matrix")
ax.plot(actual, diagonal, "x", color=RED, markersize=4, label="diagonal")
ax.set(xlabel="change after retraining", ylabel="predicted change")
ax.locator_params(nbins=5)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
