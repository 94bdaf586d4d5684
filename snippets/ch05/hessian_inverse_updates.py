"""The sequential inverse against a direct one, for several starting values alpha."""

import numpy as np

from labkit import table
from prml.network import Network
from prml.network_hessian import outer_product_vectors, sequential_inverse

rng = np.random.default_rng(4)
net = Network(2, 3, 1)
B = outer_product_vectors(net, rng.normal(size=net.W), rng.normal(size=(200, 2)))
H, rows = B.T @ B, []
for power in (0, -3, -6, -9):
    P = sequential_inverse(B, 10.0**power)
    targets = np.linalg.inv(H + 10.0**power * np.eye(net.W)), np.linalg.inv(H)
    gaps = [np.linalg.norm(P - target) / np.linalg.norm(target) for target in targets]
    rows.append([f"$10^{{{power}}}$", *gaps])
header = [r"$\alpha$", r"$(\mathbf{H}+\alpha\mathbf{I})^{-1}$", r"$\mathbf{H}^{-1}$"]
table(header, rows, style=".0e")
