"""Exercise 6.12: the subset kernel, for every pair of subsets of five elements."""

from itertools import combinations

import numpy as np

from labkit import agree, disagree

subsets = [set(U) for size in range(6) for U in combinations("abcde", size)]


def claimed_kernel(A1: set[str], A2: set[str]) -> int:
    return int(2 ** len(A1 & A2))


K = [[claimed_kernel(A1, A2) for A2 in subsets] for A1 in subsets]
Phi = np.array([[U.issubset(A) for U in subsets] for A in subsets], dtype=int)  # (6.95)
agree("$k(A_1,A_2)$", K, Phi @ Phi.T, "enumeration")

proper = Phi - np.eye(len(subsets))
disagree("a slip: proper subsets only", proper @ proper.T, K, "enumeration")
