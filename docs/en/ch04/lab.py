# %% [markdown]
# # Lab: A digit reader that knows when to ask
#
# A machine reads handwritten digits from forms. It may pass any digit to a person, and one wrong reading costs as much as asking twenty times. **Which of the chapter's classifiers should we use, and when should it ask?**
#
# Counting mistakes will not settle this. The reader must also know which of its answers are shaky, so its probabilities matter. We will try least squares, two generative models and softmax regression, and then see what a Bayesian treatment adds.
#
# ## The data {#data}
#
# There are 1,797 images of $8\times8$ pixels, from Alpaydin and Kaynak (1998). We shuffle them, and take 800 for training, 400 for choosing hyperparameters and 597 for the final test. Pixels are scaled to $[0,1]$. Five of them are blank in every training image and would make a covariance singular, so we drop them and keep 59.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, log_expit, logit

from labkit import BLUE, GREEN, INK, ORANGE, PURPLE, RED, SKY, figure, shades, table
from labkit.data import digits
from prml.basis import with_bias
from prml.bayes_logistic import activation, kappa, log_evidence, posterior
from prml.bayes_regression import isotropic_prior
from prml.discriminants import fisher_projection, least_squares_classifier
from prml.generative import fit_gaussian_classes
from prml.labels import one_of_k
from prml.logistic import SeparableError, cross_entropy, fit_softmax, log_softmax

images, labels = digits()
train, valid, test = np.split(np.random.default_rng(0).permutation(len(labels)), [800, 1200])
varies = images[train].std(axis=0) > 0
X = images[:, varies] / 16
Phi, T = with_bias(X), one_of_k(labels)

# %% alt="Three examples of each handwritten digit from 0 to 9, as coarse grids of 8 by 8 pixels."
fig, axes = figure(3, 10, height=1.7)
for k in range(10):
    for ax, n in zip(axes[:, k], train[labels[train] == k], strict=False):
        ax.imshow(images[n].reshape(8, 8), cmap=shades(BLUE), vmin=0, vmax=16)
        ax.axis("off")
plt.show()

# %% [markdown]
# /// caption
# **Some of these would make a person hesitate too.** Each column shows the first three training images of one digit.
# ///
#
# ## Look before fitting {#fisher}
#
# We cannot plot 59 dimensions. Fisher's criterion ([Section 4.1.6](4.1.md#s4.1.6)) finds the directions along which the class means are furthest apart, compared with the spread inside a class. Ten means span at most nine such directions. Here are the best two.

# %% alt="The training images on Fisher's first two directions. A few digits form clusters of their own, and the rest overlap."
directions, _ = fisher_projection(X[train], labels[train], 9)
Z = X[train] @ directions[:, :2]

fig, ax = figure(height=3.8)
for k, colour in enumerate([BLUE, BLUE, RED, SKY, PURPLE, PURPLE, GREEN, RED, ORANGE, GREEN]):
    own = Z[labels[train] == k]
    ax.plot(*own.T, ".", color=colour, markersize=4, alpha=0.55)
    ax.text(*own.mean(axis=0), str(k), color=INK, size=16, weight="bold", ha="center", va="center")
ax.set(xlabel="$y_1$", ylabel="$y_2$", xticks=[], yticks=[])
plt.show()

# %% [markdown]
# /// caption
# **Two linear features already pull several digits clear of the rest.** Each numeral stands at the mean of its class. Classes that overlap here may still be far apart along the other seven directions.
# ///
#
# ## Least squares {#least-squares}
#
# The quickest classifier regresses the one-of-K targets on the pixels and picks the largest output ([Section 4.1.3](4.1.md#s4.1.3)). We score it on the validation set.


# %%
def mistakes(Y, rows):
    """How many of these images do not have their own class on top."""
    return int(np.sum(Y.argmax(axis=1) != labels[rows]))


Y = least_squares_classifier(X[train], T[train]).outputs(X[valid])  # (4.16)
table(
    ["mistakes", "lowest output", "highest output", "share below 0"],
    [[mistakes(Y, valid), Y.min(), Y.max(), np.mean(Y < 0)]],
    style=".2f",
)

# %% [markdown]
# It reads 93% of the 400 images correctly. But 38% of its outputs are negative and some exceed 1, so they cannot be used as probabilities, and we could not weigh them against a cost. We set it aside.
#
# ## Model each digit {#generative}
#
# Next, fit a Gaussian to the images of each digit and apply Bayes' theorem ([Section 4.2.2](4.2.md#s4.2.2)). One covariance shared by all the digits gives linear boundaries; ten separate ones give quadratic boundaries.
#
# Each class has only about 80 images, and pixels that never vary within it, so its covariance is singular. We add a small $r$ to every variance. To choose $r$ we use the **log loss**, the cross-entropy (4.108) per image, because it punishes a confident mistake far more than a hesitant one.


# %%
def log_loss(P, rows):
    """The cross-entropy (4.108) per image."""
    return -np.mean(np.log(P[np.arange(len(rows)), labels[rows]]))


readers, rows = {}, []
for name, shared in [("one covariance", True), ("ten covariances", False)]:
    fits = {
        ridge: fit_gaussian_classes(X[train], labels[train], shared=shared, ridge=ridge)
        for ridge in [0.003, 0.01, 0.03, 0.1, 0.3]
    }
    losses = {ridge: log_loss(fit.posterior(X[valid]), valid) for ridge, fit in fits.items()}
    ridge = min(losses, key=losses.get)
    readers[name] = fits[ridge].posterior
    rows.append([name, ridge, mistakes(readers[name](X[valid]), valid), losses[ridge]])
table(["model", "$r$", "mistakes", "log loss"], rows, style=".2g")

# %% [markdown]
# /// caption
# **Giving each digit its own covariance cuts the validation mistakes from 19 to 3.** A 1 varies in quite different ways from a 0, and a shared covariance cannot say so.
# ///
#
# ## Model the boundaries {#softmax}
#
# [Softmax regression](4.3.md#s4.3.4) has the same linear form as the shared-covariance model, but fits its weights to the labels directly. Try maximum likelihood first.

# %%
try:
    fit_softmax(Phi[train], T[train])
except SeparableError as refusal:
    print(type(refusal).__name__)

# %% [markdown]
# The fit is refused, and rightly. With 60 weights for each class the training images are [linearly separable](4.3.md#separable), so the likelihood keeps rising as the weights grow. We need a prior, and the validation set must choose its precision $\alpha$.


# %% alt="Log loss against the prior precision. On the training set it falls to zero as alpha shrinks. On the validation set it is lowest near 0.1 and rises on both sides."
def softmax_reader(alpha):
    """Fit with this prior, and return the function from images to class probabilities."""
    W = fit_softmax(Phi[train], T[train], alpha)
    return lambda X: np.exp(log_softmax(with_bias(X) @ W))  # (4.104)


alphas = 10.0 ** np.arange(-6, 2)
fits = [softmax_reader(alpha) for alpha in alphas]
on_train, on_valid = ([log_loss(fit(X[part]), part) for fit in fits] for part in (train, valid))
readers["softmax"] = fits[np.argmin(on_valid)]

fig, ax = figure()
ax.semilogx(alphas, on_train, "o--", color=BLUE, label="training")
ax.semilogx(alphas, on_valid, "s-", color=RED, label="validation")
ax.set(xlabel=r"$\alpha$", ylabel="log loss")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **A weak prior makes the reader overconfident, though no less accurate.** From $\alpha=10^{-6}$ to $\alpha=1$ the number of validation mistakes stays between 14 and 17. The log loss tells these models apart: it is 0.34 at $10^{-6}$, and 0.12 at the best value, $0.1$.
# ///
#
# ## Decide when to ask {#reject}
#
# Let asking cost 1 and a mistake 20, and suppose that the person is always right. If the best class has probability $p$, answering has an expected cost of $20(1-p)$. That beats asking when $p>0.95$, which is the threshold $\theta$ of the [reject option](../ch01/1.5.md#s1.5.3). Nothing remains to be tuned, so we open the test set.

# %%
MISTAKE = 20
theta = 1 - 1 / MISTAKE

rows = []
for name, read in readers.items():
    P = read(X[test])
    answered = P.max(axis=1) > theta
    asked, wrong = np.sum(~answered), mistakes(P[answered], test[answered])
    rows.append([name, mistakes(P, test), asked, wrong, asked + MISTAKE * wrong])
table(["model", "mistakes", "asked", "left", "cost"], rows)

# %% [markdown]
# /// caption
# **The generative model with ten covariances wins, at less than half the cost of the others.** "Mistakes" is the count if the reader answers all 597 images. With the threshold it passes on the number under "asked", and "left" of its answers are still wrong. Always asking would cost 597.
# ///
#
# Asking pays for all three: never asking would cost 560, 120 and 320. Do not read much into the gap between 144 and 146, when a single mistake moves the cost by 20.
#
# The winner's probabilities are not beyond reproach. Adding up $1-p$ over the answers that it gave, it expected 0.4 mistakes, and it made 3. Pixels are not Gaussian, and a generative model pays for a wrong density with misplaced confidence. Softmax is if anything too cautious, expecting 3.8 and making 1.
#
# We can also leave the threshold out of it, and ask only whether each model *ranks* its doubtful cases well.

# %% alt="Mistakes left against the number of images passed to a person. All three curves fall quickly. The model with ten covariances is lowest, then softmax, then one covariance."
fig, ax = figure()
styles = [(GREEN, ":"), (BLUE, "--"), (RED, "-")]
for (name, read), (colour, dashes) in zip(readers.items(), styles, strict=True):
    P = read(X[test])
    wrong = (P.argmax(axis=1) != labels[test])[np.argsort(P.max(axis=1))]  # most doubtful first
    ax.plot(wrong[::-1].cumsum()[::-1], dashes, color=colour, label=name, drawstyle="steps-post")
ax.set(xlabel="images passed on", ylabel="mistakes left", xlim=(0, 200))
ax.legend()
plt.show()

# %% [markdown]
# /// caption
# **The mistakes are concentrated among the answers that the models doubt.** Images are passed on in order of increasing confidence. Passing on 50 of the 597 removes more than two thirds of every model's mistakes; 50 chosen at random would remove 8%.
# ///
#
# Between the two linear models, the discriminative one makes fewer mistakes, 16 against 28. But curved boundaries helped more than either way of fitting flat ones.
#
# ## Doubt about the weights {#bayes}
#
# So far each reader has trusted one set of parameters. To try [Bayesian logistic regression](4.5.md) we need two classes, so take 3 against 8. There are only 168 training images for 60 weights, which leaves plenty of room for doubt.
#
# This time we need no validation set. The [Laplace estimate of the evidence](4.4.md#s4.4.1), (4.137), scores each prior from the training images alone.

# %%
pair = np.isin(labels, [3, 8])
t = labels == 8
few, unseen, strangers = train[pair[train]], test[pair[test]], test[~pair[test]]

priors = {alpha: isotropic_prior(Phi.shape[1], alpha) for alpha in [1e-4, 1e-3, 0.01, 0.1, 1, 10]}
evidence = {alpha: log_evidence(prior, Phi[few], t[few]) for alpha, prior in priors.items()}
table([r"$\alpha$", "log evidence"], evidence.items(), style=".3g")

# %% [markdown]
# The estimate prefers $\alpha=0.01$, with $0.1$ close behind. A tighter prior forbids the weights that fit. But the fall for broader priors is an error of the approximation. These images are separable, so the weights that fit fill a cone, and widening the prior does not change the cone's share of it. The true log evidence, estimated separately by sampling, levels off near $-22$ from $\alpha=0.01$ downwards, so our choice is as good as any.
#
# Now compare the MAP prediction with the average (4.155). We test on the unseen 3s and 8s, and also on the *other* eight digits, where any confident answer is wrong. Separable data gives us [reason to distrust the Gaussian](4.5.md#accuracy) here too, so we also average over draws from the true posterior. Treat the sampler as a black box for now. It is the method of Murray, Adams and MacKay (2010), a relative of the slice sampling in Chapter 11.


# %%
def sample_posterior(w, steps, rng):
    """Draws from the exact posterior (4.142), by elliptical slice sampling."""
    signed = (2 * t[few] - 1)[:, None] * Phi[few]
    draws = []
    for _ in range(steps):
        other = rng.normal(0, alpha**-0.5, len(w))  # a draw from the prior
        floor = log_expit(signed @ w).sum() - rng.exponential()
        angle = rng.uniform(0, 2 * np.pi)
        low, high = angle - 2 * np.pi, angle
        while log_expit(signed @ (new := w * np.cos(angle) + other * np.sin(angle))).sum() < floor:
            low, high = (angle, high) if angle < 0 else (low, angle)
            angle = rng.uniform(low, high)
        draws.append(w := new)
    return np.array(draws[steps // 10 :: 20])


alpha = max(evidence, key=evidence.get)
q = posterior(priors[alpha], Phi[few], t[few])  # (4.144)
mu, sigma2 = activation(q, Phi)  # (4.149), (4.150)
draws = sample_posterior(q.m, 40_000, np.random.default_rng(1))
log_odds = {
    "MAP": mu,
    "Laplace": kappa(sigma2) * mu,  # (4.155)
    "sampling": logit(expit(Phi @ draws.T).mean(axis=1).clip(1e-12, 1 - 1e-12)),  # (4.145)
}

rows = []
for name, a in log_odds.items():
    sure = expit(np.abs(a)) > theta
    loss = cross_entropy(a[unseen], t[unseen]) / len(unseen)
    rows.append([name, loss, sure[unseen].mean(), sure[strangers].mean()])
table(["prediction", "log loss", "3 or 8", "other digits"], rows, style=".2f")

# %% [markdown]
# /// caption
# **Averaging over the weights curbs misplaced confidence, but here the Laplace approximation overdoes it.** The log loss is for the 107 test images of 3 and 8. The last two columns are the shares of those images, and of the 490 others, that get an answer with probability above 0.95.
# ///
#
# The MAP weights are sure about 79% of the digits that are neither a 3 nor an 8. The true posterior cuts that to about a third, while still answering about 85% of the real cases. The Laplace approximation never dares to answer at all. Its Gaussian spills far over the edge of the region of weights that fit: on average a draw from it misreads 16% of the *training* images, against 0.5% for a draw from the true posterior.
#
# Even the exact answer is sure about a third of the strangers. A model of "3 or 8?" has no way to say "neither".
#
# ## Things to try {#try}
#
# 1. **Change the stakes.** Set `MISTAKE` to 3 and then to 200. Does the winner change? Which model suffers most from its overconfidence?
# 2. **Stop shuffling.** Replace the permutation by `np.arange(len(labels))`, so that the three sets are consecutive blocks of the file. How well do the validation scores now predict the test scores, and what does that say about treating the images as independent?
# 3. **Give softmax curved boundaries.** Project onto Fisher's nine directions, and use those nine features and all their pairwise products as $\vphi$. How much of the gap to the quadratic model closes?
# 4. **Say "neither".** Fit one Gaussian to the 3s and one to the 8s, and reject an image when both densities are low. How many strangers can you catch while keeping 95% of the real cases?
# 5. **Make the posterior rounder.** Repeat the last table with $\alpha=1$, and then with only ten of the pixels. When do the Laplace and sampled rows come together?
