"""Exercise 1.41: mutual information is the drop in entropy, whichever variable is observed."""

import numpy as np
from scipy.special import entr

from labkit import agree, disagree
from prml.gaussian import normal

grid, step = np.linspace(-12, 12, 601, retstep=True)
x, y = grid[:, None], grid[None, :]
joint = 0.35 * normal(x, -1.4, 0.6) * normal(y, np.sin(x), 0.5)
joint += 0.65 * normal(x, 1.9, 1.7) * normal(y, 1.2 - 0.3 * x, 0.8)
p_x, p_y = joint.sum(axis=1, keepdims=True) * step, joint.sum(axis=0, keepdims=True) * step


def claimed_mutual_information(before: float, after: float) -> float:
    return before - after  # (1.121)


I = -np.sum(joint * np.log(p_x * p_y / joint)) * step**2  # (1.120)
H_x, H_y = entr(p_x).sum() * step, entr(p_y).sum() * step  # (1.104)
H_x_given_y = -np.sum(joint * np.log(joint / p_y)) * step**2  # (1.111)
H_y_given_x = -np.sum(joint * np.log(joint / p_x)) * step**2

route = "quadrature"
agree(r"$\mathrm{H}[x]-\mathrm{H}[x|y]$", claimed_mutual_information(H_x, H_x_given_y), I, route)
agree(r"$\mathrm{H}[y]-\mathrm{H}[y|x]$", claimed_mutual_information(H_y, H_y_given_x), I, route)
disagree(r"a slip: $\mathrm{H}[x]-\mathrm{H}[y|x]$", H_x - H_y_given_x, I, route)
