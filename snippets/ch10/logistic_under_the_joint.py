"""EM raises the area of a Gaussian-shaped curve that has to stay under the joint p(t, w)."""

import numpy as np
from scipy.special import expit

from labkit import BLUE, GREEN, RED, figure, slider
from prml import variational_logistic as vl
from prml.bayes_regression import isotropic_prior
from prml.gaussian import normal

Phi, t = np.array([[-2.0], [-1.0], [1.0], [2.0]]), np.array([0, 0, 1, 1])
prior = isotropic_prior(1, 1 / 9)
w, step = np.linspace(-5, 16, 421, retstep=True)
joint = expit((2 * t - 1) * (w[:, None] @ Phi.T)).prod(axis=1) * normal(w, 0, 9)

path = [np.zeros(4)]
for _ in range(20):
    path.append(vl.update_xi(vl.update_weights(prior, Phi, t, path[-1]), Phi))
areas = np.exp([vl.lower_bound(prior, Phi, t, xi) for xi in path])


def draw(sweeps: int) -> None:
    q = vl.update_weights(prior, Phi, t, path[sweeps])
    below = areas[sweeps] * normal(w, q.m[0], q.covariance[0, 0])  # h(w, xi) p(w)
    fig, (left, right) = figure(1, 2, height=2.8, width_ratios=[3, 2])
    left.plot(w, joint, color=BLUE, label=r"$p(\mathsf{t},w)$")
    left.fill_between(w, below, color=RED, alpha=0.5, lw=0, label=r"$h(w,\xi)\,p(w)$")
    left.set(xlabel="$w$", xticks=[0, 4, 8], xlim=(-2, 10), ylim=(0, 0.09), yticks=[0, 0.04, 0.08])
    right.axhline(joint.sum() * step, ls="--", color=GREEN, label=r"$p(\mathsf{t})$")
    right.plot(areas, color=RED, lw=1.2)
    right.plot(sweeps, areas[sweeps], "o", color=RED)
    right.set(xlabel="sweeps", ylabel="area", ylim=(0, 0.4), yticks=[0, 0.2, 0.4])
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0, 1, 2, 3, 5, 10, 20], "sweeps", start=0)
