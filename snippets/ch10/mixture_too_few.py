"""The exact evidence and the corrected bound for nine points in three groups."""

import numpy as np
from scipy.special import gammaln, logsumexp

from labkit import BLUE, RED, figure, slider
from prml.discrete import one_of_k
from prml.mean_field import GaussianGamma, log_evidence
from prml.variational_mixture import Prior, fit

N, Ks, alpha_0 = 9, [1, 2, 3, 4], 10
prior = Prior(alpha_0, beta_0=0.01, m_0=np.zeros(1), W_0=np.eye(1) / 10, nu_0=10)
same_prior = GaussianGamma(mu=0, lam=0.01, a=5, b=5)  # in one dimension, a Wishart is a gamma
noise = np.array([-0.9, 0.1, 0.8, -0.7, 0, 1, -1.1, 0.2, 0.7])

# A subset of the points is a binary number, and a labelling is one subset for each component.
bits = 2 ** np.arange(N)
subsets = (np.arange(1, 2**N)[:, None] & bits) > 0
labels = {K: np.indices((K,) * N, dtype=np.int8).reshape(N, -1).T for K in Ks}
members = {K: np.array([(labels[K] == k) @ bits for k in range(K)]) for K in Ks}


def draw(distance: float) -> None:
    x = np.repeat([-distance, 0, distance], 3) + noise
    scores = [log_evidence(x[s], same_prior) + gammaln(alpha_0 + s.sum()) for s in subsets]
    score = np.array([gammaln(alpha_0), *scores]) - gammaln(alpha_0)
    exact, bound = np.zeros((2, len(Ks)))
    for i, K in enumerate(Ks):
        log_joint = score[members[K]].sum(axis=0) + gammaln(K * alpha_0) - gammaln(K * alpha_0 + N)
        exact[i] = logsumexp(log_joint)
        starts = [labels[K][log_joint.argmax()], np.argsort(np.argsort(x)) * K // N]
        fits = [fit(x[:, None], one_of_k(z, K), prior, tol=1e-5) for z in starts]
        bound[i] = max(f.bounds[-1] for f in fits) + gammaln(K + 1)

    fig, ax = figure(height=3)
    for values, style, colour, label in [
        (exact, "s--", BLUE, r"$\ln p(\mathbf{X}|K)$"),
        (bound, "o-", RED, r"$\mathcal{L}+\ln K!$"),
    ]:
        heights = values - exact.max()
        ax.plot(Ks, heights, style, color=colour, label=label)
        ax.plot(Ks[heights.argmax()], heights.max(), "o", ms=14, mfc="none", mec=colour)
    ax.set(xlabel="$K$", xticks=Ks, xlim=(0.8, 4.2), ylim=(-6, 0.6))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [1, 2, 2.5, 3, 3.5, 4], "distance", start=3)
