"""How hard one point pulls on the weights, under the probit and the logistic model."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit
from scipy.stats import norm

from labkit import BLUE, RED, figure

m = np.linspace(-4, 4, 200)

fig, ax = figure(height=2.8)
ax.plot(m, np.exp(norm.logpdf(m) - norm.logcdf(m)), color=RED, label="probit")
ax.plot(m, expit(-m), "--", color=BLUE, label="logistic")
ax.set(xlabel="$m_n$", ylabel=r"$\partial L/\partial m_n$", xlim=(-4, 4), ylim=(0, 4.4))
ax.legend()
plt.show()
