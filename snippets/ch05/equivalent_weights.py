"""Apply every reordering and sign flip to three hidden units."""

from itertools import permutations, product

import numpy as np

from labkit import agree, exactly
from prml.network import Network

rng, net = np.random.default_rng(1), Network(2, 3, 1)
w, X = rng.normal(size=net.W), rng.normal(size=(5, 2))
W1, W2 = net.unpack(w)
copies = []
for order, signs in product(permutations(range(3)), product([-1, 1], repeat=3)):
    s, j = np.array(signs), list(order)
    copies.append(net.pack(s[:, None] * W1[j], np.hstack([W2[:, :1], s * W2[:, 1:][:, j]])))

exactly(r"$3!\,2^3$", 6 * 2**3, len(np.unique(copies, axis=0)), "enumeration")
outputs = [net.forward(copy, X)[0] for copy in copies]
agree(r"$y(\mathbf{x})$", [net.forward(w, X)[0]] * len(copies), outputs, "direct evaluation")
