import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.signal import correlate2d

from labkit import gradient
from prml.convolution import ConvolutionalNetwork, receptive_fields

rng = np.random.default_rng(56)
net = ConvolutionalNetwork(6, 3, 2, 3)
w, images, T = rng.normal(0, 0.6, net.W), rng.normal(size=(5, 6, 6)), np.eye(3)[[0, 2, 1, 2, 0]]


def test_a_feature_map_is_a_correlation():
    kernel = net.unpack(w)[0][1]
    expected = np.tanh(kernel[0] + correlate2d(images[3], kernel[1:].reshape(3, 3), "valid"))
    assert_allclose(net.forward(w, images)[1][3, :, :, 1], expected)


def test_gradient():
    slope = gradient(lambda v: net.error(v, images, T)[0], w)
    assert_allclose(net.error(w, images, T)[1], slope, atol=1e-7)
    assert np.isfinite(net.error(1e4 * w, images, T)[0])


def test_training_fits_a_few_images():
    fitted = net.train(net.initial(rng), images, T, 1e-3)
    assert (net.forward(fitted, images)[0].argmax(axis=1) == T.argmax(axis=1)).all()


def test_bad_input():
    with pytest.raises(ValueError, match="even"):
        ConvolutionalNetwork(7, 3, 2, 3)
    with pytest.raises(ValueError, match="images"):
        net.forward(w, images[:, 1:])
    with pytest.raises(ValueError, match="F must"):
        receptive_fields(images, 7)
