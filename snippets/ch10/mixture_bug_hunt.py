"""What the bound reveals about three faulty M steps on Old Faithful."""

from collections.abc import Callable

import numpy as np

from labkit import table
from labkit.data import old_faithful
from prml import variational_mixture as vm

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
prior = vm.Prior(alpha_0=1e-3, beta_0=1, m_0=np.zeros(2), W_0=np.eye(2), nu_0=2)
faults: dict[str, Callable[[vm.Factors], vm.Factors]] = {
    "none": lambda q: q,
    r"$\nu_k+1$": lambda q: q._replace(nu=q.nu + 1),
    r"$\beta_k=\beta_0$": lambda q: q._replace(beta=np.full(6, prior.beta_0)),
    r"$\diag\mW_k$": lambda q: q._replace(W=q.W * np.eye(2)),
}

rows = []
for name, spoil in faults.items():
    following, bounds = vm.random_start(X, 6, np.random.default_rng(0)), []
    for _ in range(60):
        r = following
        q = spoil(vm.update_parameters(X, r, prior))
        bounds.append(vm.lower_bound(X, r, q, prior))
        following = vm.responsibilities(X, q)
        bounds.append(vm.lower_bound(X, following, q, prior))
    # For the r that the M step was given, a nudge to one group of parameters should never help.
    gain = max(
        vm.lower_bound(X, r, q._replace(**{field: factor * value}), prior) - bounds[-2]
        for field, value in q._asdict().items()
        for factor in (0.99, 1.01)
    )
    rows.append([name, bounds[-1], int((np.diff(bounds) < -1e-8).sum()), f"{gain:+.2g}"])
table(["fault", r"$\cL$", "falls", "best nudge"], rows, style=".1f")
