# ---
# words:
#   mistakes: 错误数
#   lowest output: 最小输出
#   highest output: 最大输出
#   share below 0: 负值比例
#   model: 模型
#   log loss: 对数损失
#   one covariance: 共用协方差
#   ten covariances: 各用协方差
#   softmax: softmax 回归
#   validation: 验证集
#   asked: 求助
#   left: 剩余
#   cost: 代价
#   images passed on: 交给人工的图像数
#   mistakes left: 剩余错误数
#   log evidence: 对数证据
#   prediction: 预测方式
#   MAP: 最大后验
#   Laplace: 拉普拉斯近似
#   3 or 8: 3 或 8
#   other digits: 其他数字
# ---

# %% [markdown]
# # 实验：懂得何时求助的数字识别器
#
# 一台机器要识别表格上的手写数字。任何一个数字它都可以交给人来看，而认错一次的代价相当于求助二十次。**本章的分类器该用哪一个？它又该在什么时候求助**？
#
# 光数错了几个，回答不了这个问题。识别器还得知道自己的哪些答案靠不住，所以它给出的概率很要紧。我们依次试试最小二乘、两种生成模型和 softmax 回归，最后看贝叶斯方法能带来什么。
#
# ## 数据 {#data}
#
# 数据是 1797 幅 $8\times8$ 像素的图像，来自 Alpaydin 和 Kaynak（1998）。打乱顺序后，取 800 幅训练，400 幅用来选超参数，597 幅留作最终测试。像素值缩放到 $[0,1]$。有五个像素在所有训练图像里都是空白，会使协方差矩阵奇异，去掉后还剩 59 个。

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

# %% alt="手写数字 0 到 9 各三例，每幅是 8 乘 8 的粗糙像素图。"
fig, axes = figure(3, 10, height=1.7)
for k in range(10):
    for ax, n in zip(axes[:, k], train[labels[train] == k], strict=False):
        ax.imshow(images[n].reshape(8, 8), cmap=shades(BLUE), vmin=0, vmax=16)
        ax.axis("off")
plt.show()

# %% [markdown]
# /// caption
# **有几幅连人看了也要犹豫**。每一列是一个数字的前三幅训练图像。
# ///
#
# ## 先看看数据 {#fisher}
#
# 59 维的数据画不出来。Fisher 准则（[4.1.6 节](4.1.md#s4.1.6)）能找出这样的方向：与类内的散布相比，各类的均值沿这些方向分得最开。十个均值至多张成九个这样的方向，下面画出最好的两个。

# %% alt="训练图像在 Fisher 判别前两个方向上的投影。有几个数字自成一团，其余的互相重叠。"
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
# **只用两个线性特征，已经能把几个数字单独分出来**。数字标在各类的均值处。在这里重叠的类，沿另外七个方向仍可能相距很远。
# ///
#
# ## 最小二乘 {#least-squares}
#
# 最省事的分类器是用像素对独热编码的目标值做回归，哪个输出最大就选哪一类（[4.1.3 节](4.1.md#s4.1.3)）。在验证集上看看效果。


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
# 400 幅图像认对了 93%。但 38% 的输出是负数，还有的超过 1，不能当作概率，也就没法拿来权衡代价。这个方法只好放下。
#
# ## 给每个数字建模 {#generative}
#
# 接下来给每个数字的图像拟合一个高斯分布，再用贝叶斯定理（[4.2.2 节](4.2.md#s4.2.2)）。所有数字共用一个协方差，边界是线性的；十个数字各用一个，边界就是二次的。
#
# 每类只有 80 幅左右的图像，有些像素在类内从不变化，所以各类的协方差是奇异的。为此给每个方差加上一个小量 $r$。选 $r$ 的标准是**对数损失**（log loss），即平均到每幅图像的交叉熵 (4.108)，因为它对信心十足的错误罚得远比犹豫不决的错误重。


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
# **让每个数字各用一个协方差，验证集上的错误从 19 个降到 3 个**。1 的写法怎样变化，与 0 大不相同，共用的协方差表达不了这一点。
# ///
#
# ## 直接给边界建模 {#softmax}
#
# [softmax 回归](4.3.md#s4.3.4)与共用协方差的模型有相同的线性形式，只是权重直接照着标签来拟合。先试最大似然。

# %%
try:
    fit_softmax(Phi[train], T[train])
except SeparableError as refusal:
    print(type(refusal).__name__)

# %% [markdown]
# 程序拒绝拟合，而且拒绝得有理。每类有 60 个权重，训练图像是[线性可分](4.3.md#separable)的，权重越大，似然越高，没有尽头。必须加先验，它的精度 $\alpha$ 由验证集来选。


# %% alt="对数损失随先验精度的变化。alpha 越小，训练集上的损失越接近零；验证集上的损失在 0.1 附近最低，向两侧都升高。"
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
# **先验太弱，准确率没降，识别器却变得过于自信**。从 $\alpha=10^{-6}$ 到 $\alpha=1$，验证集上的错误数始终在 14 到 17 之间。对数损失却分得出高下：$10^{-6}$ 时是 0.34，取最佳值 $0.1$ 时是 0.12。
# ///
#
# ## 何时求助 {#reject}
#
# 设求助的代价为 1，认错的代价为 20，并假定人不会看错。最可能的一类概率为 $p$ 时，直接作答的期望代价是 $20(1-p)$。$p>0.95$ 时作答比求助划算，这就是[拒绝选项](../ch01/1.5.md#s1.5.3)的阈值 $\theta$。至此已没有要调的东西，可以打开测试集了。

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
# **各用协方差的生成模型胜出，代价不到另两个的一半**。“错误数”是 597 幅全部作答时认错的个数。加上阈值后，“求助”是交给人的个数，“剩余”是作答的图像中仍然认错的个数。全部求助的代价是 597。
# ///
#
# 三个模型都从求助中获益：从不求助的话，代价分别是 560、120 和 320。144 与 146 的差别不必当真，多错一个，代价就差 20。
#
# 胜出者的概率也并非无可挑剔。把它作答的那些图像的 $1-p$ 加起来，它预计自己会错 0.4 个，实际错了 3 个。像素并不服从高斯分布，生成模型的密度不对，就会在不该自信的地方自信。softmax 回归倒是略显保守，预计错 3.8 个，实际只错 1 个。
#
# 也可以撇开阈值，只看各模型给可疑图像**排序**排得好不好。

# %% alt="剩余错误数随交给人工的图像数的变化。三条曲线都迅速下降，各用协方差的模型最低，其次是 softmax 回归，最高的是共用协方差的模型。"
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
# **错误集中在模型自己拿不准的那些答案里**。图像按把握从小到大的顺序交给人。597 幅中交出 50 幅，每个模型的错误都能消除三分之二以上；随机挑 50 幅则只能消除 8%。
# ///
#
# 两个线性模型相比，判别模型错得少，是 16 个对 28 个。不过，平直的边界无论怎样拟合，都不如改用弯曲的边界收效大。
#
# ## 对权重的怀疑 {#bayes}
#
# 到目前为止，每个识别器都只相信一组参数。[贝叶斯逻辑回归](4.5.md)处理的是二分类，我们就来区分 3 和 8。训练图像只有 168 幅，权重却有 60 个，值得怀疑的地方很多。
#
# 这次用不着验证集。式 (4.137) 是[证据的拉普拉斯近似](4.4.md#s4.4.1)，只凭训练图像就能给各个先验打分。

# %%
pair = np.isin(labels, [3, 8])
t = labels == 8
few, unseen, strangers = train[pair[train]], test[pair[test]], test[~pair[test]]

priors = {alpha: isotropic_prior(Phi.shape[1], alpha) for alpha in [1e-4, 1e-3, 0.01, 0.1, 1, 10]}
evidence = {alpha: log_evidence(prior, Phi[few], t[few]) for alpha, prior in priors.items()}
table([r"$\alpha$", "log evidence"], evidence.items(), style=".3g")

# %% [markdown]
# 估计值最高的是 $\alpha=0.01$，$0.1$ 紧随其后。先验再窄，就容不下能拟合数据的权重。至于先验更宽时的下降，却是近似带来的误差：这些图像线性可分，能拟合数据的权重构成一个锥，先验放得再宽，这个锥分到的概率也不变。另用采样估计真实的对数证据，$\alpha$ 降到 $0.01$ 以后它就稳定在 $-22$ 附近，所以选这个值并不吃亏。
#
# 现在比较最大后验的预测和式 (4.155) 的平均。除了没见过的 3 和 8，还拿**另外**八个数字来测试，对这些数字，任何肯定的回答都是错的。数据线性可分，这里的[高斯近似同样未必可信](4.5.md#accuracy)，所以再从真实的后验中采样取平均，作为参照。采样程序暂且当作黑箱，它用的是 Murray、Adams 和 MacKay（2010）的方法，与第 11 章的切片采样同属一类。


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
# **对权重取平均能抑制盲目的自信，但拉普拉斯近似在这里做过了头**。对数损失是在测试集的 107 幅 3 和 8 上算的。最后两列分别是这 107 幅和其余 490 幅中，答案的概率超过 0.95 的比例。
# ///
#
# 既不是 3 也不是 8 的图像，最大后验的权重对其中 79% 都很有把握。真实的后验把这个比例降到三分之一左右，同时仍能回答约 85% 的 3 和 8。拉普拉斯近似却一个也不敢回答。它的高斯分布远远溢出了能拟合数据的权重范围：从中抽一组权重，平均要认错 16% 的**训练**图像，而从真实后验中抽，只认错 0.5%。
#
# 即便是精确的答案，也对三分之一的陌生数字很有把握。只会问“是 3 还是 8”的模型，说不出“都不是”。
#
# ## 动手试试 {#try}
#
# 1. **改变代价**。把 `MISTAKE` 先改成 3，再改成 200。胜出的模型会变吗？哪个模型因过于自信而吃亏最多？
# 2. **不打乱顺序**。把随机排列换成 `np.arange(len(labels))`，让三个数据集成为文件中相邻的三段。验证集上的得分还能预示测试集上的得分吗？由此看来，把各幅图像当作相互独立是否妥当？
# 3. **让 softmax 回归也有弯曲的边界**。先投影到 Fisher 的九个方向，再把这九个特征连同它们两两的乘积作为 $\vphi$。与二次模型的差距能缩小多少？
# 4. **学会说“都不是”**。给 3 和 8 各拟合一个高斯分布，两个密度都很低时就拒绝。在保留 95% 的 3 和 8 的前提下，能拦下多少陌生数字？
# 5. **让后验更接近钟形**。取 $\alpha=1$ 重做最后一张表，再试试只用十个像素。拉普拉斯近似和采样这两行什么时候才会接近？
