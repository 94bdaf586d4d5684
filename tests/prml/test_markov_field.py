from itertools import combinations

import numpy as np
import pytest

from prml.markov_field import energy, icm, moralise, separated


def test_separation_in_the_moral_graph_by_enumeration():
    links = moralise([("a", "c"), ("b", "c"), ("c", "d")])
    assert links == [("a", "b"), ("a", "c"), ("b", "c"), ("c", "d")]
    rng = np.random.default_rng(0)
    tables = [rng.dirichlet([1, 1], shape) for shape in ((), (), (2, 2), (2,))]
    joint = np.einsum("a,b,abc,cd->abcd", *tables)
    for x, y in combinations("abcd", 2):
        for z in set("abcd") - {x, y}:
            independent = np.abs(np.linalg.det(np.einsum(f"abcd->{z}{x}{y}", joint))).max() < 1e-14
            assert separated(links, [x], [y], [z]) == independent


def test_energy_of_a_small_image():
    assert energy([[1, 1], [1, -1], [1, 1]], -np.ones((3, 2)), beta=10, eta=100, h=1) == 394


@pytest.mark.parametrize("beta", [0, 0.8, -0.6, 1e6])
def test_icm_descends_to_a_local_minimum(beta):
    y = np.random.default_rng(1).choice([-1, 1], (5, 7))
    settings = {"beta": beta, "eta": 1.1, "h": 0.4}
    history = icm(y, **settings)
    energies = [energy(x, y, **settings) for x in history]
    assert (np.diff(energies) < 0).all()
    for pixel in np.ndindex(y.shape):
        x = history[-1].copy()
        x[pixel] *= -1
        assert energy(x, y, **settings) >= energies[-1]


@pytest.mark.parametrize("y", [[[0, 1]], [1, -1], [[np.nan]]])
def test_bad_images(y):
    with pytest.raises(ValueError):
        icm(y, beta=1, eta=1)
