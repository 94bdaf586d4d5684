"""The sharpest curvature of an error surface, from products H v alone."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, agree, figure
from prml.network import Network
from prml.network_hessian import exact_hessian, hessian_product

rng = np.random.default_rng(6)
net, X = Network(10, 25, 1), rng.normal(0.5, 1, (200, 10))
w, T = net.initial(rng), np.sin(X[:, :1] + X[:, 1:2])
H, v = exact_hessian(net, w, X, T), rng.normal(size=net.W)  # H is only for comparison
agree(r"$\mathbf{H}\mathbf{v}$", hessian_product(net, w, X, T, v), H @ v, "direct evaluation")

estimates = []
for _ in range(12):
    v /= np.linalg.norm(v)
    product = hessian_product(net, w, X, T, v)
    estimates.append(v @ product)
    v = product

fig, ax = figure()
ax.axhline(np.linalg.eigvalsh(H)[-1], color=GREY, linestyle="--", label=r"$\lambda_{\max}$")
ax.plot(range(1, 13), estimates, "o-", color=BLUE, label=r"$\mathbf{v}^{\mathrm{T}}\mathbf{Hv}$")
ax.set(xlabel="products computed")
ax.legend(loc="lower right")
plt.show()
