"""Exercise 8.2: every graph on five nodes whose arrows all point upwards."""

from itertools import product

import numpy as np

from labkit import exactly

K = 5
upward = np.triu_indices(K, 1)
graphs = np.zeros((2 ** len(upward[0]), K, K), dtype=int)
graphs[:, upward[0], upward[1]] = list(product((0, 1), repeat=len(upward[0])))


def claimed_cycles() -> int:
    return 0


# The trace of the mth power of an adjacency matrix counts closed walks of m arrows.
walks = sum(np.einsum("gii->", np.linalg.matrix_power(graphs, m)) for m in range(1, K + 1))
exactly("closed walks", claimed_cycles(), int(walks), "enumeration")
