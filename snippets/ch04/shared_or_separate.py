"""Test error with one covariance or two, when the true covariances differ."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.arrays import Array
from prml.gaussian import sample
from prml.generative import GaussianClasses, fit_gaussian_classes
from prml.labels import Labels

rng, D = np.random.default_rng(4), 10
mu = np.array([np.zeros(D), np.full(D, 0.9)])
truth = GaussianClasses(np.full(2, 0.5), mu, np.array([np.eye(D), 2 * np.eye(D)]))


def draw_data(N_k: int) -> tuple[Array, Labels]:
    X = np.vstack([sample(truth.mu[k], truth.Sigma[k], N_k, rng) for k in range(2)])
    return X, np.repeat([0, 1], N_k)


X_test, labels_test = draw_data(2000)


def error(model: GaussianClasses) -> float:
    return 100 * float(np.mean(model.posterior(X_test).argmax(axis=1) != labels_test))


sizes = [12, 20, 35, 60, 100, 200, 500]
errors = np.zeros((len(sizes), 30, 2))
for i, N_k in enumerate(sizes):
    for repeat in range(30):
        X, labels = draw_data(N_k)
        errors[i, repeat] = [
            error(fit_gaussian_classes(X, labels, shared=s)) for s in (True, False)
        ]
shared, separate = errors.mean(axis=1).T

fig, ax = figure()
ax.semilogx(sizes, shared, "-o", color=BLUE, label="shared")
ax.semilogx(sizes, separate, "--s", color=RED, label="separate")
ax.axhline(error(truth), color=GREY, linestyle=":", label="true model")
ax.set_xticks([12, 35, 100, 500], ["12", "35", "100", "500"])
ax.set(xlabel="points in each class", ylabel="test error (%)", ylim=(0, 42))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
