# %% [markdown]
# # Lab: How many biopsies must a classifier remember?
#
# A kernel machine diagnoses a new case by comparing it with old ones, so the old cases have to travel with it. We have 250 breast biopsies, each known to be benign or malignant. **How many can we throw away, and what does that cost?**
#
# The [support vector machine](7.1.md) and the [relevance vector machine](7.2.md) both choose for us. We will give them the same kernel, see which cases each one keeps, and test both on 319 further biopsies.
#
# ## The data {#data}
#
# The 569 samples are the [Wisconsin diagnostic data](../appendix/a-data.md#breast-cancer) of Wolberg, Street and Mangasarian (1995), from the UCI Machine Learning Repository. Each has 30 measurements of the cell nuclei in a microscope image. This is an exercise on old research data, and not a diagnostic tool.
#
# A Gaussian kernel sees only distances, so areas in the hundreds would drown ratios near 0.1. We shorten the long tails with a logarithm, offset because some values are zero, and then standardise each column. Both steps take their constants from the training set.

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure, table
from labkit.data import breast_cancer
from prml import kernels, rvm, svm
from prml.model_selection import cross_validate, make_folds

shuffle = np.random.default_rng(7).permutation(569)
raw, benign = (column[shuffle] for column in breast_cancer())
inputs = np.log(raw + 0.1 * raw[:250].mean(axis=0))
inputs = (inputs - inputs[:250].mean(axis=0)) / inputs[:250].std(axis=0)
labels = 1.0 - 2 * benign  # +1 is malignant
X, t, X_test, t_test = inputs[:250], labels[:250], inputs[250:], labels[250:]

# %% [markdown]
# ## Two measurements first {#two}
#
# With only two inputs, the radius and the texture of the most extreme nuclei, we can draw the machine. The classes overlap, so we solve the soft-margin dual (7.32). A sample with $t_ny(\vx_n)>1$ gets $a_n=0$ and drops out of the prediction (7.13).

# %% alt="Benign and malignant samples in the plane of radius and texture, with a decision boundary between them. The ringed support vectors crowd along the boundary; three more lie at the outer edge of the data."
pair = X[:, [20, 21]]
u, v = np.meshgrid(np.linspace(-3, 3.2, 80), np.linspace(-3, 3.2, 80))
grid = np.column_stack([u.ravel(), v.ravel()])
flat = svm.soft_margin(pair, t, kernels.gaussian(1.5), C=1.0)

fig, ax = figure(height=3.6)
ax.plot(*pair[t < 0].T, "o", color=BLUE, markersize=3, label="benign")
ax.plot(*pair[t > 0].T, "^", color=RED, markersize=3.5, label="malignant")
ax.plot(*pair[flat.support].T, "o", mfc="none", mec=GREEN, markersize=8, label="support vectors")
ax.set(xlabel="radius", ylabel="texture")
y = flat(grid).reshape(u.shape)
ax.contour(u, v, y, [-1, 0, 1], colors=[GREY, INK, GREY], linestyles=["--", "-", "--"])
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **The SVM keeps the difficult cases: 68 of the 250.** The solid curve is $y=0$ and the dashed ones are $y=\pm1$. Both inputs are standardised.
# ///
#
# Why are a few rings far from the boundary? Away from the data every Gaussian kernel fades and $y$ returns to $b$, which here lies inside the margin. An isolated sample has to hold $y$ at $\pm1$ by itself.
#
# ## All thirty {#thirty}
#
# For two samples drawn independently, each standardised input contributes 2 on average to the squared distance, 60 in all. With $\sigma^2=30$ in (6.23), a typical kernel value is then about $e^{-1}$: neither all zeros nor all ones. We fix that width and choose $C$ by five-fold cross-validation.

# %% alt="As C grows, the number of support vectors falls from 139 to 34. The number of held-out errors falls from 16 to 3 near C = 3, and then rises to 11."
kernel = kernels.gaussian(np.sqrt(30))
Cs = np.logspace(-1, 3, 9)


def held_out_outputs(train, held_out):
    """y(x) for each held-out sample, with one column for each C."""
    machines = [svm.soft_margin(X[train], t[train], kernel, C) for C in Cs]
    return np.column_stack([machine(X[held_out]) for machine in machines])


y_held = cross_validate(held_out_outputs, make_folds(len(t), 5, np.random.default_rng(1)))
mistakes = (t[:, None] * y_held <= 0).sum(axis=0)
machines = [svm.soft_margin(X, t, kernel, C) for C in Cs]
best = mistakes.argmin()
machine = machines[best]

fig, ax = figure()
ax.semilogx(Cs, [len(m.support) for m in machines], "o-", color=GREEN, label="support vectors")
ax.semilogx(Cs, mistakes, "s--", color=RED, label="held-out errors")
ax.set(xlabel="$C$", ylabel="samples", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **The smallest machine is not the best one.** Held-out errors are fewest, 3 of 250, at $C\approx3$, where there are 52 support vectors. Beyond $C=100$ nothing changes: the training set is separated, no $a_n$ reaches its bound, and this is the hard-margin machine.
# ///
#
# A larger $C$ makes slack dearer, so the margin narrows and fewer samples fall within it. Sparsity is a side effect of that; nothing in (7.21) asks for it.
#
# Are the other 198 samples really of no use? Delete them and train again.

# %%
S = machine.support
again = svm.soft_margin(X[S], t[S], kernel, machine.C)
change = np.abs(again(X_test) - machine(X_test)).max()
table(["samples", "largest change"], [[len(S), change]], style=".0e")

# %% [markdown]
# The outputs on the test inputs agree to the solver's tolerance. The old solution still meets every optimality condition of the smaller problem, because the deleted samples had multipliers of zero. Of course we needed all 250 to find out which ones those were.
#
# ## Let the evidence choose {#rvm}
#
# The RVM starts with the same 250 kernel functions and a bias. Each weight has its own prior precision $\alpha_i$, re-estimated by (7.116), and a basis function leaves when its $\alpha_i$ goes to infinity. There is no $C$ to choose. The labels must now be 0 and 1.

# %% alt="The training samples plotted by their SVM output and their texture. Five of the seven relevance vectors lie outside the shaded margin, and two malignant ones lie inside it on the benign side."
sparse = rvm.fit_classifier(rvm.kernel_design(kernel, X, X), (t + 1) / 2)
R = sparse.relevance_vectors
y = machine(X)

fig, ax = figure()
ax.plot(y[t < 0], X[t < 0, 21], "o", color=BLUE, markersize=3, label="benign")
ax.plot(y[t > 0], X[t > 0, 21], "^", color=RED, markersize=3.5, label="malignant")
ax.plot(y[R], X[R, 21], "s", mfc="none", mec=INK, markersize=10, label="relevance vectors")
ax.axvspan(-1, 1, color=GREY, alpha=0.2, lw=0)
ax.set(xlabel="SVM output", ylabel="texture")
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **The RVM keeps 7 samples, and only two of them are support vectors.** The shaded strip is the SVM's margin. Five relevance vectors lie outside it, among the easy cases. The other two are the malignant samples that the SVM gets wrong.
# ///
#
# The two kinds of sparsity are different. A support vector is a *constraint* that binds. A relevance vector is the centre of a useful *basis function*, and its weight is fitted to all 250 labels. You can predict with just these seven, but training on them alone would not give the same model.
#
# ## Open the test set {#test}
#
# The two mistakes are not equally bad. Suppose that a missed cancer costs 10 and a false alarm costs 1. If the probability of malignancy is $p$, silence has expected loss $10p$ and an alarm has $1-p$, so we should raise the alarm when $p>1/11$. The RVM supplies a $p$. The SVM's output is not a probability, and would have to be calibrated first.

# %%
p = sparse.probability(rvm.kernel_design(kernel, X_test, X))
malignant = t_test > 0
rules = [
    ["SVM, $y>0$", len(S), machine(X_test) > 0],
    ["RVM, $p>1/2$", len(R), p > 1 / 2],
    ["RVM, $p>1/11$", len(R), p > 1 / 11],
]
rows = []
for name, kept, alarm in rules:
    missed, false = np.sum(malignant & ~alarm), np.sum(~malignant & alarm)
    rows.append([name, kept, missed, false, 10 * missed + false])
table(["rule", "kept", "missed", "false alarms", "loss"], rows)

# %% [markdown]
# /// caption
# **Seven samples do most of the work of 52, but not all.** The SVM makes 8 errors in 319, and the RVM 14. Of the test samples, 115 are malignant.
# ///
#
# The lower threshold catches two more cancers for sixteen more false alarms. The three losses differ by less than the cost of one missed case, so this test cannot rank them. Notice also that the SVM's error rate, 2.5%, is above the 1.2% of cross-validation. That figure was the best of nine noisy scores, and such a figure tends to flatter.

# %% alt="The predicted probability of malignancy for the sorted test samples. It is near zero for the first 170, climbs quickly, and is near one for the last 110. Three malignant samples lie below the lower threshold."
order = np.argsort(p)
rank = np.arange(1, len(p) + 1)

fig, ax = figure()
for group, marker, colour, name in [
    (~malignant, "o", BLUE, "benign"),
    (malignant, "^", RED, "malignant"),
]:
    shown = group[order]
    ax.plot(rank[shown], p[order][shown], marker, color=colour, markersize=4, label=name)
ax.axhline(1 / 2, color=GREY, linestyle="--")
ax.axhline(1 / 11, color=GREY, linestyle=":")
ax.set(xlabel="test samples, sorted", ylabel="probability")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **The RVM is in doubt about only 25 test samples.** Those have $0.1<p<0.9$. The lines are the thresholds $1/2$ (dashed) and $1/11$ (dotted).
# ///
#
# Do the three cancers below the dotted line show that the probabilities are wrong? Among the 182 samples with $p<1/11$, the probabilities add up to 1.8. The model itself expects about two cancers there, and three is no surprise. A small probability, taken many times, is not a promise.
#
# ## Things to try {#try}
#
# 1. **Train on the relevance vectors alone.** Refit the RVM on `X[R]` and its labels. How much of its accuracy survives, compared with the SVM's?
# 2. **Ask for a size.** Use `svm.nu_classifier` with $\nu=0.1$, $0.2$ and $0.4$. Predict a lower bound on the number of support vectors before you run it.
# 3. **Skip the scaling.** Use the raw columns with the same kernel. What does the Gram matrix look like, and how many samples does the SVM keep?
# 4. **Give the SVM probabilities.** Fit the sigmoid (7.43) to `y_held[:, best]`, and use the threshold $1/11$. Why would the outputs on the training set be the wrong ones to fit?
# 5. **Shuffle again.** Repeat the lab with five other seeds. Which is steadier: the number of relevance vectors, or the gap between the two error counts?
