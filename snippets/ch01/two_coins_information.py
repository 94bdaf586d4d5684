"""Every quantity of the section, for a toss of a coin that is two-headed or fair."""

import numpy as np

from labkit import table
from prml.information import conditional_entropy, entropy, mutual_information

joint = np.array([[1 / 2, 0], [1 / 4, 1 / 4]])  # rows: two-headed, fair; columns: heads, tails
nats = {
    r"$\mathrm{H}[x]$": entropy(joint.sum(axis=1)),
    r"$\mathrm{H}[x\mid y]$": conditional_entropy(joint.T),
    r"$\mathrm{H}[y]$": entropy(joint.sum(axis=0)),
    r"$\mathrm{H}[y\mid x]$": conditional_entropy(joint),
    r"$\mathrm{H}[x,y]$": entropy(joint),
    r"$\mathrm{I}[x,y]$": mutual_information(joint),
}
rows = [(name, value / np.log(2), value) for name, value in nats.items()]
table(["quantity", "bits", "nats"], rows, style=".3f")
