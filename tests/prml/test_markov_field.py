from itertools import combinations, product

import numpy as np
import pytest

from prml.markov_field import energy, graph_cut, icm, moralise, separated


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
    with pytest.raises(ValueError):
        graph_cut(y, beta=1, eta=1)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (3, 3), (2, 4)])
@pytest.mark.parametrize(
    ("beta", "eta", "h"),
    [(0, 0, 0), (0, 1.1, 0), (0.45, 1.1, 0.3), (0.3, -0.9, -0.2), (0.5, 1, 1), (1e6, 1.1, 0.1)],
)
def test_graph_cut_reaches_the_least_energy(shape, beta, eta, h):
    y = np.random.default_rng(2).choice([-1, 1], shape)
    settings = {"beta": beta, "eta": eta, "h": h}
    images = product([-1, 1], repeat=y.size)
    least = min(energy(np.reshape(x, shape), y, **settings) for x in images)
    assert energy(graph_cut(y, **settings), y, **settings) == pytest.approx(least, rel=0, abs=1e-6)


def test_graph_cut_refuses_negative_coupling():
    with pytest.raises(ValueError, match="beta"):
        graph_cut([[1, -1]], beta=-0.1, eta=1)
