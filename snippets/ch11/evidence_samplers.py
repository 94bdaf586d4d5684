"""Three ways to sample a hidden chain of eight bits, each seen through a noisy reading."""

from itertools import product

import numpy as np

from labkit import table
from prml.network_sampling import Node, likelihood_weighted, logic_sampling, uniform_sampling
from prml.sampling import effective_sample_size, importance_estimate

stay, read = np.array([[0.9, 0.1], [0.1, 0.9]]), np.array([[0.8, 0.2], [0.2, 0.8]])
readings = [1, 1, 1, 0, 1, 0, 0, 0]
nodes = [Node((), [0.5, 0.5])] + [Node((i,), stay) for i in range(7)]
nodes += [Node((i,), read) for i in range(8)]
evidence = dict(enumerate(readings, start=8))

S = np.array(list(product([0, 1], repeat=8)))
joint = 0.5 * stay[S[:, :-1], S[:, 1:]].prod(axis=1) * read[S, readings].prod(axis=1)
exact = joint @ S[:, 3] / joint.sum()

rng, L = np.random.default_rng(10), 3000
names = ["logic sampling", "uniform sampling", "likelihood weighting"]
sizes, errors = np.zeros((3, 100)), np.zeros((3, 100))
for run in range(100):
    kept = logic_sampling(nodes, evidence, L, rng)
    weighted = [f(nodes, evidence, L, rng) for f in (uniform_sampling, likelihood_weighted)]
    for i, (Z, log_r) in enumerate([(kept, np.zeros(len(kept))), *weighted]):
        sizes[i, run] = effective_sample_size(log_r)
        errors[i, run] = importance_estimate(Z[:, 3], log_r).mean - exact
rows = zip(names, map(round, sizes.mean(axis=1)), np.sqrt((errors**2).mean(axis=1)), strict=True)
table(["method", r"$L_\mathrm{eff}$", "RMS error"], rows, style=".3f")
