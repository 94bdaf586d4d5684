"""How sure naive Bayes is about unseen digits, and how often it is right."""

import numpy as np

from labkit import table
from labkit.data import digits
from prml.generative import fit_naive_bayes

pixels, labels = digits()
train, test = np.split(np.random.default_rng(0).permutation(len(labels)), [1000])

rows = []
for copies in (1, 2, 5):
    X = np.tile(pixels > 7, copies)
    P = fit_naive_bayes(X[train], labels[train]).posterior(X[test])
    right = P.argmax(axis=1) == labels[test]
    rows.append([copies, f"{P.max(axis=1).mean():.1%}", f"{right.mean():.1%}"])
table(["copies of each pixel", "mean confidence", "correct"], rows)
