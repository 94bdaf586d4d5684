"""The backpropagated Jacobian of a softmax network against (5.77)."""

import numpy as np
from scipy.special import softmax

from labkit import agree, vanishes
from prml.network import Network

rng, net, eps = np.random.default_rng(7), Network(2, 4, 3), 1e-5
w, x = rng.normal(size=net.W), rng.normal(size=2)
J = net.jacobian(w, [x], "softmax")[0]
up, down = (softmax(net.forward(w, x + s * eps * np.eye(2))[0], axis=1) for s in (1, -1))
agree("$J_{ki}$", J, (up - down).T / (2 * eps), "finite differences")
vanishes(r"$\sum_k J_{ki}$", J.sum(axis=0), "direct evaluation", scale=np.abs(J).max())
