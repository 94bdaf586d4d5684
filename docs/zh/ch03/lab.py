# ---
# words:
#   method: 方法
#   test error: 测试误差
#   average: 平均值
#   least squares: 最小二乘
#   pixel: 像素
#   evidence: 证据近似
#   truth: 真实图像
#   log evidence: 对数证据
#   Gaussian basis: 高斯基函数
#   pixels: 像素
#   basis: 基函数
#   covered: 覆盖率
#   winner: 胜出者
#   variant: 变体
# ---

# %% [markdown]
# # 实验：破洞下面原来是什么
#
# 一个手写数字的正中间破了个洞。可供学习的完好数字只有 60 个，匀不出验证集。**能不能把缺失的像素补上，并说清补得有多可信**？
#
# 最小二乘做不好这件事。我们给它加上先验，由[证据](3.5.md)决定先验的强度；再用证据挑选基函数；最后看看预测从何而来，误差范围是否靠得住。
#
# ## 数据 {#data}
#
# 数据是 1797 幅 $8\times8$ 像素的图像，来自 Alpaydin 和 Kaynak（1998），收录于 UCI 机器学习数据库。先打乱顺序，再把墨色缩放到 $-0.5$（空白）至 $0.5$（全黑）。洞盖住的 8 个像素是目标值，其余 56 个是输入。最后 797 幅图像作测试集，只用来给我们的选择打分，不参与选择。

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


# %% alt="六个手写数字，每个的中间都有一块矩形空白。"
fig, axes = figure(1, 6, height=1.0)
for ax, n in zip(axes, test, strict=False):
    show(ax, n, -0.5)
plt.show()

# %% [markdown]
# /// caption
# **从数字的其余部分，能看出中间的不少情况**。这是测试集的前六幅图像。模型始终不知道图像写的是哪个数字。
# ///
#
# ## 最小二乘 {#least-squares}
#
# 先直接用可见的像素作基函数，再加一个常数，$M=57$。每个缺失像素各是一个回归问题，共用同一个设计矩阵。边缘有些像素在所有训练图像里都是空白，使得 $\mPhi^\T\mPhi$ 奇异；这时 `least_squares` 在拟合得最好的权重向量中返回最短的一个。
#
# 用来对照的办法根本不看图像，一律拿训练集的平均值填洞。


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
# **最小二乘还远不如不看图像**。表中是均方根误差，从空白到全黑的差距为 1。
# ///
#
# 它在训练图像上的误差只有 0.11。权重几乎和样本一样多，差不多什么都能解释，它也确实把什么都解释了。
#
# ## 由证据决定先验 {#evidence}
#
# 给权重加上先验 (3.52)，迭代式 (3.92) 和式 (3.95) 求 $\alpha$ 和 $\beta$。各个输入单位相同，目标值也大致以零为中心，所以共用一个 $\alpha$ 是合理的。整个过程只用那 60 幅训练图像。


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
# **57 个参数中，60 幅图像只撑得起 7 到 21 个**。中间两列是先验和噪声的标准差。像素的编号先沿洞的上一行，再沿下一行。模型认为第 6 个像素主要是噪声，给它的先验也最紧。
# ///
#
# 这里的“噪声”不是说扫描仪有毛病，而是指缺失像素中无法用可见像素的线性函数预测的一切。

# %% alt="六个数字的三种填法。最小二乘填出的色块生硬，位置常常不对；证据近似填出的色块较淡，走向与最后一行的真实笔画一致。"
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
# **加上先验，测试误差从 0.62 降到 0.30**。贝叶斯方法填得比真实图像模糊，均值本来就该如此：一个像素可能空白也可能全黑时，填一半墨色的平方误差最小。超出墨色范围的预测画成空白或全黑。
# ///
#
# ## 两种方法各需要多少数据 {#learning-curve}
#
# 改变训练集的大小，重复上面的比较。每个点是七个随机训练集的中位数。

# %% alt="测试误差随训练集大小的变化。证据近似从 0.38 稳步降到 0.25。最小二乘在 50 幅图像处有一个很高的尖峰，到几百幅时才接近前者。"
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
# **数据量刚到能完全拟合的极限时，最小二乘表现最差**。$N=50$ 时它的误差高达 1.6。证据近似没有这个尖峰，用 50 幅图像就与最小二乘用 200 幅的效果相当。
# ///
#
# 尖峰的位置接近 $\mPhi$ 中线性无关的列数；由于边缘是空白，这个数略小于 50。此时矩阵近乎方阵，又近乎奇异，式 (3.87) 中有某个特征值 $\lambda_i$ 极小，而最小二乘的权重沿这个方向的方差是 $1/\lambda_i$。先验给这个权重乘上 $\lambda_i/(\lambda_i+\alpha)$，去掉的恰好是这类方向。图像再少得多时，“取最短的解”本身起到了粗糙的正则化作用。
#
# ## 选择基函数 {#basis}
#
# 数字中间有没有墨，取决于笔画的**组合**，像素的线性函数表达不了。现在取 200 幅训练图像，以每幅的可见部分为中心各放一个高斯基函数 (3.4)。这样 $M=201$，比 $N$ 还大，不过有先验在，并无妨碍。
#
# 每个宽度 $s$ 是一个模型，像素基函数也是一个模型。我们把八个回归问题看作相互独立，它们的对数证据 (3.86) 就可以相加。

# %% alt="对数证据和测试误差随高斯基函数宽度的变化。证据在宽度为 1 时最高，误差在 1 到 1.25 之间最低，两者在那里都优于像素基函数。"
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
# **证据不看测试集，也选出了合适的宽度**。它选中 $s=1$，对数证据比像素基函数高 77，测试误差从 0.27 降到 0.24。两种排名很接近，但不完全相同：$s=1.25$ 的测试误差还略低一点；$s=3$ 的证据不如像素基函数，误差却稍好。
# ///
#
# ## 预测用到了哪些样本 {#kernel}
#
# 由式 (3.61)，一个像素的预测值是各训练图像中同一像素的加权和。下面以第 2 个缺失像素为例，对三幅测试图像各列出等价核最大的四个权。

# %% alt="三个破损的数字，每个后面是核的权最大的四个训练数字。每一行里，它们的形状都与破损的那个相似。"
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
# **模型是从长得像的数字那里借墨来填洞的**。第一列是破损的图像，其余图像上方的数是 $k(\vx,\vx_n)$。这三例中，没有哪个样本的权超过四分之一。
# ///
#
# ## 误差范围靠得住吗 {#calibration}
#
# 按预测分布 (3.58)，应有 90% 的缺失像素与其均值相差不超过 $1.645\,\sigma_N$。我们对三个模型数一数：像素基函数、胜出的模型，以及它的一个变体，即把高斯基函数的中心改放在**另外** 200 幅图像上。这些图像只用到可见部分。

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
# **最准的模型过于自信**。它的 90% 区间只盖住了 77% 的测试像素，另外两个模型则名副其实。$\sigma_N$ 一列是预测标准差的平均值。
# ///
#
# 原因与 [3.3.2 节](3.3.md#overconfidence)说的相同。每幅训练图像都正好位于自己那个基函数的峰顶，这个基函数的权重可以吸收该图像的独特之处，归到噪声头上的就少了。测试图像却没有自己的基函数。它落在各个中心之间，那里基函数的值较小，权重的不确定性也就打了折扣。把中心从训练图像上挪开，两类图像的待遇相同，覆盖率便恢复了。
#
# 证据无法预先提醒我们，因为它只给训练输入处的目标值打分。所以即使用不着验证集，也值得留一个测试集。
#
# ## 动手试试 {#try}
#
# 1. **挪动破洞**。改为遮住最上面两行，或者分散的八个像素。先猜一猜哪种更容易，$\gamma$ 又会怎样变。
# 2. **与交叉验证比一比**。仍用 60 幅图像，以五折交叉验证选择 $\lambda=\alpha/\beta$，比较测试误差和拟合次数。
# 3. **加入无用的输入**。给像素基函数添上 200 列标准差为 0.3 的高斯噪声。证据能察觉吗？为什么单靠一个 $\alpha$ 关不掉它们？
# 4. **试试简化公式**。在 $N=60$ 和 $N=1000$ 时改用式 (3.98) 和式 (3.99) 更新。它们的哪条前提不成立？
# 5. **质疑高斯假设**。缺失像素中有五分之二恰好是空白或全黑。画出残差除以 $\sigma_N$ 的分布，再看看把预测截断到 $[-0.5,0.5]$ 能改善多少。
