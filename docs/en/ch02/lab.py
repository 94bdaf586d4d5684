# %% [markdown]
# # Lab: Restoring a torn digit
#
# The bottom of a form has been torn off, and with it the lower half of a handwritten digit. **What did the missing half look like?**
#
# We will not train a predictor for this. We will estimate the density of *whole* digits, and condition it on the half that survives. The chapter offers three ways to estimate a density: one Gaussian, a mixture, and a kernel on every data point. Each gives a different restoration, and we can measure which is best.
#
# ## The data {#data}
#
# There are 1,797 images, collected by Alpaydin and Kaynak (1998). Each has $8\times8$ pixels with grey levels from 0 to 16, which we treat as a point $\vx$ in $D=64$ dimensions. As in [Section 2.3.1](2.3.md#s2.3.1), $\vx_b$ is the part that we see and $\vx_a$ the part that we want. We fit on 1,000 images, choose settings on another 400, and keep 397 for the end.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import softmax

from labkit import BLUE, GREEN, GREY, RED, figure, shades, table
from labkit.data import digits
from prml.discrete import dirichlet_predictive
from prml.gaussian import Gaussian, conditional, marginal, maximum_likelihood, sample
from prml.gaussian_priors import GaussianWishart, update_gaussian_wishart
from prml.mixture_density import responsibilities
from prml.model_selection import standard_error

X, labels = digits()
train, valid, test = np.split(np.random.default_rng(2).permutation(len(X)), [1000, 1400])
D = 64
b, a = list(range(32)), list(range(32, 64))  # the top four rows, and the bottom four
X_b, X_a = X[:, b], X[:, a]


def rms(guess, images):
    """The root-mean-square error of the restored pixels, in grey levels."""
    return float(np.sqrt(np.mean((guess - X_a[images]) ** 2)))


def show(tops, rows):
    """A row of images for each name in `rows`: the seen half in blue, the rest in orange."""
    _, axes = figure(len(rows), 1, height=0.7 * len(rows))
    for ax, (name, bottoms) in zip(axes, rows.items(), strict=True):
        for i, (top, bottom) in enumerate(zip(tops, bottoms, strict=True)):
            for half, colour, y in [(top, BLUE, 4), (bottom, RED, 0)]:
                box = (10 * i, 10 * i + 8, y, y + 4)
                ax.imshow(half.reshape(4, 8), shades(colour), vmin=0, vmax=16, extent=box)
        ax.set(xlim=(-1, 10 * len(tops) - 1), ylim=(0, 8), xticks=[], yticks=[], frame_on=False)
        ax.set_ylabel(name, rotation=0, ha="right", va="center")
    plt.show()


average = X_a[train].mean(axis=0)
examples = [valid[labels[valid] == k][0] for k in (0, 2, 3, 4, 6, 7)]

# %% alt="Six handwritten digits, and below them the same top halves, each completed with the same average blur."
show(X_b[examples], {"original": X_a[examples], "average": [average] * len(examples)})

# %% [markdown]
# /// caption
# **Ignoring the top half gives every digit the same blur.** The lower row uses the average bottom half of the training images. Its error on the validation set is 4.43 grey levels, and that is the number to beat.
# ///
#
# ## One Gaussian {#gaussian}
#
# To use the top half we need to know how pixels vary together, and that is what a covariance matrix records. The obvious estimate is maximum likelihood, (2.122).

# %%
Sigma_ML = maximum_likelihood(X[train]).Sigma
table(
    ["$D$", "rank", "constant pixels"],
    [[D, np.linalg.matrix_rank(Sigma_ML), np.sum(np.diag(Sigma_ML) == 0)]],
)

# %% [markdown]
# It is singular, although we have far more images than dimensions. Four pixels at the edge are blank in every training image, so maximum likelihood declares ink there impossible, and there is no density to condition. This is the coin of [Section 2.1](2.1.md#maximum-likelihood) that has never shown tails, and the cure is the same: a prior.
#
# We use the [Gaussian-Wishart prior](2.3.md#wishart) (2.157), with a very weak opinion about the mean. Choosing $\nu=D+1+n_0$ and $\mW^{-1}=n_0s^2\mI$ makes it act like $n_0$ imaginary images whose pixels are independent with variance $s^2$. Under a Wishart, the mean of $\mSigma=\mLambda^{-1}$ is $\mW^{-1}/(\nu-D-1)$, so after $N$ real images
#
# $$
# \E[\mSigma|\mX]\approx\frac{n_0s^2\mI+N\mSigma_\ML}{n_0+N},
# $$
#
# leaving out a tiny term from the prior on the mean. This is positive definite for any $n_0>0$. We set $s=4$, about the spread of a typical pixel, and for simplicity use the Gaussian with the posterior means of $\vmu$ and $\mSigma$ rather than integrating over them.
#
# The restoration is the conditional mean (2.81), which has the least expected squared error if the model is right:
#
# $$
# \E[\vx_a|\vx_b]=\vmu_a+\mSigma_{ab}\mSigma_{bb}^{-1}(\vx_b-\vmu_b).
# $$


# %%
def fit_gaussian(images, n_0):
    prior = GaussianWishart(np.full(D, 8.0), 0.01, np.eye(D) / (n_0 * 4**2), D + 1 + n_0)
    post = update_gaussian_wishart(prior, X[images])
    return Gaussian(post.mu, np.linalg.inv(post.W) / (post.nu - D - 1))


def conditional_mean(p, tops):
    """(2.81), for many top halves at once."""
    slopes = np.linalg.solve(p.Sigma[np.ix_(b, b)], p.Sigma[np.ix_(b, a)])
    return p.mu[a] + (tops - p.mu[b]) @ slopes


def by_gaussian(images, n_0, tops):
    return conditional_mean(fit_gaussian(images, n_0), tops)


# %% [markdown]
# Notice what this cannot do. The restoration is *linear* in $\vx_b$: a given stroke at the top always adds the same ink at the bottom, whether it belongs to a 2 or to a 9.
#
# ## One Gaussian for each digit {#mixture}
#
# Digits come in ten kinds, so try a [mixture](2.3.md#s2.3.9) (2.188) with ten components. The training images are labelled, which lets us fit each component to its own digit. (Without labels we would need the EM algorithm of Chapter 9.) The mixing coefficients come from the counts, with a flat [Dirichlet prior](2.2.md#prediction).
#
# The torn digit has no label, so we sum over what it might be:
#
# $$
# p(\vx_a|\vx_b)=\sum_kp(k|\vx_b)\,p(\vx_a|\vx_b,k).
# $$
#
# The conditional of a mixture is again a mixture. Its components are the ten conditional Gaussians. Its weights are the responsibilities (2.192), computed from the *marginal* (2.98) of each component, since the top half is all that we have seen.


# %%
def fit_mixture(images, n_0):
    pi = dirichlet_predictive(np.bincount(labels[images], minlength=10), np.ones(10))
    return pi, [fit_gaussian(images[labels[images] == k], n_0) for k in range(10)]


def which_digit(pi, components, tops):
    """p(k | x_b), with one row for each top half."""
    mu, Sigma = zip(*(marginal(*p, b) for p in components), strict=True)
    return responsibilities(tops, pi, mu, Sigma)


def by_mixture(images, n_0, tops):
    pi, components = fit_mixture(images, n_0)
    gamma = which_digit(pi, components, tops)
    return sum(gamma[:, [k]] * conditional_mean(p, tops) for k, p in enumerate(components))


# %% [markdown]
# ## One Gaussian for each image {#kernel}
#
# Why stop at ten? The kernel density estimator (2.250) of [Section 2.5.1](2.5.md#s2.5.1) is a mixture with a component $\Normal(\vx|\vx_n,h^2\mI)$ on every training image, and it needs no labels. Within such a component the two halves are independent, so its conditional mean is just the bottom half of image $n$. The same sum as before becomes
#
# $$
# \begin{aligned}
# \E[\vx_a|\vx_b]&=\sum_n\gamma_n\vx_{na},\\
# \gamma_n&\propto\exp\bigl\{-\|\vx_b-\vx_{nb}\|^2/(2h^2)\bigr\},
# \end{aligned}
# $$
#
# with weights that add up to 1. In words: find the images whose tops resemble ours, and average their bottoms.


# %%
def by_kernel(images, h, tops):
    gamma = softmax(-cdist(tops, X_b[images], "sqeuclidean") / (2 * h**2), axis=1)
    return gamma @ X_a[images]


# %% [markdown]
# ## How much to smooth {#smoothing}
#
# Each method has one setting that decides how closely it follows the training images: the prior's strength $n_0$, or the kernel's width $h$. We choose it on the validation set.

# %% alt="Validation error against the prior's strength and against the kernel width. The single Gaussian is almost flat at 3.6. The mixture and the kernel each have a U shape with a minimum near 2.9."
strengths, widths = [0.01, 0.1, 1, 10, 30, 100, 1000], [1, 2, 3, 5, 7, 10, 20]
methods = {
    "Gaussian": (by_gaussian, strengths),
    "mixture": (by_mixture, strengths),
    "kernel": (by_kernel, widths),
}
styles = {"Gaussian": ("o--", BLUE), "mixture": ("s-", RED), "kernel": ("^:", GREEN)}


def validate(name, images):
    method, settings = methods[name]
    return [rms(method(images, setting, X_b[valid]), valid) for setting in settings]


def restore(name, images, tops):
    """Fit on `images`, with the setting that does best on the validation set."""
    method, settings = methods[name]
    return method(images, settings[np.argmin(validate(name, images))], tops)


fig, (left, right) = figure(1, 2, sharey=True)
for name, ax in zip(methods, [left, left, right], strict=True):
    marks, colour = styles[name]
    ax.semilogx(methods[name][1], validate(name, train), marks, color=colour, label=name)
left.set(xlabel="$n_0$", ylabel="error (grey levels)", xticks=[0.01, 1, 100])
right.set(xlabel="$h$")
right.set_xticks([1, 5, 20], ["1", "5", "20"])
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **The more flexible the model, the more the smoothing matters.** The single Gaussian stays near 3.6 over four orders of magnitude of $n_0$. The mixture is best at $n_0=30$, with 2.95, and the kernel at $h=5$, with 2.91.
# ///
#
# The single Gaussian has all 1,000 images behind its covariance, and needs the prior only to make it invertible. Each component of the mixture must estimate as many numbers, 2,080, from about 100 images, and there the prior does real work. A narrow kernel copies the nearest neighbour, quirks and all. A wide one averages everything, and drifts back to the blur that we began with.

# %% alt="The six digits again, with their bottom halves restored by the three methods. The single Gaussian gives blurred shapes; the mixture and the kernel give sharper strokes."
restored = {name: restore(name, train, X_b[examples]) for name in methods}
show(X_b[examples], {"original": X_a[examples]} | restored)

# %% [markdown]
# /// caption
# **One Gaussian mostly shifts the blur; the other two draw clearer strokes.** These are the same validation images as before, the first of each of six digits. None of the methods does well on the 2. Restored values outside the range 0 to 16 are clipped for display.
# ///
#
# ## When the top half is not enough {#ambiguity}
#
# So far we have used only the mean of $p(\vx_a|\vx_b)$. The distribution says more. Take the validation image whose top half leaves the mixture most evenly torn between two digits.

# %%
pi, components = fit_mixture(train, 30)
gamma = which_digit(pi, components, X_b[valid])
torn = np.sort(gamma, axis=1)[:, -2].argmax()  # the strongest runner-up
image, weights = valid[torn], gamma[torn]
rivals = np.argsort(-weights)[:2]
table(["$k$", r"$p(k|\mathbf{x}_b)$"], zip(rivals, weights[rivals], strict=True), style=".2f")

# %% alt="One top half, completed in three rows. The first row shows fours and the second zeros. The third starts with a blur of both, followed by some of each."
given = [conditional(*p, b, X_b[image]) for p in components]  # (2.81), (2.82)
rng = np.random.default_rng(0)
rows = {f"$k={k}$": [given[k].mu, *sample(*given[k], 5, rng)] for k in rivals}
draws = [sample(*given[k], 1, rng)[0] for k in rng.choice(10, 5, p=weights)]
rows["mixture"] = [weights @ [p.mu for p in given], *draws]
show([X_b[image]] * 6, rows)

# %% [markdown]
# /// caption
# **The best guess need not be a plausible digit.** In each row the first image is the mean and the other five are random draws. The top half could begin a 4 or a 0, and was in fact a 0. A draw from the mixture commits to one or the other, but its mean lies between them.
# ///
#
# Squared error rewards this hedging, because a blend of two answers is never as far off as the wrong one. For someone who has to read the form, "a 4 or a 0, about equally likely" is more useful than any single picture. A single Gaussian could not have said that, since its conditional has only one peak.
#
# ## Open the test set {#test}
#
# Flexible models need data. To see how much, we repeat everything with fewer training images, choosing the setting afresh on the validation set each time, and score the results on the 397 test images.

# %% alt="Test error against the number of training images. All three methods start near 4.0 with 40 images. The single Gaussian levels off near 3.6, while the mixture and the kernel fall together to 2.9."
sizes = [40, 100, 300, 1000]
guesses = {name: [restore(name, train[:N], X_b[test]) for N in sizes] for name in methods}

fig, ax = figure()
ax.axhline(rms(average, test), color=GREY, lw=1, label="average")
for name, (marks, colour) in styles.items():
    errors = [rms(guess, test) for guess in guesses[name]]
    ax.semilogx(sizes, errors, marks, color=colour, label=name)
ax.set(xlabel="$N$", ylabel="error (grey levels)")
ax.set_xticks(sizes, map(str, sizes))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **Flexibility pays only when there is data to use it.** With 40 images all three methods score about 4.0. From 300 to 1,000 images the single Gaussian gains less than 0.1, for it is nearing the best that a linear rule can do. The other two gain almost 0.3, and are still improving.
# ///

# %%
final = {"average": average} | {name: guesses[name][-1] for name in methods}
losses = {name: np.mean((guess - X_a[test]) ** 2, axis=1) for name, guess in final.items()}
rows = []
for name, loss in losses.items():
    excess = loss - losses["mixture"]  # compared image by image
    rows.append([name, np.sqrt(loss.mean()), excess.mean(), float(standard_error(excess))])
table(["method", "error", "excess", "standard error"], rows, style=".2f")

# %% [markdown]
# /// caption
# **The mixture and the kernel tie, well ahead of one Gaussian.** All are fitted to 1,000 images. "Excess" is how far the mean *squared* error lies above the mixture's, and the last column is the standard error of that excess. The kernel trails by little more than one standard error.
# ///
#
# They pay for the result in different ways. The mixture needed labels, but can now discard the images. The kernel needed none, but must keep every image and visit it for each restoration.
#
# One caution applies to both. These digits were written by only 13 people, and we shuffled before splitting, so the test images are by writers whom the models have already met. Expect larger errors on a stranger's handwriting.
#
# ## Can we trust the probabilities? {#calibration}
#
# The mixture also names the digit, and says how sure it is. If it reports 0.9 for ten images, it should be wrong about one of them. So add up its stated chances of being wrong, and compare that with the mistakes that it makes.

# %%
gamma = which_digit(pi, components, X_b[test])
confidence, correct = gamma.max(axis=1), gamma.argmax(axis=1) == labels[test]
rows = []
for name, group in [("$>0.99$", confidence > 0.99), (r"$\le0.99$", confidence <= 0.99)]:
    rows.append([name, group.sum(), np.sum(1 - confidence[group]), np.sum(~correct[group])])
table(["confidence", "images", "errors expected", "errors made"], rows, style=".1f")

# %% [markdown]
# /// caption
# **The mixture is usually right, but too sure of itself.** From the top half alone it names 89% of the digits correctly. It makes 42 mistakes where it expects about 20, and four of them come with a confidence above 0.99.
# ///
#
# Responsibilities are only as good as the densities behind them. Real pixels pile up at 0 and 16, and are far from Gaussian. There are two other suspects, which you can test below: we treated estimated covariances as known, and chose $n_0$ for good restorations rather than good probabilities. **A model can have an accurate mean and still misjudge its own uncertainty**, so test each use separately.
#
# ## Things to try {#try}
#
# 1. **Tear it differently.** Change `a` and `b` to hide every other row, and skip the calls to `show`. As many pixels are missing as before. Guess first: does the single Gaussian now come closer to the other two?
# 2. **Forget the correlations.** Keep only the diagonal of each covariance, as in [Section 2.3](2.3.md#restrictions). What does the single Gaussian predict now? Why does the mixture still beat the average?
# 3. **Count neighbours instead.** Use `prml.nonparametric.nearest` to average the bottoms of the $K$ images with the closest tops ([Section 2.5.2](2.5.md#s2.5.2)). Does the best $K$ beat the best $h$?
# 4. **Choose the width as a density.** Maximise `prml.nonparametric.leave_one_out_score` on the whole training images. Is the $h$ that gives the best density also the one that gives the best restoration?
# 5. **Integrate over the parameters.** Under a Gaussian-Wishart posterior, the exact prediction is a [multivariate t-distribution](2.3.md#multivariate-t) with $\nu'=\nu_N-D+1$ degrees of freedom, centre $\vmu_N$ and $\mLambda=\nu'\beta_N\mW_N/(1+\beta_N)$, where the subscript $N$ marks the parameters of `post` in `fit_gaussian`. Its marginal for the top half keeps $\nu'$, and has the inverse of $(\mLambda^{-1})_{bb}$ in place of $\mLambda$, not the block $\mLambda_{bb}$. Recompute the responsibilities with `prml.student.log_multivariate_student`. Does any of the overconfidence go away? Does a larger $n_0$ do more?
