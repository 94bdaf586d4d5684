# %% [markdown]
# # Lab: When will Old Faithful erupt again?
#
# You have just watched the Old Faithful geyser erupt for four and a half minutes. You would like to see the next eruption without standing there for over an hour. **When should you come back?**
#
# A fitted curve is only the start of an answer. We will choose its order by [cross-validation](1.3.md#cross-validation), put a predictive distribution around it, turn that into a decision, and finally test the whole plan on eruptions that it has never seen.
#
# ## The data {#data}
#
# There are 272 eruptions, from Azzalini and Bowman (1990) in the version of Härdle (1991). For each we know its duration $x$ and the wait $t$ until the next, both in minutes. Before looking at anything, we put the last 72 aside as a test set.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, GREY, RED, figure, table
from labkit.data import old_faithful
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.model_selection import cross_validate, make_folds, standard_error
from prml.regression import least_squares, rms_error

eruptions = old_faithful()
x, t = eruptions[:200].T
x_test, t_test = eruptions[200:].T

# %% alt="Wait against duration for 200 eruptions, with a histogram of the waits beside it. The points form two clusters: short eruptions with short waits, and long eruptions with long waits."
fig, (left, right) = figure(1, 2, sharey=True, width_ratios=[3, 1])
left.plot(x, t, "o", color=BLUE, markersize=3.5)
left.set(xlabel="duration (min)", ylabel="wait (min)")
bins = np.arange(40.5, 100, 4)
right.hist(t, bins, orientation="horizontal", color=BLUE, alpha=0.6)
right.set(xlabel="count")
plt.show()

# %% [markdown]
# /// caption
# **A long eruption is followed by a long wait.** Eruptions under three minutes are followed by 55 minutes on average, and the others by 80. The histogram is what you would know without timing the eruption: its mean, 71 minutes, falls between its two peaks.
# ///
#
# ## Fit a curve {#fit}
#
# As in [Section 1.1](1.1.md#least-squares), we fit polynomials by least squares. We first rescale the duration to lie within $[-1,1]$. That does not change the fitted curves, but it keeps the powers comparable in size, which helps the arithmetic now and the prior later.


# %% alt="Polynomials of order 1, 4 and 12 through the data. They are close together within the clusters; order 12 wiggles, and shoots away at both ends."
def design(duration, M):
    """Powers of the duration, with 1.5 to 5.5 minutes mapped to [-1, 1]."""
    return polynomial((np.asarray(duration) - 3.5) / 2, M)


grid = np.linspace(1.4, 5.4, 300)

fig, ax = figure()
ax.plot(x, t, "o", color=GREY, markersize=3, alpha=0.5)
for M, colour, dashes in [(1, GREEN, "--"), (4, RED, "-"), (12, BLUE, ":")]:
    w = least_squares(design(x, M), t)  # minimises (1.2)
    ax.plot(grid, design(grid, M) @ w, dashes, color=colour, label=f"$M={M}$")
ax.set(xlabel="duration (min)", ylabel="wait (min)", ylim=(35, 105))
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **The curves agree where the data is dense, and part where it is not.** The training error (1.3) is 5.93 minutes for the line, 5.50 for order 4, and 5.41 for order 12. It would always vote for the highest order.
# ///
#
# ## Choose the order {#order}
#
# Ten-fold cross-validation predicts each training eruption from a fit that did not include it. All the orders use the same folds, so we can compare them eruption by eruption and see whether a difference is more than luck.

# %%
orders = range(13)


def squared_errors(train, held_out):
    """One row for each held-out eruption, one column for each order."""
    fits = [least_squares(design(x[train], M), t[train]) for M in orders]
    y = np.column_stack([design(x[held_out], M) @ fits[M] for M in orders])
    return (y - t[held_out, None]) ** 2


folds = make_folds(len(x), 10, np.random.default_rng(1))
losses = cross_validate(squared_errors, folds)
scores = losses.mean(axis=0)
order = int(scores.argmin())
excess = losses - losses[:, [order]]  # compared eruption by eruption

columns = orders, np.sqrt(scores), excess.mean(axis=0), standard_error(excess)
table(
    ["$M$", r"$E_\mathrm{RMS}$", "excess", "standard error"],
    zip(*columns, strict=True),
    style=".2f",
)

# %% [markdown]
# /// caption
# **Order 4 wins, but narrowly.** The second column is the cross-validated error in minutes. "Excess" is how far the mean *squared* error lies above the winner's, and the last column is the standard error of that excess.
# ///
#
# Using the duration at all is what matters: the error drops from 13.6 minutes to about 6. The straight line loses to order 4 by only one and a half standard errors, so the data does not rule it out. We go on with the winner.
#
# ## Say how sure we are {#predictive}
#
# To decide when to return we need the chance of an early eruption, and a curve does not give that. Following [Section 1.2.6](1.2.md#s1.2.6), assume independent Gaussian noise of precision $\beta$ about the polynomial, give the weights the Gaussian prior (1.65), and average over them. The prediction (1.69) is a Gaussian,
#
# $$
# p(t|x,\sx,\st)=\Normal\bigl(t\,|\,m(x),s^2(x)\bigr),
# $$
#
# whose variance (1.71) is the noise $1/\beta$ plus a term for our uncertainty about the curve.
#
# Chapter 1 takes $\alpha$ and $\beta$ as known, so we must supply them. Waits are tens of minutes, so a standard deviation of 100 for each weight is a weak prior. For $1/\beta$ we use the cross-validated squared error, which errs on the large side because it includes the error of the curve. [Section 3.5](../ch03/3.5.md) learns both from the data.

# %% alt="The predictive mean with a 90% band. The band has almost constant width across the data, and flares where the durations are shorter or longer than any observed."
alpha, beta = 1 / 100**2, 1 / scores[order]
weights = posterior(isotropic_prior(order + 1, alpha), design(x, order), t, beta)


def forecast(duration):
    """The mean and standard deviation of the wait after each duration, from (1.69)."""
    mean, variance = predictive(weights, design(duration, order), beta)
    return mean, np.sqrt(variance)


z = norm.ppf(0.95)  # leaves 5% in each tail
wide = np.linspace(1.0, 6.0, 300)
m, s = forecast(wide)

fig, ax = figure()
ax.fill_between(wide, m - z * s, m + z * s, color=RED, alpha=0.2, lw=0, label="90% interval")
ax.plot(x, t, "o", color=GREY, markersize=3, alpha=0.5)
ax.plot(wide, m, color=RED, label="$m(x)$")
ax.set(xlabel="duration (min)", ylabel="wait (min)", ylim=(35, 130))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Within the data the band is almost all noise; outside, doubt about the curve takes over.** The band is $m(x)\pm1.645\,s(x)$. The observed durations run from 1.6 to 5.1 minutes.
# ///

# %%
durations = [2.0, 4.5, 6.0]
m, s = forecast(durations)
table(
    ["$x$", "$m(x)$", "$s(x)$", "from", "to"],
    zip(durations, m, s, m - z * s, m + z * s, strict=True),
    style=".1f",
)

# %% [markdown]
# After our eruption of 4.5 minutes, expect to wait 81 minutes, and between 71.5 and 90.5 nine times in ten. More data would hardly narrow this: of $s=5.8$ minutes, noise alone accounts for 5.7.
#
# Do not trust the last row. No eruption in the data lasted six minutes. The interval is wide, as it should be, but it only expresses doubt about *which quartic* is right. The forecast of two hours comes from the shape of a quartic and not from the geyser.
#
# ## Decide {#decision}
#
# Come back at 81 minutes and you will miss the eruption half the time. How much earlier you should be depends on how much you mind, and that is a loss function ([Section 1.5](1.5.md)). Let $a$ be the time you return, on the same clock as $t$. Count each minute of standing about as 1, and a miss as $C=60$:
#
# $$
# L(t,a)=\begin{cases}t-a&\text{if }t\ge a,\\C&\text{if }t<a.\end{cases}
# $$
#
# Average this over the predictive distribution. Write $u=(a-m)/s$, and let $\Phi$ be the cumulative distribution function of a standard Gaussian, so that a miss has probability $\Phi(u)$. For the standing time, substitute $t=m+sz$ and split $t-a$ into $sz$ and $m-a$. The integral of $z\,\Normal(z|0,1)$ from $u$ upwards is $\Normal(u|0,1)$, and that of $\Normal(z|0,1)$ is $\Phi(-u)$, so
#
# $$
# \E[L]=C\,\Phi(u)+s\,\Normal(u|0,1)+(m-a)\,\Phi(-u).
# $$
#
# There is only one number to choose, so we try every $a$ on a grid.

# %% alt="Expected loss against the time of return. It falls steadily to a minimum at 71 minutes, then climbs steeply towards 60. The mean wait, 81 minutes, is well up the steep side."
MISS = 60.0
times = np.arange(20, 100, 0.1)


def expected_loss(a, m, s):
    """The expected loss of returning at time a, if the wait is N(m, s^2)."""
    u = (a - m) / s
    return MISS * norm.cdf(u) + s * norm.pdf(u) + (m - a) * norm.cdf(-u)


def best_time(m, s):
    """For each forecast, the time with the least expected loss."""
    return times[expected_loss(times[:, None], m, s).argmin(axis=0)]


m, s = forecast([4.5])
a = best_time(m, s)

fig, ax = figure()
ax.plot(times, expected_loss(times, m, s), color=RED)
ax.plot(a, expected_loss(a, m, s), "o", color=GREEN, markersize=8, label="best time")
ax.plot(m, expected_loss(m, m, s), "s", color=BLUE, markersize=8, label="mean wait")
ax.set(xlabel="$a$", ylabel="expected loss (min)", xlim=(50, 100), ylim=(0, 62))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Come back after 71 minutes, ten minutes before the eruption is due.** That accepts a 4% risk of missing it, for an expected loss of 12.6. Returning at the mean costs 32.3.
# ///
#
# The mean is the best answer under squared loss, by (1.89), and this loss is far from that. Notice too that we did not refit anything. A visitor who minds a miss more would use the same predictive distribution and simply change $C$.
#
# ## Open the test set {#test}
#
# Every choice has now been made, so we can use the last 72 eruptions. For comparison, take a visitor who did not time the eruption, and who fits one Gaussian to all the training waits.

# %%
m, s = forecast(x_test)
m_blind, s_blind = np.full_like(m, t.mean()), np.full_like(s, t.std())

rows = []
for name, mean, spread in [("with the duration", m, s), ("without it", m_blind, s_blind)]:
    covered = np.sum(np.abs(t_test - mean) <= z * spread)
    rows.append([name, rms_error(mean, t_test), f"{covered}/{len(t_test)}", 2 * z * spread.mean()])
table(["forecast", r"$E_\mathrm{RMS}$", "covered", "width"], rows, style=".1f")

# %% [markdown]
# /// caption
# **Both forecasts are honest, but one is more than twice as sharp.** A 90% interval should cover about 65 of the 72 waits, give or take 2.5. The error and the mean width of the interval are in minutes.
# ///
#
# Coverage alone cannot tell a good forecast from a vague one. The loss can. Let three visitors follow their plans for all 72 eruptions.

# %%
plans = {
    "at the mean": m,
    "best time, without the duration": best_time(m_blind, s_blind),
    "best time, with the duration": best_time(m, s),
}
rows = []
for name, a in plans.items():
    missed = t_test < a
    rows.append([name, missed.sum(), np.where(missed, MISS, t_test - a).mean()])
table(["come back", "missed", "mean loss"], rows, style=".1f")

# %% [markdown]
# /// caption
# **It takes both a good forecast and a good decision.** The visitor with the right curve who returns at its mean does no better than one who never timed the eruption but allowed for the cost of a miss. Doing both cuts the loss to about a third.
# ///
#
# Finally, how much did the duration tell us? In the terms of [Section 1.6](1.6.md), a wait to which a forecast gave density $p$ carries a surprise of $-\log_2p$. The mean saving in surprise is the information that we gained.

# %%
gain = (norm.logpdf(t_test, m, s) - norm.logpdf(t_test, m_blind, s_blind)) / np.log(2)
table(["bits gained", "standard error"], [[gain.mean(), float(standard_error(gain))]], style=".2f")

# %% [markdown]
# About 1.25 bits: a little more than the answer to one yes-or-no question, here "short wait or long?". If both forecasts were the true distributions, this would estimate the mutual information between duration and wait. It is probably too high for that, because one Gaussian is a poor description of the two-peaked histogram, and so too easy to beat.
#
# ## Things to try {#try}
#
# 1. **Change the stakes.** Set `MISS` to 20 and then to 600. Guess first: does a tenfold cost move the best time by a few minutes, or by half an hour?
# 2. **Use less data.** Train on the first 15 eruptions, with five folds and orders up to 5. Which order wins, and does it survive a change of seed? What happens to the band between the clusters?
# 3. **Try two flat steps.** Predict one constant for durations under three minutes and another for the rest, and score it on the same folds. How much of the quartic's success was just telling the clusters apart?
# 4. **Give the rival a fair chance.** Replace the single Gaussian by a weighted sum of two, one for each cluster of training waits. How many of the 1.25 bits remain?
# 5. **Question the independence.** The rows are in time order. Plot each residual $t_n-m(x_n)$ against the one before. Would the previous wait be a useful second input, and should the folds then be shuffled?
