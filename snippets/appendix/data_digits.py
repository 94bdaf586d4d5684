"""The first four images of each digit, and the average of all its images."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure, shades
from labkit.data import digits

X, labels = digits()
examples, averages = np.zeros((39, 99)), np.zeros((8, 99))
for k in range(10):
    images = X[labels == k].reshape(-1, 8, 8)
    for row in range(4):
        examples[10 * row : 10 * row + 8, 10 * k : 10 * k + 8] = images[row]
    averages[:, 10 * k : 10 * k + 8] = images.mean(axis=0)

fig, ax = figure(height=2.7)
ax.imshow(examples, shades(BLUE), vmin=0, vmax=16, extent=(0, 99, 11, 50))
ax.imshow(averages, shades(RED), vmin=0, vmax=16, extent=(0, 99, 0, 8))
ax.set(xlim=(0, 99), ylim=(0, 50))
ax.axis("off")
plt.show()
