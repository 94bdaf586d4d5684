# %% [markdown]
# # Lab: Twenty labels for a pile of digits
#
# We have 1,200 handwritten digits and nobody has said which is which. A patient friend will look at twenty of them and tell us. **How good a digit reader can we build from twenty answers, and which images should we ask about?**
#
# The other 1,180 labels are latent variables, so this is a job for EM. We will try four plans: two that ask first and then fit, and two that cluster first and then ask. You need K-means ([Section 9.1](9.1.md)) and the [Bernoulli mixture](9.3.md#s9.3.3).
#
# ## The data {#data}
#
# The images have $8\times8$ pixels and come from Alpaydin and Kaynak (1998). We shuffle them and call a pixel black if it holds at least half the full amount of ink. The first 1,200 are the pile. The other 597 are a test set, used only to score finished readers.

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, ORANGE, RED, figure, shades, table
from labkit.data import digits
from prml.bernoulli_mixture import Prior, e_step, em, log_mixture, m_step
from prml.kmeans import assign, kmeans, spread_prototypes, squared_distances
from prml.labels import one_of_k

images, labels = digits()
order = np.random.default_rng(0).permutation(len(images))
pile, test = order[:1200], order[1200:]
X, X_test = 1.0 * (images[pile] >= 8), 1.0 * (images[test] >= 8)
PRIOR = Prior(a=1.5, b=1.5, alpha=2)


def ask(indices):
    """What the friend says about these images of the pile."""
    return labels[pile[indices]]


def accuracy(guesses):
    return float(np.mean(guesses == labels[test]))


def read(theta, names=range(10)):
    """The likeliest digit for each test image, if component k writes the digit names[k]."""
    return (e_step(X_test, theta) @ one_of_k(names, 10)).argmax(axis=1)


def show(rows, height):
    """Draw rows of ten images. Each row is a pair: the images, and a title for each."""
    _, axes = figure(len(rows), 10, height=height)
    for row, (pictures, titles) in zip(axes, rows, strict=True):
        for ax, picture, title in zip(row, pictures, titles, strict=True):
            ax.imshow(picture.reshape(8, 8), shades(BLUE), vmin=0, vmax=1)
            ax.set(title=title, xticks=[], yticks=[], frame_on=False)
    plt.show()


everything = m_step(X, one_of_k(ask(np.arange(len(X)))), PRIOR)
table(["labels", "accuracy"], [[len(X), accuracy(read(everything))]], style=".1%")

# %% [markdown]
# That is our yardstick. With every label known the data is complete, and a single M step fits one Bernoulli component to each digit. This is the naive Bayes classifier.
#
# The prior adds half a black and half a white observation to each pixel, and one image to each component. We will need it: fitted to two examples, maximum likelihood would declare nearly every other image impossible.
#
# ## Ask first, then fit {#ask-first}
#
# **Plan A** asks about twenty images at random, fits the ten components to those, and ignores the rest.
#
# **Plan B** goes on from there with EM on the whole pile. In the E step, an image whose label we know keeps responsibility 1 for its own digit, and the others get (9.56). The M step is unchanged. This is exact EM for the data we have: a labelled image contributes $\ln p(\vx_n,\vz_n)$ to the log likelihood, and an unlabelled one $\ln p(\vx_n)$. Learning from both kinds is called **semi-supervised learning**.


# %% alt="Two rows of ten component means. The upper row, fitted to twenty images, is blocky. The lower row, after EM, is cleaner. In both, the images for 1 and 9 are blank squares."
def ask_first(budget, rng):
    """The mixtures of plans A and B, and the answers that they rest on."""
    asked = rng.choice(len(X), budget, replace=False)
    known = one_of_k(ask(asked), 10)
    start = m_step(X[asked], known, PRIOR)
    allowed = np.ones((len(X), 10))
    allowed[asked] = known
    return start, em(X, start, PRIOR, allowed=allowed, tolerance=1e-3).theta, ask(asked)


plan_a, plan_b, answers = ask_first(20, np.random.default_rng(1))
show([(plan_a.mu, range(10)), (plan_b.mu, [""] * 10)], height=1.4)

# %% [markdown]
# /// caption
# **EM sharpens the digits that it was shown, and does not invent the others.** Plan A is above and plan B below. No 1 and no 9 came up, so those components are just the prior's flat 0.5, which is too vague to win any image. Most of the 9s end up in component 3 and most of the 1s in component 8.
# ///

# %%
table(
    ["digits seen", "A", "B"],
    [[len(set(answers)), accuracy(read(plan_a)), accuracy(read(plan_b))]],
    style=".1%",
)

# %% [markdown]
# Random questions are wasteful. Some go to digits that we have already seen, some to freak specimens, and twenty draws from ten equally common digits miss at least one of them four times in five.
#
# ## Cluster first, then ask {#cluster-first}
#
# Clustering needs no labels, so do it before spending any. **Plan C** runs K-means with $K=20$, shows the friend the image nearest to each prototype, and gives that answer to the whole cluster. A new image is read by its nearest prototype.
#
# **Plan D** uses those clusters to start EM for a mixture of twenty Bernoulli components, and asks about the image nearest to each final mean. A digit may now own several components, so to read an image we add up their responsibilities.


# %% alt="Twenty component means, each titled with the answer given for its most typical image. All ten digits appear, and most appear in more than one style."
def cluster_first(budget, rng):
    """The prototypes of plan C and the mixture of plan D, each with a name for every cluster."""
    clusters = kmeans(X, spread_prototypes(X, budget, rng))
    start = m_step(X, one_of_k(clusters.labels, budget), PRIOR)
    theta = em(X, start, PRIOR, tolerance=1e-3).theta
    names = [ask(squared_distances(X, mu).argmin(axis=0)) for mu in (clusters.mu, theta.mu)]
    return clusters.mu, names[0], theta, names[1]


prototypes, names_c, plan_d, names_d = cluster_first(20, np.random.default_rng(1))
halves = np.argsort(names_d, kind="stable").reshape(2, 10)
show([(plan_d.mu[half], names_d[half]) for half in halves], height=1.6)

# %% [markdown]
# /// caption
# **The clusters cover all ten digits, most of them in several styles.** Each image is one of plan D's means, under the answer given for it. The 4, the 7 and the 9 have three components each.
# ///

# %%
scores = accuracy(names_c[assign(X_test, prototypes)]), accuracy(read(plan_d, names_d))
table(["digits seen", "C", "D"], [[len(set(names_d)), *scores]], style=".1%")

# %% [markdown]
# ## Was that luck? {#repeats}
#
# Every plan starts with a random choice, and one run says little. Repeat each of them ten times, for four budgets.


# %% alt="Accuracy against the number of labels for the four plans. Plans C and D lie well above A and B, and approach the line for 1,200 labels. Plan B falls below plan A at 80 labels."
def trial(budget, seed):
    rng = np.random.default_rng(seed)
    a, b, _ = ask_first(budget, rng)
    mu, names_c, d, names_d = cluster_first(budget, rng)
    guesses = read(a), read(b), names_c[assign(X_test, mu)], read(d, names_d)
    return [accuracy(each) for each in guesses]


budgets = [10, 20, 40, 80]
results = np.array([[trial(budget, seed) for seed in range(10)] for budget in budgets])
mean, error = results.mean(axis=1), results.std(axis=1, ddof=1) / np.sqrt(10)

fig, ax = figure(height=3.3)
styles = [("A", GREEN, "v:"), ("B", ORANGE, "^-."), ("C", BLUE, "s--"), ("D", RED, "o-")]
for j, (name, colour, marks) in enumerate(styles):
    ax.errorbar(budgets, mean[:, j], error[:, j], fmt=marks, color=colour, lw=1.3, label=name)
ax.axhline(accuracy(read(everything)), color=GREY, lw=1)
ax.set(xscale="log", xlabel="labels", ylabel="accuracy")
ax.set_xticks(budgets, budgets)
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=4)
plt.show()

# %% [markdown]
# /// caption
# **Clustering first beats asking first, at every budget.** With twenty labels the plans average 56.5%, 61.8%, 81.6% and 83.9%. Error bars are standard errors over the ten runs, which share one test set. The grey line is the yardstick.
# ///
#
# Our single run flattered plan D, but the order stands. Twenty labels spent on clusters do as well as eighty random ones, and eighty spent on clusters match the yardstick, which used all 1,200. The yardstick is no ceiling, since it has just one component for each digit. EM adds only a point or two to K-means here.
#
# ## How more data can hurt {#mismatch}
#
# With 80 labels, plan B does worse than plan A, although it sees everything that A sees and 1,120 images more. Is EM stuck at a poor local maximum? We can test that by giving it the best start there is. Begin at the yardstick, which was fitted with all 1,200 labels, then hide the labels and let EM run.

# %% alt="Two panels against the iteration of EM. The log likelihood per image rises, while the accuracy falls from 89% to 75%."
released = em(X, everything, PRIOR, tolerance=1e-4)
assert (np.diff(released.objective) >= 0).all()

fig, (upper, lower) = figure(2, 1, sharex=True, height=3.5)
upper.plot([log_mixture(X, theta).mean() for theta in released.path], color=BLUE)
upper.set(ylabel=r"$\ln p(\mathbf{X})/N$")
lower.plot([accuracy(read(theta)) for theta in released.path], color=RED)
lower.set(xlabel="iteration", ylabel="accuracy")
plt.show()

# %% [markdown]
# /// caption
# **EM walks away from the right answer, uphill.** The log likelihood per image rises from $-19.80$ to $-19.36$, while the accuracy falls from 89% to 75%.
# ///
#
# Keeping 80 random labels, as plan B does, hardly helps: ten such runs from the yardstick end at 78% on average. So a bad start is not the whole trouble. The model claims that each digit is one template with independent pixel noise, and that is false: people write a 1 in several ways. By the end of this run, half of the 1s have moved in with the 8s, and the component for 9 has taken about a quarter of the 3s, 5s and 8s. Those groups fit a template better than the true classes do. EM was asked to describe the pile, and it did.
#
# In plan B, a few labels pull towards the digits and over a thousand unlabelled images pull towards the best description. Plan D avoids the conflict by allowing more components than digits, and letting the labels do no more than name them. **Unlabelled data helps a classifier only so far as the model's clusters follow the classes.**
#
# ## Things to try {#try}
#
# 1. **Give plan B a fair start.** Let `ask_first` choose exactly two images of each digit. How much of the gap to plan D was due to missing digits?
# 2. **Keep the answers.** After naming the components in plan D, run EM again with `allowed` restricting each of the twenty images to the components that bear its name. Does anything move?
# 3. **Choose the best of several starts.** Run plan D's clustering ten times and keep the fit with the highest objective. This costs no labels. Does it buy any accuracy?
# 4. **Ask about the doubtful.** Spend ten more questions on the images whose largest responsibility is smallest. Does that beat ten more components?
# 5. **Use the grey levels.** Fit `prml.gaussian_mixture.em` to the original images, starting from `from_kmeans`. Pass `shared=True` and `floor=1.0` to both. Why does it fail without the floor?
# 6. **Remove the prior.** Set `PRIOR = Prior()` and run the first cell again. Even with all 1,200 labels, reading the test set raises an error. Why? Then run plan B, which fails before it has finished one E step.
