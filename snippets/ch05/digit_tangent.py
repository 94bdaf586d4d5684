"""The tangent vector of rotation for a handwritten digit, and how far it can be trusted."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.ndimage import gaussian_filter, rotate, zoom

from labkit import figure
from labkit.data import digits

x = gaussian_filter(np.pad(zoom(digits()[0][3].reshape(8, 8) / 16, 4, order=1), 4), 1)
tau = (rotate(x, 1, reshape=False) - rotate(x, -1, reshape=False)) / 2  # (5.125), per degree
panels = {
    r"$\mathbf{x}$": x,
    r"$15\,\tau$": 15 * tau,
    r"$\mathbf{x}+15\,\tau$": x + 15 * tau,
    r"$\mathbf{s}(\mathbf{x},15)$": rotate(x, 15, reshape=False),
}
fig, axes = figure(2, 2, height=3.8)
for ax, (title, image) in zip(axes.flat, panels.items(), strict=True):
    ax.imshow(image, cmap="RdBu", vmin=-1, vmax=1)
    ax.set_title(title)
    ax.axis("off")
plt.show()
