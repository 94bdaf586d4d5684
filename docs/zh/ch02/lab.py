# ---
# words:
#   original: 原图
#   average: 平均图像
#   rank: 秩
#   constant pixels: 恒定的像素
#   Gaussian: 单个高斯
#   mixture: 混合模型
#   kernel: 核方法
#   error (grey levels): 误差（灰度级）
#   method: 方法
#   error: 误差
#   excess: 超出量
#   standard error: 标准误
#   confidence: 把握
#   images: 图像数
#   errors expected: 预计出错
#   errors made: 实际出错
# ---

# %% [markdown]
# # 实验：补全撕掉一半的数字
#
# 一张表格的下沿撕掉了，一个手写数字的下半截也跟着没了。**缺的那一半原来是什么样子**？
#
# 我们不专门训练预测器，而是先估计**完整**数字的概率密度，再以留下的那一半为条件。本章给了三种估计密度的办法：单个高斯分布、混合模型，以及在每个数据点上放一个核。三种办法补出的图各不相同，孰优孰劣可以实际量一量。
#
# ## 数据 {#data}
#
# 数据是 Alpaydin 和 Kaynak（1998）收集的 1797 幅图像，每幅 $8\times8$ 个像素，灰度从 0 到 16，看作 $D=64$ 维空间中的一个点 $\vx$。沿用 [2.3.1 节](2.3.md#s2.3.1)的记号，$\vx_b$ 是看得见的部分，$\vx_a$ 是要补的部分。取 1000 幅用来拟合，400 幅用来选超参数，余下 397 幅留到最后。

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

# %% alt="六个手写数字；下面一行是同样的上半截，下半截都补成了同一团模糊的平均图像。"
show(X_b[examples], {"original": X_a[examples], "average": [average] * len(examples)})

# %% [markdown]
# /// caption
# **不看上半截，补出来的就都是同一团模糊**。第二行用的是训练图像下半截的平均。它在验证集上的误差是 4.43 个灰度级，后面的方法都要与它比。
# ///
#
# ## 单个高斯分布 {#gaussian}
#
# 要利用上半截，就得知道各像素怎样一起变化，这正是协方差矩阵记录的信息。最先想到的是最大似然估计，即式 (2.122)。

# %%
Sigma_ML = maximum_likelihood(X[train]).Sigma
table(
    ["$D$", "rank", "constant pixels"],
    [[D, np.linalg.matrix_rank(Sigma_ML), np.sum(np.diag(Sigma_ML) == 0)]],
)

# %% [markdown]
# 图像数远多于维数，这个矩阵却是奇异的。边上有四个像素在所有训练图像中都是空白，最大似然便断言那里不可能有墨迹，于是密度根本不存在，更谈不上求条件分布。这与 [2.1 节](2.1.md#maximum-likelihood)那枚从未掷出反面的硬币是一回事，对策也一样：加先验。
#
# 我们用式 (2.157) 的[高斯-Wishart 先验](2.3.md#wishart)，对均值只作很弱的假设。取 $\nu=D+1+n_0$，$\mW^{-1}=n_0s^2\mI$，它就相当于 $n_0$ 幅虚拟的图像，各像素相互独立，方差为 $s^2$。在 Wishart 分布下，$\mSigma=\mLambda^{-1}$ 的均值是 $\mW^{-1}/(\nu-D-1)$，所以看过 $N$ 幅真实图像之后，
#
# $$
# \E[\mSigma|\mX]\approx\frac{n_0s^2\mI+N\mSigma_\ML}{n_0+N},
# $$
#
# 这里略去了均值的先验带来的一个很小的项。只要 $n_0>0$，这个矩阵就是正定的。取 $s=4$，大致是一般像素的标准差。为简单起见，我们不对 $\vmu$ 和 $\mSigma$ 积分，直接把它们的后验均值代入高斯分布。
#
# 补全的结果取条件均值，即式 (2.81)。只要模型正确，它的期望平方误差最小：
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
# 请留意它做不到什么。补全的结果是 $\vx_b$ 的**线性**函数：上面的某一笔，不论属于 2 还是属于 9，给下面添的墨迹总是一样的。
#
# ## 每种数字一个高斯分布 {#mixture}
#
# 数字有十种，不妨试试含十个分量的[混合模型](2.3.md#s2.3.9)，即式 (2.188)。训练图像带有标签，所以每个分量可以单独拟合一种数字（没有标签就得用第 9 章的 EM 算法）。混合系数由各类的计数得到，[狄利克雷先验](2.2.md#prediction)取均匀的。
#
# 撕坏的数字没有标签，只好对各种可能求和：
#
# $$
# p(\vx_a|\vx_b)=\sum_kp(k|\vx_b)\,p(\vx_a|\vx_b,k).
# $$
#
# 可见混合分布的条件分布仍是混合分布。它的分量是十个条件高斯分布，权重是式 (2.192) 的责任度（responsibility）。由于只看到了上半截，计算责任度要用各分量的**边缘分布**，即式 (2.98)。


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
# ## 每幅图像一个高斯分布 {#kernel}
#
# 分量何必只有十个？[2.5.1 节](2.5.md#s2.5.1)的核密度估计 (2.250) 也是混合分布，它在每幅训练图像上放一个分量 $\Normal(\vx|\vx_n,h^2\mI)$，而且不需要标签。在这样的分量里，上下两半相互独立，条件均值就是第 $n$ 幅图像的下半截。于是同样的求和变成
#
# $$
# \begin{aligned}
# \E[\vx_a|\vx_b]&=\sum_n\gamma_n\vx_{na},\\
# \gamma_n&\propto\exp\bigl\{-\|\vx_b-\vx_{nb}\|^2/(2h^2)\bigr\},
# \end{aligned}
# $$
#
# 其中各权重之和为 1。说白了，就是找出上半截与手头这幅相像的图像，把它们的下半截平均一下。


# %%
def by_kernel(images, h, tops):
    gamma = softmax(-cdist(tops, X_b[images], "sqeuclidean") / (2 * h**2), axis=1)
    return gamma @ X_a[images]


# %% [markdown]
# ## 平滑到什么程度 {#smoothing}
#
# 每种方法都有一个超参数，决定它与训练图像贴得多紧：前两种是先验的强度 $n_0$，后一种是核的宽度 $h$。我们在验证集上选取。

# %% alt="验证误差随先验强度和核宽度的变化。单个高斯分布几乎一直是 3.6；混合模型和核方法都呈 U 形，最低约为 2.9。"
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
# **模型越灵活，平滑程度就越要紧**。$n_0$ 变化四个数量级，单个高斯分布的误差始终在 3.6 上下。混合模型在 $n_0=30$ 时最好，误差为 2.95；核方法在 $h=5$ 时最好，误差为 2.91。
# ///
#
# 单个高斯分布的协方差矩阵有全部 1000 幅图像支撑，先验的作用只是让它可逆。混合模型的每个分量同样要估计协方差矩阵里的 2080 个数，却只分到 100 幅左右的图像，先验在这里才真正派上用场。核太窄，等于照抄最近邻，连它的个别写法也一并抄来；核太宽，又把所有图像都平均进去，退回到开头那团模糊。

# %% alt="同样的六个数字，下半截分别由三种方法补出。单个高斯分布补得模糊，混合模型和核方法的笔画更清楚。"
restored = {name: restore(name, train, X_b[examples]) for name in methods}
show(X_b[examples], {"original": X_a[examples]} | restored)

# %% [markdown]
# /// caption
# **单个高斯分布多半只是挪动那团模糊，另两种方法补出的笔画更清楚**。图中仍是前面那六幅验证图像，即六种数字各自的第一幅。其中的 2，三种方法都补得不好。补出的值若超出 0 到 16，显示时作了截断。
# ///
#
# ## 上半截不够用的时候 {#ambiguity}
#
# 到目前为止，我们只用了 $p(\vx_a|\vx_b)$ 的均值，而整个分布包含的信息更多。从验证集中挑出一幅图像，它的上半截最让混合模型在两种数字之间左右为难。

# %%
pi, components = fit_mixture(train, 30)
gamma = which_digit(pi, components, X_b[valid])
torn = np.sort(gamma, axis=1)[:, -2].argmax()  # the strongest runner-up
image, weights = valid[torn], gamma[torn]
rivals = np.argsort(-weights)[:2]
table(["$k$", r"$p(k|\mathbf{x}_b)$"], zip(rivals, weights[rivals], strict=True), style=".2f")

# %% alt="同一个上半截的三行补全结果。第一行都是 4，第二行都是 0；第三行先是两者叠在一起的模糊图像，随后两种都有。"
given = [conditional(*p, b, X_b[image]) for p in components]  # (2.81), (2.82)
rng = np.random.default_rng(0)
rows = {f"$k={k}$": [given[k].mu, *sample(*given[k], 5, rng)] for k in rivals}
draws = [sample(*given[k], 1, rng)[0] for k in rng.choice(10, 5, p=weights)]
rows["mixture"] = [weights @ [p.mu for p in given], *draws]
show([X_b[image]] * 6, rows)

# %% [markdown]
# /// caption
# **最优的猜测未必像一个真的数字**。每行第一幅是均值，其余五幅是随机采样。这个上半截既可能是 4，也可能是 0，实际上是 0。混合模型的每个样本都在两者中选定一个，均值却介于两者之间。
# ///
#
# 平方误差鼓励这种折中，因为两个答案的平均，总不会像猜错的那个差得那么远。可是对要读这张表格的人来说，一句“是 4 或 0，可能性差不多”比任何一幅图都有用。单个高斯分布说不出这句话，它的条件分布只有一个峰。
#
# ## 打开测试集 {#test}
#
# 灵活的模型需要数据。为了看看需要多少，我们减少训练图像，把整个过程重做几遍，每次都在验证集上重选超参数，再用 397 幅测试图像打分。

# %% alt="测试误差随训练图像数的变化。40 幅时三种方法都在 4.0 左右；单个高斯分布在 3.6 附近趋平，混合模型和核方法一起降到 2.9。"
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
# **有足够的数据，灵活性才有回报**。只有 40 幅图像时，三种方法的误差都在 4.0 左右。从 300 幅增加到 1000 幅，单个高斯分布的误差降了不到 0.1，已接近线性规则的极限；另两种方法降了将近 0.3，而且还在下降。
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
# **混合模型与核方法不相上下，都远胜单个高斯分布**。各方法都用 1000 幅图像拟合。“超出量”是**均方**误差比混合模型高出多少，最后一列是它的标准误。核方法只落后一个标准误多一点。
# ///
#
# 两者付出的代价不同。混合模型需要标签，但拟合完就可以把图像丢掉；核方法不要标签，却得保存全部图像，每补一幅都要从头查一遍。
#
# 有一点对两者都要提醒：这些数字只出自 13 个人之手，我们又是先打乱再划分的，所以测试图像的书写者，模型都已经见过。换成陌生人的笔迹，误差多半会更大。
#
# ## 给出的概率可信吗 {#calibration}
#
# 混合模型还能说出这是哪个数字，以及自己有几分把握。如果它对十幅图像都报出 0.9，就应当错一幅左右。所以把它自报的出错概率加起来，与实际的出错次数比一比。

# %%
gamma = which_digit(pi, components, X_b[test])
confidence, correct = gamma.max(axis=1), gamma.argmax(axis=1) == labels[test]
rows = []
for name, group in [("$>0.99$", confidence > 0.99), (r"$\le0.99$", confidence <= 0.99)]:
    rows.append([name, group.sum(), np.sum(1 - confidence[group]), np.sum(~correct[group])])
table(["confidence", "images", "errors expected", "errors made"], rows, style=".1f")

# %% [markdown]
# /// caption
# **混合模型多数时候是对的，但过于自信**。只看上半截，它能认对 89% 的数字。它预计自己错 20 次左右，实际错了 42 次，其中四次的把握还在 0.99 以上。
# ///
#
# 责任度准不准，全看背后的密度准不准。真实的像素值堆积在 0 和 16 两端，远非高斯分布。另有两个可疑之处，留待下面动手检验：一是把估计出的协方差当成了已知，二是选 $n_0$ 时只看补得好不好，不看概率准不准。**均值很准的模型，仍可能误判自己的不确定性**，所以每种用途都要单独检验。
#
# ## 动手试试 {#try}
#
# 1. **换一种撕法**。修改 `a` 和 `b`，改为隔一行遮一行，并跳过对 `show` 的调用。缺的像素与原来一样多。先猜一猜：单个高斯分布与另两种方法的差距会缩小吗？
# 2. **丢掉相关性**。像 [2.3 节](2.3.md#restrictions)那样，每个协方差矩阵只保留对角线。单个高斯分布这时会预测出什么？混合模型为什么仍然胜过平均图像？
# 3. **改用近邻**。用 `prml.nonparametric.nearest` 找出上半截最接近的 $K$ 幅图像，平均它们的下半截（[2.5.2 节](2.5.md#s2.5.2)）。最好的 $K$ 能胜过最好的 $h$ 吗？
# 4. **按密度选宽度**。在完整的训练图像上最大化 `prml.nonparametric.leave_one_out_score`。密度估计得最好的 $h$，是不是也补得最好？
# 5. **对参数积分**。在高斯-Wishart 后验下，精确的预测分布是自由度为 $\nu'=\nu_N-D+1$ 的[多元 t 分布](2.3.md#multivariate-t)，中心为 $\vmu_N$，$\mLambda=\nu'\beta_N\mW_N/(1+\beta_N)$，带下标 $N$ 的就是 `fit_gaussian` 中 `post` 的各个参数。上半截的边缘分布自由度仍是 $\nu'$，$\mLambda$ 则要换成 $(\mLambda^{-1})_{bb}$ 的逆，不能直接取分块 $\mLambda_{bb}$。用 `prml.student.log_multivariate_student` 重算责任度，过度自信有没有减轻？加大 $n_0$ 是不是更管用？
