"""One hidden unit and two steps to fit: where training ends depends on where it starts."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.network import Network, weight_decay

rng, net = np.random.default_rng(0), Network(1, 1, 1)
X = np.linspace(-3, 3, 60)[:, None]
T = np.tanh(4 * (X + 1.2)) - 0.7 * np.tanh(4 * (X - 1.2))
fits = [net.train(net.initial(rng, 2), X, T, penalty=weight_decay(0.01)) for _ in range(30)]
errors = np.array([net.error(w, X, T)[0] for w in fits])

fig, ax = figure()
ax.plot(X, T, ".", color=GREY)
for n, style, colour in [(errors.argmin(), "-", BLUE), (errors.argmax(), "--", RED)]:
    ax.plot(X, net.forward(fits[n], X)[0], style, color=colour, label=f"$E={errors[n]:.1f}$")
ax.set(xlabel="$x$", ylabel="$y$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
