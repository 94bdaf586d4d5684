"""Exercise 5.5: cross-entropy is the negative log probability of the labels."""

import numpy as np
from scipy.special import softmax
from scipy.stats import multinomial

from labkit import agree
from prml.arrays import Array
from prml.network import Network

rng, net = np.random.default_rng(55), Network(2, 4, 3)
X, T = rng.normal(size=(7, 2)), np.eye(3)[[2, 0, 1, 2, 2, 0, 2]]


def claimed_error(Y: Array) -> float:
    return float(-np.sum(T * np.log(Y)))


outputs = [softmax(net.forward(w, X)[0], axis=1) for w in rng.normal(size=(5, net.W))]
reference = [-np.log(multinomial.pmf(T, 1, Y).prod()) for Y in outputs]
agree(r"$E=-\ln p$", [claimed_error(Y) for Y in outputs], reference, "direct evaluation")
