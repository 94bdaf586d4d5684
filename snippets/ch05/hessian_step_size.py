"""The accuracy of the two finite-difference Hessians, against the step."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.network import Network
from prml.network_hessian import exact_hessian, hessian_from_errors, hessian_from_gradients

rng = np.random.default_rng(5)
net = Network(1, 3, 1)
w, X, T = rng.normal(size=net.W), rng.normal(size=(20, 1)), rng.normal(size=(20, 1))
H, steps = exact_hessian(net, w, X, T), np.logspace(-9, -1, 17)
values = [hessian_from_errors(lambda u: net.error(u, X, T)[0], w, e) for e in steps]
slopes = [hessian_from_gradients(lambda u: net.error(u, X, T)[1], w, e) for e in steps]

fig, ax = figure()
for found, style, colour, label in [
    (values, "s--", RED, "from error values"),
    (slopes, "o-", BLUE, "from gradients"),
]:
    gaps = [np.linalg.norm(F - H) / np.linalg.norm(H) for F in found]
    ax.loglog(steps, gaps, style, color=colour, label=label)
ax.set(xlabel=r"$\epsilon$", ylabel="relative error")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
