"""How well a Bernoulli mixture predicts unseen digits, against the strength of its prior."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import digits
from prml.bernoulli_mixture import Prior, em, log_mixture, random_start

rng = np.random.default_rng(0)
images, labels = digits()
X = rng.permutation(images[np.isin(labels, [2, 3, 4])] >= 8)
training, test = X[:60], X[60:]
starts = [random_start(3, 64, rng) for _ in range(5)]
runs = [em(training, start, Prior(a=1.0001, b=1.0001)) for start in starts]
start = max(runs, key=lambda run: run.objective[-1]).theta  # one good start for every prior
strengths = np.logspace(-4, 0.5, 10)
fits = [em(training, start, Prior(a=1 + c, b=1 + c)).theta for c in strengths]

fig, ax = figure()
for data, colour, line, label in (training, BLUE, "o--", "training"), (test, RED, "s-", "test"):
    scores = [log_mixture(data, theta).mean() for theta in fits]
    ax.semilogx(strengths, scores, line, color=colour, markersize=4, label=label)
ax.set(xlabel="$a_k-1=b_k-1$", ylabel="log likelihood per image")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
