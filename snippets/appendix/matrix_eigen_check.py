"""Appendix C: eigenvectors of a symmetric matrix, and what fails without symmetry."""

import numpy as np
from scipy.linalg import det, eig, eigh, inv

from labkit import agree, disagree, exceeds, vanishes
from prml.arrays import Array

rng = np.random.default_rng(29)
M, DIRECT = 5, "direct evaluation"
B, (x, y) = rng.normal(size=(M, M)), rng.normal(size=(2, M))
A, unit = B + B.T, np.eye(M)

values, U = eig(A)  # the general solver, which knows nothing of the symmetry
lam, Lambda = values.real, np.diag(values.real)
vanishes(r"$\mathrm{Im}\,\lambda_i$", values.imag, DIRECT, scale=abs(values).max())
agree("(C.29), (C.38)", U @ Lambda, A @ U, DIRECT)
vanishes("(C.30)", [det(A - value * unit) for value in lam], DIRECT, scale=abs(det(A)))
agree("(C.33), (C.37)", [unit, unit], [U.T @ U, U @ U.T], DIRECT)
agree("(C.40), (C.41)", [x @ x, x @ y], [(U @ x) @ (U @ x), (U @ x) @ (U @ y)], DIRECT)
agree("(C.42)", Lambda, U.T @ A @ U, DIRECT)


def claimed_expansions() -> dict[str, Array]:
    projections = np.array([np.outer(u, u) for u in U.T])
    return {
        "(C.43)": U @ Lambda @ U.T,
        "(C.44)": U @ inv(Lambda) @ U.T,
        "(C.45)": np.tensordot(lam, projections, 1),
        "(C.46)": np.tensordot(1 / lam, projections, 1),
        "(C.47)": lam.prod(),
        "(C.48)": lam.sum(),
        r"$\mathbf w^\mathrm T\mathbf{Aw}$": lam @ (U.T @ x) ** 2,
    }


left_sides = [A, inv(A), A, inv(A), det(A), np.trace(A), x @ A @ x]
for (what, claimed), left in zip(claimed_expansions().items(), left_sides, strict=True):
    agree(what, claimed, np.asarray(left), DIRECT)


def claimed_example() -> list[float]:
    return [(5 - 33**0.5) / 2, (5 + 33**0.5) / 2]


agree("(C.49)", claimed_example(), np.sort(eig([[1, 2], [3, 4]])[0].real), "SciPy")

shift = np.array([[0.0, 1.0], [0.0, 0.0]])
nonzero, rank = np.count_nonzero(eig(shift)[0]), np.linalg.matrix_rank(shift)
disagree("rank as the number of nonzero eigenvalues", nonzero, rank, DIRECT)
disagree(r"$|\mathbf U|=1$", 1, det(eigh(np.diag([2.0, 1.0]))[1]), DIRECT)
shear, w = np.array([[1.0, -4.0], [0.0, 1.0]]), np.ones(2)
exceeds("positive eigenvalues without symmetry", 0, w @ shear @ w, DIRECT)
