"""A convolutional network on handwritten digits, beside a fully connected one of similar size."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import figure, table
from labkit.data import digits
from prml.convolution import ConvolutionalNetwork
from prml.network import Network, softmax_cross_entropy, weight_decay

rng = np.random.default_rng(0)
pixels, labels = digits()
train, test = np.split(rng.permutation(len(labels)), [300])
images, T = pixels.reshape(-1, 8, 8) / 16, np.eye(10)[labels[train]]
conv, dense = ConvolutionalNetwork(8, 3, 6, 10), Network(64, 8, 10)
w = conv.train(conv.initial(rng), images[train], T, 0.05, steps=80)
X, decay = pixels[train] / 16, weight_decay(0.05)
v = dense.train(dense.initial(rng), X, T, softmax_cross_entropy, penalty=decay, steps=80)

A, maps, pooled = conv.forward(w, images[test])
kernels = conv.unpack(w)[0][:, 1:].reshape(-1, 3, 3)
fig, axes = figure(3, 6, height=2.9)
rows = kernels / np.abs(kernels).max(), *(np.moveaxis(z[0], 2, 0) for z in (maps, pooled))
for row, pictures, size in zip(axes, rows, (3, 6, 3), strict=True):
    for ax, picture in zip(row, pictures, strict=True):
        ax.imshow(picture, cmap="RdBu", vmin=-1, vmax=1)
        ax.set(xticks=[], yticks=[])
    row[0].set_ylabel(rf"${size}\times{size}$")
plt.show()

shifted = np.pad(images[test], ((0, 0), (0, 0), (1, 0)))[:, :, :-1]
outputs = [A, conv.forward(w, shifted)[0]]
outputs += [dense.forward(v, x.reshape(-1, 64))[0] for x in (images[test], shifted)]
wrong = [f"{np.mean(a.argmax(axis=1) != labels[test]):.1%}" for a in outputs]
table(
    ["network", "$W$", "test", "shifted"],
    [["convolutional", conv.W, *wrong[:2]], ["fully connected", dense.W, *wrong[2:]]],
)
