"""The log of the number of sequences with given frequencies, per symbol, against their length."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, figure
from prml.information import entropy, log_multiplicity

p = np.array([1 / 2, 1 / 4, 1 / 8, 1 / 8])
lengths = 8 * 2 ** np.arange(11)

fig, ax = figure(height=2.8)
per_symbol = [log_multiplicity(N * p) / N for N in lengths]
ax.semilogx(lengths, per_symbol, "o-", color=BLUE, label=r"$(\ln W)/N$")
ax.axhline(entropy(p), ls="--", color=GREEN, label=r"$\mathrm{H}[p]$")
ax.set(xlabel="$N$", ylabel="nats", ylim=(0.8, 1.25))
ax.legend(loc="lower right")
plt.show()
