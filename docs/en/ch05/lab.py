# %% [markdown]
# # Lab: What is a diamond worth?
#
# A jeweller shows you 200 diamonds, each with its size, its grades and its price. **Can a neural network learn to price the next one?** And afterwards, the question that a buyer would ask: how large a stone does 3500 dollars buy?
#
# The first question is ordinary regression, where the work lies in keeping a flexible model under control. The second runs the same relation backwards, and has no single answer.
#
# ## The data {#data}
#
# We draw 5000 stones from the 53,940 in the [diamonds data](../appendix/a-data.md#diamonds) of ggplot2. The inputs are the logarithm of the size in carats and the grades for cut, colour and clarity, numbered from worst to best. We standardise them, so that small random weights start the hidden units on the steep part of tanh.
#
# The target is the logarithm of the price, so an error of 0.1 means about 10%, for cheap and dear stones alike. We train on 200 stones, make choices on another 200, and keep 3000 for the test.

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, gradient, table
from labkit.data import diamonds
from prml.density_network import mixture_error, mixtures
from prml.network import Network, weight_decay, with_bias
from prml.network_regularisers import early_stopping, group_precisions
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(5)
stones = rng.permutation(53940)[:5000]
carat, grades, price = (column[stones] for column in diamonds())

train, valid, test = slice(0, 200), slice(200, 400), slice(2000, 5000)
X = np.column_stack([np.log(carat), grades])
scale = X[train].std(axis=0)
X = (X - X[train].mean(axis=0)) / scale
T = np.log(price[:, None] / 2500)

# %% [markdown]
# ## Check the gradient {#gradient}
#
# The network has 20 tanh hidden units and one linear output, and its error is the sum of squares (5.11). An optimiser given a slightly wrong gradient often still goes downhill, which hides the fault. So before training, compare [backpropagation](5.3.md#s5.3.2) with finite differences.

# %%
net = Network(D=4, M=20, K=1)
start = net.initial(rng)
_, backpropagated = net.error(start, X[train], T[train])
numerical = gradient(lambda w: net.error(w, X[train], T[train])[0], start)
gap = np.linalg.norm(backpropagated - numerical) / np.linalg.norm(numerical)
table(["weights", "relative difference"], [[net.W, gap]], style=".0e")

# %% [markdown]
# They agree. Backpropagation got all 121 derivatives from one pass forwards and one back; the differences needed at least two forward passes for each.
#
# ## Train, and watch {#training}
#
# With 121 weights and 200 targets, there is room to fit the noise. We minimise the error by a quasi-Newton method and follow both errors as it goes.

# %% alt="Training and validation error against the iteration, on a logarithmic axis. Both fall quickly for ten iterations. The training error keeps falling; the validation error stays near 0.13 for a few hundred iterations and then rises to about 0.2."
w_early, errors = early_stopping(net, start, (X[train], T[train]), (X[valid], T[valid]), steps=1500)
rms = np.sqrt(2 * errors / [len(T[train]), len(T[valid])])

fig, ax = figure()
steps = np.arange(1, len(rms))
ax.semilogx(steps, rms[1:, 0], color=BLUE, label="training")
ax.semilogx(steps, rms[1:, 1], "--", color=RED, label="validation")
ax.axvline(rms[:, 1].argmin(), color=GREY, linestyle=":")
ax.set(xlabel="iteration", ylabel=r"$E_\mathrm{RMS}$", ylim=(0, 0.4))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Most of the learning takes ten iterations, and the last thousand do harm.** The training error ends near 0.07 and the validation error near 0.2. [Early stopping](5.5.md#s5.5.2) keeps the weights at the dotted line.
# ///
#
# [Weight decay](5.5.md#weight-decay) changes the minimum instead of stopping short of it. We add $\lambda/2$ times the sum of the squared weights, leaving out the biases, and try a range of $\lambda$ from the same start.


# %% alt="Training and validation error against lambda. Training error rises with lambda. Validation error falls to 0.12 between 0.3 and 1, and then rises."
def score(w, rows):
    """The root-mean-square error in ln price."""
    return rms_error(net.forward(w, X[rows])[0][:, 0], T[rows, 0])


lams = np.r_[0, np.logspace(-3, 1, 9)]
fits = []
for lam in lams:
    penalty = weight_decay(group_precisions(net, w1=lam, b1=0, w2=lam, b2=0))
    fits.append(net.train(start, X[train], T[train], penalty=penalty, steps=1500))
w_decay = min(fits, key=lambda w: score(w, valid))

fig, ax = figure()
ax.semilogx(lams[1:], [score(w, train) for w in fits[1:]], "o-", color=BLUE, label="training")
ax.semilogx(lams[1:], [score(w, valid) for w in fits[1:]], "s--", color=RED, label="validation")
ax.set(xlabel=r"$\lambda$", ylabel=r"$E_\mathrm{RMS}$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Between $\lambda=0.3$ and $1$ the validation error is about 0.12.** To the left the network fits noise. To the right it is too stiff, and both errors rise together.
# ///
#
# Was a network worth the trouble? Test it against a linear model on the same four inputs.

# %%
w_linear = least_squares(with_bias(X[train]), T[train, 0])
rows = [["linear model", rms_error(with_bias(X[test]) @ w_linear, T[test, 0])]]
networks = {"no regulariser": fits[0], "early stopping": w_early, "weight decay": w_decay}
rows += [[name, score(w, test)] for name, w in networks.items()]
table(["model", r"$E_\mathrm{RMS}$"], rows, style=".3f")

# %% [markdown]
# /// caption
# **Only weight decay beats the linear model.** It prices a new stone to about 13%, against 14%. With no regulariser, the network is much worse than the model that it was meant to improve on.
# ///
#
# Early stopping looked nearly as good on the validation set, and did not hold up. It picked the lowest point of a flat, noisy curve, judged on only 200 stones. The gain from weight decay is modest too: in logarithms, the price is close to linear already.
#
# ## Ask the network why {#jacobian}
#
# Individual weights tell us little, but the [Jacobian](5.3.md#s5.3.4) tells us what the output does when one input moves. After undoing the standardisation, its entries are changes in log price per grade. The median slopes are about 0.03 for cut, 0.08 for colour and 0.13 for clarity. The slope for log size is 1.8, so doubling the carats multiplies the price by about $2^{1.8}=3.5$.

# %% alt="The slopes of log price with respect to colour and to clarity, for 500 stones, against size. They scatter widely about the linear model's constant slopes of 0.08 and 0.13."
slopes = net.jacobian(w_decay, X[test])[:, 0] / scale  # per unit of the unscaled inputs

fig, axes = figure(1, 2, sharex=True, sharey=True)
for ax, i, name in zip(axes, [2, 3], ["colour", "clarity"], strict=True):
    ax.plot(carat[test][:500], slopes[:500, i], ".", color=BLUE, markersize=3, alpha=0.6)
    ax.axhline(w_linear[1 + i] / scale[i], color=RED, linestyle="--")
    ax.set(xlabel="carats", title=name)
axes[0].set(ylabel="slope per grade")
plt.show()

# %% [markdown]
# /// caption
# **The network lets the worth of a grade depend on the stone.** Each dot is a test stone, and the dashed lines are the linear model's slopes. One grade of clarity is worth anything from almost nothing to over 25%.
# ///
#
# A few slopes for colour are negative. That is more likely a flaw of a fit to 200 stones than a fact about the market: the Jacobian describes the network, right or wrong.
#
# ## What does the money buy? {#inverse}
#
# Now predict the size from the price alone. The same money buys a small fine stone or a large flawed one. Sizes also bunch at round numbers and just above them, such as 0.7, 0.9 and 1 carat. This calls for a [mixture density network](5.6.md#model), and for more data, so we train on 2000 stones. We start nine narrow components at popular sizes and three broad ones for the rest.
#
# One practical point decides whether this works. Moving the mean of a narrow component changes the error enormously, while its mixing coefficient needs a large change of activation to switch on or off. Such unequal [curvatures](5.2.md#s5.2.2) stall an optimiser. So we give each output its own origin and unit, and measure each mean in thirds of its component's starting width.

# %%
# Sizes are rounded to 0.01 carat. Spread them over that interval, or a component
# could gain unlimited likelihood by shrinking onto one popular value.
size = np.log(carat + rng.uniform(-0.005, 0.005, len(carat)))[:, None]


def fit_density(centres, widths):
    """A function from ln price to mixtures over ln carats, starting near the given components."""
    K = len(centres)
    mdn = Network(D=1, M=4, K=3 * K)
    origin = np.r_[np.zeros(K), np.log(widths), np.log(centres)]  # for pi, sigma and mu
    unit = np.r_[np.full(K, 3), np.full(K, 0.3), np.divide(widths, 3)]

    def error(A, targets):
        E, delta = mixture_error(origin + unit * A, targets)  # (5.153)
        return E, unit * delta  # the chain rule

    w = mdn.initial(np.random.default_rng(0), scale=0.3)
    w = mdn.train(w, T[:2000], size[:2000], error, penalty=weight_decay(0.1))
    return lambda inputs: mixtures(origin + unit * mdn.forward(w, inputs)[0])


popular = [0.31, 0.41, 0.51, 0.71, 0.9, 1.01, 1.21, 1.51, 2.01]
models = {
    1: fit_density([0.7], [0.4]),
    12: fit_density([*popular, 0.35, 0.7, 1.4], [0.02] * 9 + [0.4] * 3),
}
rows = [[K, model(T[test]).log_density(size[test]).mean()] for K, model in models.items()]
table(["$K$", "mean log density"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The mixture predicts the test sizes better than one Gaussian.** The score is the mean log density of the log size, in nats. A gain of 0.3 makes the observed size about 1.35 times as probable, on a geometric average.
# ///

# %% alt="A histogram of the sizes of stones that cost about 3500 dollars, with peaks at 0.7, 0.9 and 1 carat. The mixture has the same three peaks. The single component is one broad hump centred just below 0.9."
grid = np.linspace(0.4, 1.4, 400)
budget = np.full((len(grid), 1), np.log(3500 / 2500))
nearby = carat[test][np.abs(np.log(price[test] / 3500)) < 0.15]

fig, ax = figure()
bins = np.arange(0.395, 1.4, 0.025)
ax.hist(nearby, bins, density=True, color=GREY, alpha=0.4, label="test stones")
for (K, model), colour, dashes in zip(models.items(), [GREEN, RED], ["--", "-"], strict=True):
    density = np.exp(model(budget).log_density(np.log(grid)[:, None])) / grid  # (1.27)
    ax.plot(grid, density, dashes, color=colour, label=f"$K={K}$")
ax.set(xlabel="carats", ylabel="density")
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **For 3500 dollars, expect 0.7, 0.9 or 1 carat.** The histogram shows the 258 test stones within about 15% of that price. The curves are the two predictions at that price, changed to densities over carats.
# ///
#
# Least squares on the log size would answer with the centre of the single hump, 0.87 carats. That is a correct geometric mean, and a size that is hardly on sale: it lies in the gap just below 0.9.
#
# ## Things to try {#try}
#
# 1. **Start again.** Train the unregularised network from five other random starts, and then the one with weight decay. How much do the test errors vary? Try averaging the five predictions.
# 2. **Change the size.** Use 2, 5 and 50 hidden units, with and without weight decay. When does the number of units matter?
# 3. **Give it more stones.** Train on 1800 and validate on the next 200. Does the gap to the linear model grow? What happens to the negative slopes?
# 4. **Do without a validation set.** Let `fit_evidence` in `prml.bayes_network_laplace` choose $\alpha$ and $\beta$, as in [Section 5.7](5.7.md). Compare $\alpha/\beta$ with the best $\lambda$.
# 5. **Take away the units.** Set `unit` to 1 in `fit_density`. How many of the three peaks are still found?
