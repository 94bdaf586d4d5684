"""How much of the Hessian of a trained network lies on its diagonal."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure, shades, table
from prml.network import Network, weight_decay
from prml.network_hessian import diagonal_hessian, exact_hessian

rng = np.random.default_rng(3)
net, X = Network(1, 3, 1), np.linspace(-1, 1, 60)[:, None]
T = np.sin(2 * np.pi * X) + rng.normal(0, 0.2, X.shape)
w = net.train(net.initial(rng, 4), X, T, penalty=weight_decay(0.01))
H = exact_hessian(net, w, X, T) + 0.01 * np.eye(net.W)
diagonal = diagonal_hessian(net, w, X, T) + 0.01
lam, index = np.linalg.eigvalsh(H)[::-1], np.arange(1, net.W + 1)

fig, (left, right) = figure(1, 2)
edges = np.arange(net.W + 1) + 0.5
scaled = np.abs(H) / np.sqrt(np.outer(diagonal, diagonal))
left.pcolormesh(edges, edges, scaled, cmap=shades(BLUE), vmin=0, vmax=1)
left.set(title=r"$|H_{rs}|/\sqrt{H_{rr}H_{ss}}$", xlabel="$s$", ylabel="$r$", ylim=(10.5, 0.5))
left.set(xticks=[1, 5, 10], yticks=[1, 5, 10])
right.semilogy(index, lam, "o-", color=BLUE, label="exact")
right.semilogy(index, np.sort(diagonal)[::-1], "s--", color=RED, label="diagonal")
right.set(title=r"$\lambda_i$", xlabel="$i$", xticks=[1, 5, 10])
right.legend(loc="lower left")
plt.show()
rows = [
    ("exact", lam.min(), np.log(lam).sum()),
    ("diagonal", diagonal.min(), np.log(diagonal).sum()),
]
table(["", r"$\lambda_{\min}$", r"$\ln|\mathbf{H}+\alpha\mathbf{I}|$"], rows, style=".3g")
