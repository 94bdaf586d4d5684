import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn.preprocessing import label_binarize

from prml.labels import checked_labels, class_counts, one_of_k

labels = [2, 0, 3, 3, 1, 0, 3]


def test_one_of_k_matches_scikit_learn():
    assert_array_equal(one_of_k(labels), label_binarize(labels, classes=range(4)))
    assert_array_equal(one_of_k(labels, 6), label_binarize(labels, classes=range(6)))


def test_two_classes_get_two_columns():
    assert_array_equal(one_of_k([True, False]), [[0, 1], [1, 0]])


def test_whole_floats_become_integers():
    result = checked_labels(np.array(labels, dtype=float), 7, 4)
    assert result.dtype == np.int64
    assert_array_equal(result, labels)


def test_counts():
    assert_array_equal(class_counts(labels), [2, 1, 1, 3])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: checked_labels([]), "empty"),
        (lambda: checked_labels([0, 0.5]), "whole"),
        (lambda: checked_labels([-1, 1]), "from 0"),
        (lambda: checked_labels([0, 1e300]), "whole"),
        (lambda: checked_labels([0, np.nan]), "NaN"),
        (lambda: checked_labels([[0, 1]]), "shape"),
        (lambda: checked_labels(labels, N=3), r"shape \(3\)"),
        (lambda: one_of_k(labels, 3), "between 0 and 2"),
        (lambda: class_counts([1, 2]), "class 0 has no points"),
        (lambda: class_counts([0, 1], 3), "class 2 has no points"),
        (lambda: class_counts([0, 10**12]), "class 1 has no points"),
        (lambda: class_counts([0, 0]), "two classes"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
