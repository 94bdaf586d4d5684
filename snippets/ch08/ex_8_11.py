"""Exercise 8.11: the driver's report, from all sixteen joint states."""

import numpy as np

from labkit import agree, at_most

prior, full = [0.1, 0.9], np.array([[0.1, 0.2], [0.2, 0.8]])
p = np.einsum("b,f,gbf,gd->bfgd", prior, prior, [1 - full, full], [[0.9, 0.1], [0.1, 0.9]])
empty = p[..., 0].sum(axis=2)  # p(B, F, D = 0)


def claimed_posteriors() -> tuple[float, float]:
    return 17 / 80, 41 / 374


report, flat = claimed_posteriors()
agree("$p(F=0|D=0)$", report, empty[:, 0].sum() / empty.sum(), "enumeration")
agree("$p(F=0|D=0,B=0)$", flat, empty[0, 0] / empty[0].sum(), "enumeration")
at_most(r"$p(F=0|D=0,B=0)\le p(F=0|D=0)$", flat, report, "direct evaluation")
