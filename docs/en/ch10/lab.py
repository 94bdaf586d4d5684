# %% [markdown]
# # Lab: How many species are in the basket?
#
# Someone hands you the measurements of 150 irises, with no names attached. **How many kinds of flower are there, and how sure can you be?**
#
# Maximum likelihood cannot say, since another Gaussian never makes the fit worse. We will use the variational mixture of [Section 10.2](10.2.md) and let its lower bound choose. Then we will test that choice against other priors and against held-out flowers, and only at the end look at the botanist's labels.
#
# ## The data {#data}
#
# Each flower has four measurements in centimetres: the length and width of a sepal and of a petal. Edgar Anderson took them, and Fisher (1936) published them. We leave `species` alone until we have an answer.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import gammaln

from labkit import BLUE, GREEN, RED, figure, table
from labkit.data import iris
from prml.gaussian import ellipse
from prml.variational_mixture import Prior, divergences, fit, log_predictive, random_start

X, species = iris()
N, D = X.shape

# %% [markdown]
# ## Say what a group looks like {#prior}
#
# "How many groups?" has no answer until we say what counts as one, and that is the job of the prior (10.39) and (10.40). We describe it by one length $s$, the standard deviation that we expect of a measurement within a group.
#
# Under a Wishart prior the mean of the covariance $\mLambda_k^{-1}$ is $\mW_0^{-1}/(\nu_0-D-1)$. So $\nu_0=D+2$ and $\mW_0=\mI/s^2$ make it $s^2\mI$, and with so few degrees of freedom the data can easily reshape it. A centre has covariance $\mLambda_k^{-1}/\beta_0$, so $\beta_0=(s/2)^2$ lets the centres stray about 2 cm from $\vm_0$, which we put at the mean of the data. Finally, $\alpha_0=1$ is uniform over the mixing coefficients.
#
# Start with $s=0.5$ cm. The updates find only a local maximum of the bound, so for each $K$ we keep the best of eleven runs. Ten start at random. The last starts from the best fit with $K-1$ components and adds an empty one, a solution that random starts can miss.


# %% alt="Petal width against petal length, twice. With two components, a small tight group lies far from one long group. With three, the long group is cut into two that overlap."
def make_prior(X, s):
    """Groups about s cm wide, with centres about 2 cm from the mean of X."""
    return Prior(1.0, (s / 2) ** 2, X.mean(axis=0), np.eye(D) / s**2, D + 2.0)


def best_fit(X, K, s, starts=10):
    """The run with the highest bound (10.70), out of several starts."""
    rng, prior = np.random.default_rng(K), make_prior(X, s)
    guesses = [random_start(X, K, rng) for _ in range(starts)]
    if K > 1:
        guesses.append(np.column_stack([best_fit(X, K - 1, s, starts).r, np.zeros(len(X))]))
    runs = [fit(X, r, prior, tol=1e-3) for r in guesses]
    return max(runs, key=lambda run: run.bounds[-1])


fits = {K: best_fit(X, K, s=0.5) for K in range(1, 6)}

fig, axes = figure(1, 2, sharex=True, sharey=True)
for ax, K in zip(axes, [2, 3], strict=True):
    r, q = fits[K].r, fits[K].q
    order = np.argsort(q.m[:, 2])  # the names of components are arbitrary: sort by petal length
    for k, colour, marker in zip(order, [BLUE, RED, GREEN], "o^s", strict=False):
        ax.plot(*X[r.argmax(axis=1) == k, 2:].T, marker, color=colour, markersize=3, alpha=0.6)
        ax.plot(*ellipse(q.m[k, 2:], q.covariances[k, 2:, 2:], Delta=2).T, color=colour)
    ax.set(xlabel="petal length (cm)", title=f"$K={K}$")
axes[0].set(ylabel="petal width (cm)")
plt.show()

# %% [markdown]
# /// caption
# **One group stands apart; the question is whether the rest are one group or two.** The fits use all four measurements, of which two are shown. Each flower has the marker of its most responsible component. The ellipses lie at two standard deviations, for the covariance $\E[\mLambda_k]^{-1}$.
# ///
#
# ## Ask the bound {#bound}
#
# The bound $\cL$ stands in for the log evidence $\ln p(\mX|K)$. It covers one peak of the posterior, while the evidence includes all its [relabelled copies](10.2.md#copies). With $G$ components in use out of $K$, there are $K!/(K-G)!$ of those, because swapping two empty components changes nothing. We add the logarithm of that count. This correction assumes that the copies do not overlap.


# %%
def groups(run):
    """The number of components that hold at least one flower's worth of responsibility."""
    return int((run.r.sum(axis=0) >= 1).sum())


def score(run):
    """The bound, plus the log of the number of distinct relabellings."""
    K = run.r.shape[1]
    return run.bounds[-1] + gammaln(K + 1) - gammaln(K - groups(run) + 1)


rows = [[K, groups(run), run.bounds[-1], score(run)] for K, run in fits.items()]
table(["$K$", "in use", r"$\mathcal{L}$", "corrected"], rows, style=".1f")

# %% [markdown]
# /// caption
# **Three components score best, and a model that is offered more leaves them empty.** The step from one to two gains 133 nats. The step from two to three gains about 3.
# ///
#
# Why is the second step so small? The bound is [a reward for fit minus a cost](10.2.md#bound-meaning), the cost being the KL divergence of the parameters' factors from their prior. We can look at the two separately.

# %%
rows = []
for K in [1, 2, 3]:
    of_weights, of_components = divergences(fits[K].q, make_prior(X, 0.5))
    cost = of_weights + of_components.sum()
    rows.append([K, fits[K].bounds[-1] + cost, cost])
table(["$K$", "fit", "cost"], rows, style=".1f")

# %% [markdown]
# /// caption
# **The third component earns 25 nats and is charged 23.** The second cost about the same, and earned 156. Each needs a weight, four means and ten distinct entries of a precision matrix.
# ///
#
# That leaves 2.2 nats, and the correction adds $\ln3$. Taken at face value, the total of 3.3 is odds of about 27 to 1 for three components against two, if they were even beforehand. But each score falls short of its log evidence by an unknown KL divergence, by (10.2), and the two shortfalls need not be equal. A margin this small deserves a second look.
#
# ## Change the prior {#sensitivity}
#
# The cost is measured from the prior, and $s=0.5$ was a guess. Try others.

# %% alt="The corrected bound against the prior width, for two and for three components. Both curves peak at half a centimetre. Three components lead from 0.3 to 0.5, and two lead on either side."
widths = [0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0]

fig, ax = figure()
for K, colour, style in [(2, BLUE, "o--"), (3, RED, "s-")]:
    scores = [score(best_fit(X, K, s)) for s in widths]
    ax.plot(widths, scores, style, color=colour, label=f"$K={K}$")
ax.set(xlabel="prior width of a group (cm)", ylabel="corrected bound")
ax.legend(loc="lower center")
plt.show()

# %% [markdown]
# /// caption
# **Three components win only for the middle widths.** They lead at 0.3, 0.4 and 0.5 cm. Two lead by 0.9 nats at 0.7 cm. At 0.1, 0.2 and 1 cm they lead by 3.2, and the best fit with $K=3$ leaves a component empty.
# ///
#
# A prior that is too narrow *or* too wide is far from what the data says about a group. Every component in use pays for that distance, so a poor prior favours fewer of them. Widening the prior is therefore no way of staying neutral.
#
# Why the same 3.2 three times? With $\alpha_0=1$, a labelling with counts $N_k$ has prior probability $(K-1)!\prod_kN_k!/(N+K-1)!$. Going from $K=2$ to $K=3$ by adding an empty component multiplies this by $2/(N+2)=1/76$, and triples the number of copies. So three components can always come within $\ln(76/3)=3.2$ of two. A larger gap would mean that the search had failed.
#
# The curves also compare the priors themselves. Both peak at 0.5 cm, so choosing $s$ and $K$ together, in the spirit of the evidence approximation, still gives three.
#
# ## Predict unseen flowers {#held-out}
#
# Here is a test that does not read the bound as an evidence. Fit to four fifths of the flowers, and score the rest by the predictive density (10.81), a mixture of Student's t-distributions. After five folds, every flower has been predicted once by each model.

# %%
folds = np.array_split(np.random.default_rng(10).permutation(N), 5)
log_p = {K: np.empty(N) for K in [1, 2, 3]}
for held_out in folds:
    training = np.delete(X, held_out, axis=0)
    for K in log_p:
        log_p[K][held_out] = log_predictive(X[held_out], best_fit(training, K, 0.5).q)  # (10.81)

rows = []
for K in [2, 3]:
    gain = log_p[K] - log_p[K - 1]
    rows.append([f"{K - 1} → {K}", gain.mean(), gain.std(ddof=1) / np.sqrt(N)])
table(["$K$", "gain per flower", "standard error"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The second component plainly predicts better; the third may or may not.** The gain is in log density. The standard errors are rough, since the folds share training data.
# ///
#
# The second component makes an unseen flower about $e^{0.97}\approx2.6$ times as probable. The third adds 4%, which is one standard error. So our report is: **at least two groups, probably three, and no sign of a fourth.**
#
# ## Open the labels {#labels}
#
# There are three species, with 50 flowers of each. Sort our three components by petal length, and count who went where.

# %%
r = fits[3].r[:, np.argsort(fits[3].q.m[:, 2])]
group = r.argmax(axis=1)
names = ["setosa", "versicolor", "virginica"]
rows = [[name, *np.bincount(group[species == i], minlength=3)] for i, name in enumerate(names)]
table(["species", "small", "medium", "large"], rows)

# %% [markdown]
# /// caption
# **Without seeing a label, the mixture puts 146 of 150 flowers with their own species.** The group that stood apart is *setosa*. The doubtful split was between *versicolor* and *virginica*.
# ///
#
# Did the responsibilities warn us about the other four?

# %%
sure = r.max(axis=1) >= 0.9
rows = [
    [name, chosen.sum(), (group != species)[chosen].sum()]
    for name, chosen in [(r"$\geq0.9$", sure), ("$<0.9$", ~sure)]
]
table([r"$\max_k r_{nk}$", "flowers", "misplaced"], rows)

# %% [markdown]
# Partly. Two of the five doubtful flowers are misplaced, against two of the 145 confident ones. A responsibility is a probability under the model, which assumes Gaussian groups, and under a factorised $q$, which ignores how moving one flower would move the components. Neither knows any botany.
#
# Notice the two different outcomes. Given $K=3$, the groups match the species very well. Yet the measurements alone gave only modest evidence that $K$ is 3, because two overlapping Gaussians make nearly the same density as one long one.
#
# ## Things to try {#try}
#
# 1. **Trust one run.** Print the final bound of the ten random starts for $K=3$. How many of them would have lost to $K=2$?
# 2. **Pick fewer flowers.** Repeat the comparison on random subsets of 30, 60 and 100. The reward for fit grows roughly as $N$ and the cost as $\ln N$. Where does the third group appear?
# 3. **Prune in one go.** Set $\alpha_0=10^{-3}$ and fit $K=10$ from several seeds. How many components stay in use, and does the answer depend on the start?
# 4. **Change the units.** Multiply `X` by ten and leave the prior alone. Then convert $s$ and the 2 cm to millimetres too. Show that every bound is now the original one minus $ND\ln10$.
# 5. **Break the model.** Draw 500 points from one curved, banana-shaped cloud, and count its "species". What does the number of components measure when the groups are not Gaussian?
