"""The chance that a hyperplane fits random labels, from Cover's count of separable labellings."""

from math import comb

import matplotlib.pyplot as plt

from labkit import BLUE, GREEN, RED, figure

fig, ax = figure()
for D, style, colour in [(2, "o:", BLUE), (9, "--", GREEN), (49, "-", RED)]:
    sizes = range(1, 4 * (D + 1) + 1)
    share = [2 * sum(comb(N - 1, i) for i in range(D + 1)) / 2**N for N in sizes]
    ax.plot([N / (D + 1) for N in sizes], share, style, color=colour, label=f"$D={D}$")
ax.set(xlabel="$N/(D+1)$", ylabel="separable labellings")
ax.legend()
plt.show()
