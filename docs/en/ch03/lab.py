# %% [markdown]
# # Lab: What was under the hole?
#
# Someone has punched a hole through the middle of a handwritten digit. We have 60 undamaged digits to learn from, and none to spare for validation. **Can we fill in the missing pixels, and say how far to trust them?**
#
# Least squares will fail at this. We will repair it with a prior whose strength is set by the [evidence](3.5.md), use the evidence again to choose the basis functions, and then look at where the predictions come from and whether their error bars hold.
#
# ## The data {#data}
#
# There are 1,797 images of $8\times8$ pixels, from Alpaydin and Kaynak (1998) in the UCI Machine Learning Repository. We shuffle them, and scale the ink to run from $-0.5$ (none) to $0.5$ (full). The hole covers eight pixels, which are the targets, and the other 56 are the input. The last 797 images are the test set. They score our choices and never make them.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, GREY, RED, figure, shades, table
from labkit.data import digits
from prml.basis import gaussian, with_bias
from prml.bayes_regression import equivalent_kernel, predictive
from prml.evidence import maximise_evidence
from prml.regression import least_squares, rms_error

images = np.random.default_rng(3).permutation(digits()[0]) / 16 - 0.5
hole = np.zeros((8, 8), dtype=bool)
hole[3:5, 2:6] = True
hole = hole.ravel()
X, T = images[:, ~hole], images[:, hole]  # 56 inputs and 8 targets for each image
test = np.arange(1000, len(images))


def error(Y):
    """The error (1.3) over all the hidden pixels of the test images."""
    return rms_error(Y.ravel(), T[test].ravel())


def show(ax, n, filling):
    """Draw image n with `filling` in the hole."""
    pixels = images[n].copy()
    pixels[hole] = filling
    ax.imshow(pixels.reshape(8, 8), cmap=shades(BLUE), vmin=-0.5, vmax=0.5, interpolation="none")
    ax.add_patch(plt.Rectangle((1.5, 2.5), 4, 2, fill=False, color=RED, lw=1.2))
    ax.set(xticks=[], yticks=[], frame_on=False)


# %% alt="Six handwritten digits, each with an empty rectangle across its middle."
fig, axes = figure(1, 6, height=1.0)
for ax, n in zip(axes, test, strict=False):
    show(ax, n, -0.5)
plt.show()

# %% [markdown]
# /// caption
# **The rest of a digit says a good deal about its middle.** These are the first six test images. The model is never told which digit an image shows.
# ///
#
# ## Least squares {#least-squares}
#
# Start with the visible pixels themselves as basis functions, plus a constant, so that $M=57$. Each hidden pixel is a separate regression on the same design matrix. Some border pixels are blank in every training image, which makes $\mPhi^\T\mPhi$ singular; `least_squares` then returns the shortest of the best-fitting weight vectors.
#
# The rival to beat ignores the image, and fills every hole with the training average.


# %%
def linear(train):
    """The design matrix of all the images: a constant, then the centred visible pixels."""
    return with_bias(X - X[train].mean(axis=0))


def plain_forecast(Phi, train):
    return np.column_stack([Phi[test] @ least_squares(Phi[train], t) for t in T[train].T])


def average_forecast(train):
    return np.tile(T[train].mean(axis=0), (len(test), 1))


train = np.arange(60)
Phi = linear(train)
plain = plain_forecast(Phi, train)
table(
    ["method", "test error"],
    [["average", error(average_forecast(train))], ["least squares", error(plain)]],
    style=".2f",
)

# %% [markdown]
# /// caption
# **Least squares is far worse than not looking at the image.** The errors are root-mean-square, on a scale where blank to full ink is 1.
# ///
#
# On its own training images it scores 0.11. With almost as many weights as examples, it can explain nearly anything, and it has.
#
# ## Let the evidence set the prior {#evidence}
#
# Give the weights the prior (3.52), and find $\alpha$ and $\beta$ by iterating (3.92) and (3.95). The inputs share one unit and the targets are roughly centred, so a single $\alpha$ is reasonable. Only the 60 training images are used.


# %%
def fit_all(Phi, train):
    """One model for each hidden pixel, with its own alpha and beta."""
    return [maximise_evidence(Phi[train], t) for t in T[train].T]


def forecast(fits, Phi):
    """Means (3.58) and standard deviations (3.59), each (test images, 8)."""
    pairs = [predictive(fit.weights, Phi[test], fit.beta) for fit in fits]
    mean, variance = np.transpose(pairs, (1, 2, 0))
    return mean, np.sqrt(variance)


fits = fit_all(Phi, train)
table(
    ["pixel", r"$\alpha^{-1/2}$", r"$\beta^{-1/2}$", r"$\gamma$"],
    [[k + 1, f.alpha**-0.5, f.beta**-0.5, f"{f.gamma:.0f}"] for k, f in enumerate(fits)],
    style=".2f",
)

# %% [markdown]
# /// caption
# **Sixty images support between 7 and 21 of the 57 parameters.** The middle columns are the standard deviations of the prior and of the noise. Pixels are numbered along the upper row of the hole and then the lower. The sixth is judged to be mostly noise, and gets the tightest prior.
# ///
#
# "Noise" here does not mean a faulty scanner. It is everything about a hidden pixel that a linear function of the visible ones cannot predict.

# %% alt="The six digits filled in three ways. Least squares gives harsh patches that are often misplaced. The evidence fit gives softer patches that follow the true strokes, shown in the last row."
fillings = {"least squares": plain, "evidence": forecast(fits, Phi)[0], "truth": T[test]}
fig = figure(height=3.5)[0]
fig.clear()
for row, (name, Y) in zip(fig.subfigures(3, 1), fillings.items(), strict=True):
    row.suptitle(name, fontsize=11)
    for ax, n, filling in zip(row.subplots(1, 6), test, Y, strict=False):
        show(ax, n, filling)
plt.show()

# %% [markdown]
# /// caption
# **The prior brings the test error down from 0.62 to 0.30.** The Bayesian filling is softer than the truth, as a mean must be: where a pixel might be blank or full, half ink has the least squared error. Predictions beyond the range of ink are drawn as blank or full.
# ///
#
# ## How much data does each method need? {#learning-curve}
#
# Repeat the comparison for training sets of other sizes. Each point is the median over seven random training sets.

# %% alt="Test error against training set size. The evidence fit falls steadily from 0.38 to 0.25. Least squares has a tall spike at 50 images and comes close to it only after several hundred."
rng = np.random.default_rng(0)
sizes = [10, 20, 30, 40, 50, 60, 80, 120, 200, 400, 1000]


def three_errors(N):
    train = rng.choice(1000, N, replace=False)
    Phi = linear(train)
    bayesian = forecast(fit_all(Phi, train), Phi)[0]
    return [error(Y) for Y in (average_forecast(train), plain_forecast(Phi, train), bayesian)]


curves = np.array([np.median([three_errors(N) for _ in range(7)], axis=0) for N in sizes])

fig, ax = figure()
ax.semilogx(sizes, curves[:, 0], ":", color=GREY, label="average")
ax.plot(sizes, curves[:, 1], "s--", color=BLUE, label="least squares")
ax.plot(sizes, curves[:, 2], "o-", color=RED, label="evidence")
ax.set(xlabel="$N$", ylabel="test error", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **Least squares is at its worst when it can only just fit the data exactly.** Its error reaches 1.6 at $N=50$. The evidence fit has no such peak, and does about as well with 50 images as least squares does with 200.
# ///
#
# The peak sits near the number of independent columns of $\mPhi$, which is a little under 50 because of the blank border. There the matrix is nearly square and nearly singular. Some eigenvalue $\lambda_i$ in (3.87) is tiny, and the least-squares weight along that direction has the variance $1/\lambda_i$. The prior multiplies that weight by $\lambda_i/(\lambda_i+\alpha)$, which removes just such directions. With far fewer images, choosing the shortest solution acts as a crude regulariser.
#
# ## Choose the basis functions {#basis}
#
# Whether the middle of a digit has ink depends on *combinations* of strokes, which a linear function of the pixels cannot express. Take 200 training images now, and centre a Gaussian basis function (3.4) on the visible part of each. Then $M=201$ exceeds $N$, which the prior makes harmless.
#
# Each width $s$ is a different model, and so is the pixel basis. We treat the eight regressions as independent, so their log evidences (3.86) add.

# %% alt="Log evidence and test error against the width of the Gaussian basis functions. The evidence is highest at width 1 and the error lowest at 1 to 1.25. Both are better there than for the pixel basis."
train = np.arange(200)
widths = [0.6, 0.8, 1.0, 1.25, 1.5, 2.0, 3.0]
designs = [linear(train)] + [gaussian(X, X[train], s) for s in widths]
models = [fit_all(Phi, train) for Phi in designs]
evidences = [sum(fit.log_evidence for fit in fits) for fits in models]
errors = [error(forecast(fits, Phi)[0]) for fits, Phi in zip(models, designs, strict=True)]

fig, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
for ax, values, name in [(top, evidences, "log evidence"), (bottom, errors, "test error")]:
    ax.plot(widths, values[1:], "o-", color=RED, label="Gaussian basis")
    ax.axhline(values[0], ls="--", color=GREEN, label="pixels")
    ax.set(ylabel=name)
bottom.set(xlabel="$s$")
fig.legend(*top.get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **The evidence picks a good width without seeing the test set.** It prefers $s=1$, by 77 in log evidence over the pixel basis, and the test error falls from 0.27 to 0.24. The two rankings are close but not identical: $s=1.25$ has a slightly lower test error, and $s=3$ loses to the pixels on evidence while just beating them on error.
# ///
#
# ## Which examples does a prediction use? {#kernel}
#
# By (3.61), a predicted pixel is a weighted sum of that same pixel in the training images. Here are the four largest weights of the equivalent kernel for the second hidden pixel, in three test images.

# %% alt="Three damaged digits, each followed by the four training digits that have the largest kernel weights. In each row they have a similar shape to the damaged one."
winner = int(np.argmax(evidences))
fits, Phi = models[winner], designs[winner]
fit = fits[1]  # the second hidden pixel of the upper row

fig, axes = figure(3, 5, height=3.6)
for row, n in zip(axes, test, strict=False):
    k = equivalent_kernel(fit.weights, Phi[[n]], Phi[train], fit.beta)[0]
    show(row[0], n, -0.5)
    for ax, i in zip(row[1:], np.argsort(-k), strict=False):
        show(ax, train[i], T[train[i]])
        ax.set_title(f"${k[i]:.2f}$")
plt.show()

# %% [markdown]
# /// caption
# **The model fills a hole by borrowing from digits that look alike.** The first column is the damaged image, and the number above each of the others is $k(\vx,\vx_n)$. In these three, no single example supplies more than a quarter of the weight.
# ///
#
# ## Do the error bars hold? {#calibration}
#
# The predictive distribution (3.58) says that 90% of the hidden pixels should lie within $1.645\,\sigma_N$ of their means. We count, for the pixel basis, for the winner, and for a variant of the winner whose bumps are centred on 200 *other* images. Only the visible parts of those are used.

# %%
candidates = {
    "pixels": designs[0],
    "winner": Phi,
    "variant": gaussian(X, X[200:400], widths[winner - 1]),
}
rows = []
for name, design in candidates.items():
    mean, sigma = forecast(fit_all(design, train), design)
    covered = np.abs(T[test] - mean) <= norm.ppf(0.95) * sigma
    rows.append([name, error(mean), sigma.mean(), f"{covered.mean():.0%}"])
table(["basis", "test error", r"$\sigma_N$", "covered"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The most accurate model is too sure of itself.** Its 90% intervals cover only 77% of the test pixels, while the other two models keep their promise. The column $\sigma_N$ is the mean predictive standard deviation.
# ///
#
# The cause is the one in [Section 3.3.2](3.3.md#overconfidence). Every training image sits at the very top of a bump of its own, whose weight can absorb what is peculiar to that image. So little is put down to noise. A test image has no such bump. It falls between the centres, where the basis functions are small and the model's doubt about their weights counts for less. Moving the centres off the training images treats both kinds of image alike, and the coverage returns.
#
# The evidence could not warn us, because it scores the targets at the training inputs only. That is a good reason to keep a test set even when you need no validation set.
#
# ## Things to try {#try}
#
# 1. **Move the hole.** Hide the top two rows, or eight scattered pixels. Guess first which is easier, and what will happen to $\gamma$.
# 2. **Race cross-validation.** With 60 images, choose $\lambda=\alpha/\beta$ by five-fold cross-validation. Compare the test error and the number of fits.
# 3. **Add useless inputs.** Append 200 columns of Gaussian noise with standard deviation 0.3 to the pixel basis. Does the evidence notice? Why can a single $\alpha$ not switch them off?
# 4. **Use the shortcut.** Replace the updates by (3.98) and (3.99), for $N=60$ and $N=1000$. Which of their assumptions fails?
# 5. **Question the Gaussian.** Two fifths of the hidden pixels are exactly blank or exactly full. Plot the residuals divided by $\sigma_N$, and see how much clipping the predictions to $[-0.5,0.5]$ gains.
