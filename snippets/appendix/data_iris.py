"""The three species of iris, by their sepals and by their petals."""

import matplotlib.pyplot as plt

from labkit import BLUE, GREEN, RED, figure
from labkit.data import iris

X, species = iris()
styles = [("setosa", "o", BLUE), ("versicolor", "^", RED), ("virginica", "+", GREEN)]

fig, (sepals, petals) = figure(1, 2)
for k, (name, marker, colour) in enumerate(styles):
    sepals.plot(*X[species == k, :2].T, marker, color=colour, ms=4, alpha=0.8, label=name)
    petals.plot(*X[species == k, 2:].T, marker, color=colour, ms=4, alpha=0.8)
sepals.set(title="sepal", xlabel="length (cm)", ylabel="width (cm)")
petals.set(title="petal", xlabel="length (cm)")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
