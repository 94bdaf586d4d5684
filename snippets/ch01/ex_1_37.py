"""Exercise 1.37: the chain rule for entropy."""

import numpy as np
from scipy.special import entr

from labkit import agree, disagree
from prml.gaussian import normal

grid, step = np.linspace(-12, 12, 601, retstep=True)
x, y = grid[:, None], grid[None, :]

# Both the centre and the width of p(y | x) depend on x.
p_x = 0.3 * normal(x, -1.5, 0.4) + 0.7 * normal(x, 1.1, 0.9)
p_y_given_x = normal(y, 2 * np.sin(x), 0.9 + 0.5 * np.tanh(x))
joint = p_y_given_x * p_x


def claimed_joint_entropy(H_y_given_x: float, H_x: float) -> float:
    return H_y_given_x + H_x  # (1.112)


H_x = entr(p_x).sum() * step  # (1.104)
H_y_given_x = -np.sum(joint * np.log(p_y_given_x)) * step**2  # (1.111)
H_xy = entr(joint).sum() * step**2
agree(r"$\mathrm{H}[x,y]$", claimed_joint_entropy(H_y_given_x, H_x), H_xy, "quadrature")

H_y = entr(joint.sum(axis=0) * step).sum() * step
disagree(r"a slip: $\mathrm{H}[y|x]+\mathrm{H}[y]$", H_y_given_x + H_y, H_xy, "quadrature")
