# %% [markdown]
# # Lab: When will carbon dioxide pass 370 ppm?
#
# It is January 1991. The air on Mauna Loa, in Hawaii, held 354 parts per million of carbon dioxide last year, and the figure is rising. **When will a monthly average first exceed 370?**
#
# Almost any kernel can follow a curve where there is data. To forecast, the kernel has to say how the future resembles the past. We will build one that does, learn its parameters from the evidence, and then compare its forecast with what happened.
#
# ## The data {#data}
#
# The [weekly measurements](../appendix/a-data.md#mauna-loa) are from Keeling and Whorf (2004), and are in the public domain. We average them by month, train on the 156 months from 1978 to 1990, and hide the 132 from 1991 to 2001. Our priors will have zero mean, so we subtract the mean of the training targets.

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure, table
from labkit.data import mauna_loa
from prml import gaussian_process as gp
from prml.kernel_regression import dual_coefficients, nadaraya_watson
from prml.kernels import gaussian

year, ppm = mauna_loa()
year, ppm = year[year > 1978], ppm[year > 1978]

past = year < 1991
level = ppm[past].mean()
X_all = year[:, None] - 1984.5
X, t = X_all[past], ppm[past] - level

# %% [markdown]
# ## Two smoothers {#smoothers}
#
# Start with a Gaussian kernel narrow enough to follow the seasons. We can use it in the [dual form of regularised least squares](6.1.md#dual), or take the weighted average of [Nadaraya and Watson](6.3.md#s6.3.1).

# %% alt="Both smoothers follow the rising, oscillating measurements until 1991. After that, kernel ridge regression drops to the overall mean and Nadaraya-Watson stays at the last value."
k = gaussian(0.25)
ridge = k(X_all, X) @ dual_coefficients(k, X, t, lam=0.01)  # (6.8), (6.9)
average, _ = nadaraya_watson(X_all, X, t, sigma=0.1)  # (6.45)

fig, ax = figure()
ax.plot(year[past], ppm[past], ".", color=GREY, markersize=4)
ax.plot(year, level + ridge, color=RED, lw=1.2, label="kernel ridge")
ax.plot(year, level + average, "--", color=BLUE, lw=1.2, label="Nadaraya-Watson")
ax.set(xlabel="year", ylabel="concentration (ppm)", xticks=range(1980, 2001, 5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Both fit the past, and both answer "never".** The dots are the training data.
# ///
#
# Each failure can be read from its formula. In (6.9) every $k(x_n,x)$ fades within a year, which leaves only the mean that we subtracted. The weights in (6.45) must sum to one, so they all go to the nearest point, December 1990. Neither model has been told that next May will be like last May.
#
# ## Say what we believe {#kernel}
#
# Think of the record as the sum of three independent Gaussian processes. Their covariances add, as in (6.17). With $r=x-x'$ in years,
#
# $$
# \begin{aligned}
# k(x,x')={}&\theta_0\exp\bigl(-r^2/2\theta_1^2\bigr)\\
# &+\theta_2\exp\bigl(-\theta_3\sin^2\pi r\bigr)\\
# &+\theta_4\exp\bigl(-|r|/\theta_5\bigr).
# \end{aligned}
# $$
#
# The first term is a smooth **trend**. The second is a **season**, which repeats exactly every year. The third, the kernel (6.56) with $\theta=1/\theta_5$, is a rough **anomaly** that lasts for a while and is then forgotten.
#
# Is the second term a valid kernel? Wrap time round a circle with $\vphi(x)=(\cos2\pi x,\sin2\pi x)$. The squared distance between two such points is $2-2\cos2\pi r=4\sin^2\pi r$. So this is a Gaussian kernel applied to $\vphi$, which rule (6.19) allows.
#
# We add the terms one at a time, and each time maximise the log evidence (6.69) over $\vtheta$ and the noise precision $\beta$.


# %%
def parts(theta, X, Y):
    """The trend, season and anomaly kernels between X (N, 1) and Y (M, 1)."""
    r = X - Y.T
    trend = theta[0] * np.exp(-((r / theta[1]) ** 2) / 2)
    season = theta[2] * np.exp(-theta[3] * np.sin(np.pi * r) ** 2)
    anomaly = theta[4] * np.exp(-np.abs(r) / theta[5])
    return trend, season, anomaly


def derivatives(theta, X):
    """dK/dtheta_i, for the gradient (6.70)."""
    r = X - X.T
    trend, season, anomaly = parts([1, theta[1], 1, theta[3], 1, theta[5]], X, X)
    return np.array([
        trend, theta[0] * trend * r**2 / theta[1] ** 3,
        season, -theta[2] * season * np.sin(np.pi * r) ** 2,
        anomaly, theta[4] * anomaly * np.abs(r) / theta[5] ** 2,
    ])  # fmt: skip


family = gp.Family(lambda theta: lambda X, Y: sum(parts(theta, X, Y)), derivatives)
starts = {  # an amplitude that starts at zero stays there
    "trend": [400, 20, 0, 1, 0, 1],
    "trend + season": [400, 20, 5, 1, 0, 1],
    "all three": [400, 20, 5, 1, 0.2, 1],
}
fits = {name: gp.learn(family, X, t, start, beta=10) for name, start in starts.items()}
rows = [[name, fit.log_likelihood, fit.beta**-0.5] for name, fit in fits.items()]
table(["kernel", "log evidence", "noise (ppm)"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The evidence wants all three terms.** Without a season, the yearly swing is written off as 2 ppm of noise. The anomaly term gains a further 16 in log evidence for two more parameters. These are local maxima, from the starting values in the code.
# ///
#
# ## Take the fit apart {#parts}
#
# The predictive mean (6.66) is $\sum_na_nk(x_n,x)$ with $\va=\mC_N^{-1}\st$. That is the kernel ridge formula again, with $\lambda=1/\beta$; only the kernel is new. As the kernel is a sum of three terms, so is the mean.

# %% alt="Three panels from 1978 to 2001. The trend rises smoothly and bends slightly, the season repeats unchanged, and the anomaly wanders within 0.7 ppm until 1991 and is almost zero afterwards."
fit = fits["all three"]
kernel = family.kernel(fit.theta)
a = dual_coefficients(kernel, X, t, lam=1 / fit.beta)
trend, season, anomaly = (K @ a for K in parts(fit.theta, X_all, X))

fig, axes = figure(3, 1, sharex=True, height=4.2)
curves = {"trend": level + trend, "season": season, "anomaly": anomaly}
for ax, (name, curve), colour in zip(axes, curves.items(), [RED, GREEN, BLUE], strict=True):
    ax.plot(year, curve, color=colour, lw=1.2)
    ax.axvline(1991, color=GREY, linestyle=":")
    ax.set(ylabel=name)
axes[-1].set(xlabel="year", xticks=range(1980, 2001, 5))
plt.show()

# %% [markdown]
# /// caption
# **Each part continues in its own way.** All are in ppm, and the data ends at the dotted line. The trend has a length scale of 24 years, and carries on. The season swings by 6.3 ppm, from a peak in May to a trough in October. The anomaly's forecast decays with a length scale of 1.7 years, from a last value that happens to be almost zero already.
# ///
#
# A forecast of zero does not mean that there will be no anomalies. We cannot tell their sign, so they appear in the variance.
#
# ## Look at what happened {#test}

# %% alt="The forecast from 1991 to 2001 with a widening band, and the measurements. They fall just below the band in 1992 and 1993 and are inside it otherwise. They first exceed 370 in the spring of 1999."
future, truth = year[~past], ppm[~past]
m, variance = gp.predict(kernel, X, t, fit.beta, X_all[~past])  # (6.66), (6.67)
m, s = level + m, np.sqrt(variance)

fig, ax = figure()
ax.fill_between(
    future, m - 1.96 * s, m + 1.96 * s, color=RED, alpha=0.2, lw=0, label="95% interval"
)
ax.plot(future, m, color=RED, lw=1, label="mean")
ax.plot(future, truth, ".", color=INK, markersize=4, label="measured")
ax.axhline(370, color=GREY, linestyle=":")
ax.set(xlabel="year", ylabel="concentration (ppm)")
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **Eleven years on, the forecast is about 2 ppm too low.** The standard deviation from (6.67) grows from 0.3 to 3.6 ppm. The band covers 121 of the 132 months; all the misses are in 1992 and 1993.
# ///
#
# The rise slowed in those two years, after the eruption of Pinatubo in June 1991. The band only allows for surprises of the size seen in training. And the eleven misses are one event: neighbouring errors are so strongly correlated that 132 months are far from being 132 tests.
#
# How would the simpler kernels have done?

# %%
rows = []
for name, other in fits.items():
    mean, variance = gp.predict(family.kernel(other.theta), X, t, other.beta, X_all[~past])
    miss = truth - level - mean
    rows.append([name, np.sqrt(np.mean(miss**2)), np.sum(miss**2 < 1.96**2 * variance)])
table(["kernel", r"$E_\mathrm{RMS}$", "months covered"], rows, style=".1f")

# %% [markdown]
# /// caption
# **A better fit to the past can give a worse forecast.** The error is in ppm. Adding the season alone raises the evidence enormously, and more than triples the error.
# ///
#
# Look at `fits["trend + season"].theta` to see why. Once the season is explained, the small wanderings of the record become visible, and only the trend term can follow them. Its length scale shrinks to 2.4 years, so it forgets the rise within a few years. The anomaly term is small, but it frees the trend to be a trend. The evidence measures how well a kernel explains these thirteen years, and gives no guarantee about the next eleven.
#
# ## Answer the question {#answer}
#
# "The first month above 370" is a property of a whole curve, and the band describes one month at a time. We need the joint predictive distribution of [Exercise 6.22](ex-6.22.md). Draw 4000 futures from it and see when each one crosses. For comparison, draw every month independently from its own Gaussian.

# %% alt="The probability of having passed 370 ppm, against the year. With joint draws it climbs in a step each spring, to 0.72 in 2001. With independent months it is 0.97 by the end of 1999."
joint = gp.predict_joint(kernel, X, t, fit.beta, X_all[~past])
rng = np.random.default_rng(6)
draws = level + rng.multivariate_normal(*joint, size=4000, method="cholesky")
separate = m + s * rng.standard_normal(draws.shape)


def passed(series):
    """For each month, whether the series has been above 370 ppm by then."""
    return np.maximum.accumulate(series > 370, axis=-1)


fig, ax = figure()
ax.step(future, passed(draws).mean(axis=0), where="post", color=RED, label="joint draws")
ax.step(
    future,
    passed(separate).mean(axis=0),
    "--",
    where="post",
    color=BLUE,
    label="independent months",
)
ax.axvline(future[passed(truth).argmax()], color=GREY, linestyle=":")
ax.set(xlabel="year", ylabel="probability", xlim=(1994, 2002))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Probably in a spring between 1998 and 2001.** The joint draws give 8% by the end of 1997, 47% by the end of 1999, and 72% by the end of 2001. It happened in April 1999, at the dotted line.
# ///
#
# The independent draws have exactly the same band, yet they put the chance by the end of 1999 at 97%. They give every month a fresh try at the threshold. In the model, a future that runs low in April is still low in May, and most likely the year after as well. That they look good this once is luck: they also gave two chances in three to a crossing by the end of 1998.
#
# ## Things to try {#try}
#
# 1. **Start somewhere else.** Start the trend's length scale at 0.3 years in the model called `"trend"`. What does it explain now, and is the evidence higher or lower?
# 2. **Look further.** Forecast to 2100. Why must the mean come down again? Add the linear kernel $xx'$, with its own amplitude, and compare.
# 3. **Let the seasons drift.** Multiply the seasonal term by a wide Gaussian kernel, as (6.18) allows, and compare `gp.log_likelihood` for several widths.
# 4. **Fill a gap.** Remove 1983 to 1985 from the training set and predict them. Compare the band with that of the first three years of the forecast.
# 5. **Move the present.** Train up to the end of 1993. How much does the slow spell change the answer?
