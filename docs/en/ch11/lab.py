# %% [markdown]
# # Lab: Is the sepal worth measuring?
#
# Two species of iris, *versicolor* and *virginica*, look much alike. Measuring a petal tells them apart most of the time. Measuring a sepal as well would double the work. **Does the sepal tell us anything that the petal has not?**
#
# We will ask in three ways: what the posterior says about the sepal's weights, which model has the greater evidence, and which predicts better. Each is an integral with no closed form, so each needs a sampler, and a reason to believe it.
#
# ## The flowers {#data}
#
# There are 50 flowers of each species, measured by Edgar Anderson and published by Fisher (1936). We leave out the third species in the data, which is easy to recognise, and standardise the four measurements.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, log_expit, logsumexp

from labkit import BLUE, GREY, RED, agree, figure, gradient, table
from labkit.data import iris
from prml import bayes_logistic, mcmc, sampling
from prml.bayes_regression import isotropic_prior
from prml.gaussian import normal
from prml.hybrid_monte_carlo import hybrid_monte_carlo, hybrid_step
from prml.partition_function import chaining

sizes, species = iris()
X, t = sizes[species > 0], (species[species > 0] == 2).astype(float)
standardised = (X - X.mean(axis=0)) / X.std(axis=0)
Phi = np.column_stack([np.ones(100), standardised[:, [2, 3, 0, 1]]])  # bias, petal, sepal

# %% alt="Two scatter plots of width against length. The species form nearly separate groups by their petals, and overlap heavily by their sepals."
fig, axes = figure(1, 2, height=2.9)
for ax, columns, title in zip(axes, [[2, 3], [0, 1]], ["petal", "sepal"], strict=True):
    ax.plot(*X[t == 0][:, columns].T, "o", color=BLUE, ms=3.5, alpha=0.7, label="versicolor")
    ax.plot(*X[t == 1][:, columns].T, "x", color=RED, ms=4, label="virginica")
    ax.set(title=title, xlabel="length (cm)")
axes[0].set(ylabel="width (cm)")
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **By itself, the sepal looks of little use.** The petals almost separate the species. But a measurement that is poor alone may still help in combination, and these plots cannot show that.
# ///
#
# ## The posterior as an energy {#energy}
#
# We use logistic regression, with $t_n=1$ for virginica. The small model has a bias $w_0$ and weights $w_1,w_2$ for the petal's length and width. The large one adds $w_3,w_4$ for the sepal's. Every weight has the prior $\Normal(0,S^2)$ with $S=5$, which allows one standard deviation of a measurement to change the odds a great deal.
#
# Let $\vphi_n$ hold a 1 and the measurements of flower $n$, and put $s_n=2t_n-1$. The probability of the observed species is then $\sigma(s_n\vw^\T\vphi_n)$, and the energy (11.54) is
#
# $$
# E(\vw)=\frac{\|\vw\|^2}{2S^2}-\sum_n\ln\sigma(s_n\vw^\T\vphi_n).
# $$
#
# Since the derivative of $\ln\sigma(a)$ is $\sigma(-a)$,
#
# $$
# \nabla E=\frac{\vw}{S^2}-\sum_n\sigma(-s_n\vw^\T\vphi_n)\,s_n\vphi_n.
# $$
#
# A wrong gradient would only make the sampler mysteriously slow, so we check it now.

# %%
S = 5.0  # the prior standard deviation of every weight
signed = (2 * t - 1)[:, None] * Phi


def margins(w):
    """(..., D) -> (..., 100). With D = 3, only the bias and the petal are used."""
    return w @ signed[:, : w.shape[-1]].T


def E(w, alpha=1.0):
    """alpha weights the likelihood: 0 gives the prior, and 1 the posterior."""
    return (w**2).sum(axis=-1) / (2 * S**2) - (alpha * log_expit(margins(w))).sum(axis=-1)


def grad_E(w, alpha=1.0):
    return w / S**2 - (alpha * expit(-margins(w))) @ signed[:, : w.shape[-1]]


w = np.array([0.3, 2.0, 1.5, -0.7, 0.4])
agree(r"$\nabla E$", grad_E(w), gradient(E, w), "finite differences")

# %% [markdown]
# ## First try: weight draws from the prior {#importance}
#
# The simplest plan is [importance sampling](11.1.md#s11.1.4) with the prior as the proposal. The weight of each draw is its likelihood.

# %%
rng = np.random.default_rng(1)
w = rng.normal(0, S, (20_000, 5))
log_r = E(w, 0) - E(w)  # the log likelihood
table(
    ["draws", r"$L_\mathrm{eff}$"], [[len(w), sampling.effective_sample_size(log_r)]], style=".0f"
)

# %% [markdown]
# Twenty thousand draws are worth about eleven. Almost every boundary drawn from the prior misclassifies many flowers, and gets no weight. With only five parameters, we already need a Markov chain.
#
# ## Choose a chain {#tuning}
#
# We start at the mode, which the Laplace approximation of [Section 4.5](../ch04/4.5.md#s4.5.1) finds for us, and give every sampler 12,000 evaluations of $E$ or its gradient. For [hybrid Monte Carlo](11.5.md#s11.5.2) we vary the step $\epsilon$ and keep the duration $L\epsilon=4$. For [Metropolis](11.2.md#metropolis) we vary the proposal's width $\rho$. After dropping the first sixth of a run, we score it by the [effective sample size](11.2.md#effective-sample-size) of its worst weight.

# %%
laplace = bayes_logistic.posterior(isotropic_prior(5, S**-2), Phi, t)
rng = np.random.default_rng(2)
rows = []
for epsilon, L in [(0.1, 40), (0.25, 16), (0.5, 8), (1.0, 4), (2.0, 2)]:
    run = hybrid_monte_carlo(E, grad_E, laplace.m, epsilon, L, 12_000 // (L + 1), rng)
    kept = run.z[len(run.z) // 6 :]
    worth = min(mcmc.effective_sample_size(column) for column in kept.T)
    rows.append([rf"$\epsilon={epsilon},\ L={L}$", f"{run.accepted.mean():.0%}", round(worth)])
for rho in [0.5, 1.0, 2.0]:
    run = mcmc.metropolis(lambda w: -E(w), laplace.m, rho, 12_000, rng)
    worth = min(mcmc.effective_sample_size(column) for column in run.z[2000:].T)
    rows.append([rf"$\rho={rho}$", f"{run.accepted.mean():.0%}", round(worth)])
table(["setting", "accepted", r"$L_\mathrm{eff}$"], rows)

# %% [markdown]
# /// caption
# **For the same work, the best hybrid run is worth four or five times the best Metropolis run.** The first five rows are hybrid Monte Carlo. Accepting 99% is wasteful, and at $\epsilon=2$ the paths are unstable. Effective sizes from single short runs are rough.
# ///
#
# So $\epsilon=0.5$ wins. But we tuned it in one place. Leapfrog is [stable only for $\epsilon<2\sigma_\text{min}$](11.5.md#leapfrog), and for a non-Gaussian target the local $\sigma_\text{min}$ is one over the square root of the largest curvature of $E$. Let us try the same setting from $\vw=\vzero$.

# %%
rows = []
for name, w in [("mode", laplace.m), ("origin", np.zeros(5))]:
    sigma_min = np.linalg.eigvalsh(gradient(grad_E, w)).max() ** -0.5
    run = hybrid_monte_carlo(E, grad_E, w, 0.5, 8, 200, rng)
    rows.append([name, 2 * sigma_min, f"{run.accepted.mean():.0%}"])
table(["start", r"$2\sigma_\mathrm{min}$", "accepted"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The best step at the mode never gets away from the origin.** At the mode most flowers are classified with confidence, and add almost no curvature. At the origin all 100 are in doubt, and the stable step is five times shorter.
# ///
#
# We give up some speed and take $\epsilon=0.25$. That is on the edge of stability at the origin, though our sampler varies each step by up to 20%. To see whether it is safe, we start 20 chains from scattered draws of the prior.

# %% alt="Twenty traces of one weight. Most shoot up at first, some beyond 100, and one stays flat for a while. All then merge into one band near 7."
EPSILON, STEPS = 0.25, 16
rng = np.random.default_rng(3)
run = hybrid_monte_carlo(E, grad_E, rng.normal(0, S, (20, 5)), EPSILON, STEPS, 450, rng)
kept = run.z[50:]  # (iteration, chain, weight)

fig, ax = figure(height=2.8)
ax.plot(run.z[:81, :, 1], color=BLUE, lw=0.6, alpha=0.6)
ax.axvline(50, color=GREY, ls="--")
ax.set(xlabel="iteration", ylabel="$w_1$")
plt.show()

# %% [markdown]
# /// caption
# **After a wild start, the chains become indistinguishable.** A bad start has great potential energy, which turns into speed and can throw $w_1$ beyond 100. Each fresh momentum discards some of the excess. One chain is stuck for a dozen iterations before it follows. We show the first 80 of 450, and drop those before the dashed line. This posterior is log-concave, so there is no second mode to miss.
# ///
#
# ## What do the weights say? {#weights}
#
# Successive samples are correlated, but the 20 chains are independent. The scatter of their 20 means therefore gives an honest Monte Carlo error, by (11.3).

# %%
means, samples = kept.mean(axis=0), kept.reshape(-1, 5)
names = ["bias", "petal length", "petal width", "sepal length", "sepal width"]
errors = [sampling.monte_carlo(column).error for column in means.T]
columns = names, means.mean(axis=0), errors, samples.std(axis=0), (samples < 0).mean(axis=0)
table(["weight", "mean", "error", "spread", "$p(w_i<0)$"], zip(*columns, strict=True), style=".2f")

# %% [markdown]
# /// caption
# **Both sepal weights are probably negative.** "Spread" is the posterior standard deviation, which reflects having only 100 flowers. "Error" is the Monte Carlo error of the mean, which a longer run would reduce.
# ///
#
# That is a surprise, for virginica has the *larger* sepals. The weights answer a different question: of two flowers with the same petals, the one with the smaller sepals is more likely to be virginica. What matters is the size of the petal relative to the rest of the flower.
#
# Would the Laplace approximation have told us the same?

# %% alt="Histograms of two weights, each with a Gaussian curve. Both histograms are shifted away from zero compared with the curve, the petal weight by more."
centre, variance = bayes_logistic.activation(laplace, np.eye(5))  # of each weight by itself

fig, axes = figure(1, 2, height=2.8)
for ax, i, limits in zip(axes, [2, 4], [(-1, 14), (-6, 2.5)], strict=True):
    grid = np.linspace(*limits, 200)
    ax.hist(samples[:, i], 35, range=limits, density=True, color=BLUE, alpha=0.5, label="samples")
    ax.plot(grid, normal(grid, centre[i], variance[i]), color=RED, label="Laplace")
    ax.set(xlabel=f"$w_{i}$", title=names[i], yticks=[])
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **The Gaussian at the mode sits too close to zero.** For the petal's width the mode is 5.1 and the mean 6.4. The species are almost separable, so scaling all the weights up costs little likelihood and scaling them down costs a lot. A symmetric curve cannot show that.
# ///
#
# ## Which model has more evidence? {#evidence}
#
# The samples do not give the evidence. For that we [chain](11.6.md#chaining) from the prior to the posterior, raising the likelihood to a power $\alpha$ as in (11.75), with one hybrid update at each stage. Both energies omit the prior's normalising constant, so it cancels and $Z_M/Z_1$ is exactly $p(\cD)$. The stages crowd near $\alpha=0$, where the distribution changes fastest, and we use the [annealed estimate](11.6.md#annealing).


# %%
def update(alpha, w, rng):
    epsilon = min(S / 4, EPSILON / np.sqrt(alpha))  # the early distributions are broad
    return hybrid_step(lambda w: E(w, alpha), lambda w: grad_E(w, alpha), w, epsilon, 6, rng).z


rng = np.random.default_rng(4)
alphas = np.linspace(0, 1, 150) ** 4
rows = []
for name, D in [("petal", 3), ("petal and sepal", 5)]:
    found = chaining(lambda w: E(w, 0), E, rng.normal(0, S, (200, D)), alphas, update, rng)
    weights = sampling.importance_weights(found.log_weights)
    error = sampling.monte_carlo(weights * len(weights)).error  # relative, so that of ln Z
    guess = bayes_logistic.log_evidence(isotropic_prior(D, S**-2), Phi[:, :D], t)
    rows.append([name, found.annealed[-1], error, guess])
table(["model", r"$\ln p(\mathcal D)$", "error", "Laplace"], rows, style=".2f")

# %% [markdown]
# The small model has only three weights, so we can check its evidence by summing over a grid. Here the prior's constant has to be put back.

# %%
axes = np.linspace(-4, 4, 25), np.linspace(-2, 18, 35), np.linspace(-2, 18, 35)
grid = np.stack(np.meshgrid(*axes), axis=-1)
cell = np.prod([axis[1] - axis[0] for axis in axes])
by_grid = logsumexp(-E(grid)) + np.log(cell) - 3 / 2 * np.log(2 * np.pi * S**2)
table(["chaining", "grid"], [[rows[0][1], by_grid]], style=".2f")

# %% [markdown]
# The two routes agree. The large model leads by 0.9 in log evidence, a Bayes factor of about 2.4. That is many times the Monte Carlo error, and still weak evidence: from even odds, it takes the large model only to about 70%. **More samples would not settle the question; only more flowers could.** The Laplace values are a little low, but would have led to the same verdict.
#
# How does that fit with a 98% probability that $w_4<0$? That figure assumed the large model, and asked only for a sign. The evidence also charges the large model for all the prior probability that it spent on sepal weights which the data rules out, so it depends on $S$.
#
# ## Which model predicts better? {#prediction}
#
# Finally, predict each flower from the other 99. That needs 100 posteriors for each model, and we run their chains side by side. A prediction is the average of $\sigma(\vw^\T\vphi)$ over the samples, not its value at the average $\vw$.

# %%
others = 1 - np.eye(100)  # chain n gives flower n no weight
rng = np.random.default_rng(5)
correct = {}
for name, D in [("petal", 3), ("petal and sepal", 5)]:
    run = hybrid_monte_carlo(
        lambda w: E(w, others),
        lambda w: grad_E(w, others),
        np.zeros((100, D)),
        EPSILON,
        STEPS,
        400,
        rng,
    )
    # The probability of the true species, averaged over the samples as in (11.2).
    correct[name] = expit((run.z[30:] * signed[:, :D]).sum(axis=-1)).mean(axis=0)

rows = [[name, (p < 0.5).sum(), -np.log(p).sum()] for name, p in correct.items()]
table(["model", "wrong", "log loss"], rows, style=".1f")
gain = sampling.monte_carlo(100 * np.log(correct["petal and sepal"] / correct["petal"]))
table(["gain", "standard error"], [gain], style=".1f")

# %% alt="The probability given to the true species by the large model against that given by the small one. Most points crowd into the top right corner. Of six points left of one half, three are lifted above one half."
fig, ax = figure(height=3.7)
ax.plot([0, 1], [0, 1], color=GREY, lw=1)
ax.axhline(0.5, color=GREY, lw=0.7, ls=":")
ax.axvline(0.5, color=GREY, lw=0.7, ls=":")
petal, both = correct.values()
ax.plot(petal[t == 0], both[t == 0], "o", color=BLUE, alpha=0.7, label="versicolor")
ax.plot(petal[t == 1], both[t == 1], "x", color=RED, label="virginica")
ax.set(xlabel="petal", ylabel="petal and sepal", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **The comparison rests on a handful of flowers.** The axes are the probabilities that the two models give to the true species; above the diagonal, the sepal helped. Both give more than 0.9 to 84 of the flowers. The sepal corrects three of the six mistakes, two of them only just.
# ///
#
# Halving the mistakes sounds decisive, but two of the three rescued flowers get a probability of about 0.51, and another seed could tip them back. The total log loss is steadier. It improves by 3.1, with a standard error over flowers of 2.8.
#
# Taken together, the three routes say that **the sepal probably helps a little, and 100 flowers are too few to be sure.** A sensible plan is to measure the petal, and to reach for the sepal only when the petal leaves you in doubt.
#
# ## Things to try {#try}
#
# 1. **Change the prior.** Set `S` to 1 and then to 30, widening the grid and lengthening the paths as needed. Which moves more, the Bayes factor or the predictions?
# 2. **Use the harmonic mean.** Estimate the large model's evidence as one over the mean of the reciprocal likelihood of `samples`. In which direction is it wrong, and does it notice when you change `S`?
# 3. **Hurry the chaining.** Use 10 stages, or space 150 evenly. Does the reported error warn you?
# 4. **Make a better proposal.** Fit a Student's t-distribution to `samples` and use it in (11.72). How large is the effective sample size now, and does the evidence agree with chaining?
# 5. **Break the gradient.** Multiply `grad_E` by 0.5 after its check. What happens to the acceptance rate, and to the posterior means?
# 6. **Test the plan.** Use the large model only when the small one's probability lies between 0.05 and 0.95. How many sepals do you measure, and how much of the gain do you keep?
