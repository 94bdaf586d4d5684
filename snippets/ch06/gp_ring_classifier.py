"""A Laplace classifier with learned hyperparameters, for one class inside another."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREEN, GREY, INK, RED, figure
from prml.gaussian_process import STANDARD
from prml.gp_classification import learn, posterior, predict


def true_probability(X: np.ndarray) -> np.ndarray:
    return np.asarray(expit(5 * (1.2 - np.linalg.norm(X, axis=1))))


rng = np.random.default_rng(3)
X = rng.normal(size=(120, 2))
t = rng.random(120) < true_probability(X)
theta = learn(STANDARD, X, t, [1, 1, 0, 0])
q = posterior(STANDARD.kernel(theta), X, t)

u, v = np.meshgrid(np.linspace(-3.5, 3.5, 60), np.linspace(-3.5, 3.5, 60))
grid = np.column_stack([u.ravel(), v.ravel()])
p = predict(q, grid).reshape(u.shape)
fig, ax = figure(height=4.2)
ax.plot(*X[t].T, "o", color=RED, markersize=3.5, label="$t=1$")
ax.plot(*X[~t].T, "x", color=BLUE, markersize=4, label="$t=0$")
ax.contour(u, v, p, [0.1, 0.5, 0.9], colors=[GREY, INK, GREY], linewidths=[0.8, 1.8, 0.8])
angle = np.linspace(0, 2 * np.pi, 100)
ax.plot(1.2 * np.cos(angle), 1.2 * np.sin(angle), "--", color=GREEN)
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
