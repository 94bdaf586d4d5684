# ---
# words:
#   petal length (cm): 花瓣长度（厘米）
#   petal width (cm): 花瓣宽度（厘米）
#   in use: 在用分量数
#   corrected: 修正后
#   fit: 拟合收益
#   cost: 代价
#   prior width of a group (cm): 先验设定的组内宽度（厘米）
#   corrected bound: 修正后的下界
#   gain per flower: 每朵花的增益
#   standard error: 标准误
#   species: 物种
#   small: 小
#   medium: 中
#   large: 大
#   setosa: 山鸢尾
#   versicolor: 变色鸢尾
#   virginica: 维吉尼亚鸢尾
#   flowers: 朵数
#   misplaced: 分错的朵数
# ---

# %% [markdown]
# # 实验：篮子里有几种花
#
# 有人交给你 150 朵鸢尾花的测量数据，却没有附上名字。**这里面有几种花？你有多大把握**？
#
# 最大似然回答不了，因为多加一个高斯分量，拟合总不会变差。我们改用 [10.2 节](10.2.md)的变分混合模型，让下界来挑选；再换几个先验、留出一部分花，看这个选择是否站得住；最后才揭晓植物学家给的标签。
#
# ## 数据 {#data}
#
# 每朵花有四个测量值：萼片的长和宽、花瓣的长和宽，单位都是厘米。数据由 Edgar Anderson 测得，Fisher（1936）发表。得出结论之前，我们不碰 `species`。

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import gammaln

from labkit import BLUE, GREEN, RED, figure, table
from labkit.data import iris
from prml.gaussian import ellipse
from prml.variational_mixture import Prior, divergences, fit, log_predictive, random_start

X, species = iris()
N, D = X.shape

# %% [markdown]
# ## 先说清怎样算一组 {#prior}
#
# 不说清怎样算一组，“有几组”就无从回答，而这正是先验 (10.39) 和 (10.40) 要做的事。我们只用一个长度 $s$ 来描述它：预计同一组内，每项测量值的标准差大约是 $s$。
#
# 在 Wishart 先验下，协方差 $\mLambda_k^{-1}$ 的均值是 $\mW_0^{-1}/(\nu_0-D-1)$。取 $\nu_0=D+2$、$\mW_0=\mI/s^2$，它就等于 $s^2\mI$；自由度这么小，数据很容易改变它的形状。各组中心的协方差是 $\mLambda_k^{-1}/\beta_0$，所以取 $\beta_0=(s/2)^2$，中心就可以偏离 $\vm_0$ 约 2 厘米，$\vm_0$ 则放在数据的均值处。最后取 $\alpha_0=1$，即混合系数服从均匀分布。
#
# 先试 $s=0.5$ 厘米。迭代只能找到下界的局部极大值，所以对每个 $K$ 运行十一次，留下最好的一次。前十次随机初始化；最后一次从 $K-1$ 个分量的最佳拟合出发，再添一个空分量，因为随机初始化可能漏掉这样的解。


# %% alt="两幅花瓣宽度对花瓣长度的散点图。两个分量时，一个紧凑的小组远离一个狭长的大组；三个分量时，大组分成了互有重叠的两组。"
def make_prior(X, s):
    """Groups about s cm wide, with centres about 2 cm from the mean of X."""
    return Prior(1.0, (s / 2) ** 2, X.mean(axis=0), np.eye(D) / s**2, D + 2.0)


def best_fit(X, K, s, starts=10):
    """The run with the highest bound (10.70), out of several starts."""
    rng, prior = np.random.default_rng(K), make_prior(X, s)
    guesses = [random_start(X, K, rng) for _ in range(starts)]
    if K > 1:
        guesses.append(np.column_stack([best_fit(X, K - 1, s, starts).r, np.zeros(len(X))]))
    runs = [fit(X, r, prior, tol=1e-3) for r in guesses]
    return max(runs, key=lambda run: run.bounds[-1])


fits = {K: best_fit(X, K, s=0.5) for K in range(1, 6)}

fig, axes = figure(1, 2, sharex=True, sharey=True)
for ax, K in zip(axes, [2, 3], strict=True):
    r, q = fits[K].r, fits[K].q
    order = np.argsort(q.m[:, 2])  # the names of components are arbitrary: sort by petal length
    for k, colour, marker in zip(order, [BLUE, RED, GREEN], "o^s", strict=False):
        ax.plot(*X[r.argmax(axis=1) == k, 2:].T, marker, color=colour, markersize=3, alpha=0.6)
        ax.plot(*ellipse(q.m[k, 2:], q.covariances[k, 2:, 2:], Delta=2).T, color=colour)
    ax.set(xlabel="petal length (cm)", title=f"$K={K}$")
axes[0].set(ylabel="petal width (cm)")
plt.show()

# %% [markdown]
# /// caption
# **有一组离得很远，问题在于其余的花是一组还是两组**。拟合用了全部四项测量值，图中只画出两项。每朵花按责任度最大的分量标记。椭圆画在两个标准差处，协方差取 $\E[\mLambda_k]^{-1}$。
# ///
#
# ## 看下界怎么说 {#bound}
#
# 我们用下界 $\cL$ 代替对数证据 $\ln p(\mX|K)$。它只覆盖后验的一个峰，证据却包含这个峰[交换编号后的所有副本](10.2.md#copies)。如果 $K$ 个分量中有 $G$ 个在用，副本就有 $K!/(K-G)!$ 个，因为交换两个空分量不会带来任何变化。把这个数的对数加到下界上即可，前提是各副本互不重叠。


# %%
def groups(run):
    """The number of components that hold at least one flower's worth of responsibility."""
    return int((run.r.sum(axis=0) >= 1).sum())


def score(run):
    """The bound, plus the log of the number of distinct relabellings."""
    K = run.r.shape[1]
    return run.bounds[-1] + gammaln(K + 1) - gammaln(K - groups(run) + 1)


rows = [[K, groups(run), run.bounds[-1], score(run)] for K, run in fits.items()]
table(["$K$", "in use", r"$\mathcal{L}$", "corrected"], rows, style=".1f")

# %% [markdown]
# /// caption
# **三个分量得分最高，再多给，模型也只会让它们空着**。从一个增加到两个，得分提高 133 奈特；从两个增加到三个，只提高约 3 奈特。
# ///
#
# 第二步为什么这么小？下界等于[拟合的收益减去代价](10.2.md#bound-meaning)，代价就是参数的各因子相对于先验的 KL 散度。不妨把两者分开来看。

# %%
rows = []
for K in [1, 2, 3]:
    of_weights, of_components = divergences(fits[K].q, make_prior(X, 0.5))
    cost = of_weights + of_components.sum()
    rows.append([K, fits[K].bounds[-1] + cost, cost])
table(["$K$", "fit", "cost"], rows, style=".1f")

# %% [markdown]
# /// caption
# **第三个分量挣得 25 奈特，却要付出 23 奈特**。第二个分量的代价与此相仿，收益却有 156 奈特。每个分量都需要一个权重、四个均值，以及精度矩阵的十个独立元素。
# ///
#
# 净得 2.2 奈特，修正项再添上 $\ln3$。照字面理解，若两者事先同样可能，总共领先 3.3 奈特意味着三个分量对两个分量的胜算约为 27 比 1。但由式 (10.2)，每个得分都比对数证据少了一个未知的 KL 散度，两边少的未必一样多。差距这么小，值得再查一查。
#
# ## 换个先验 {#sensitivity}
#
# 代价是相对于先验算的，而 $s=0.5$ 只是猜的。换几个值试试。

# %% alt="两个分量和三个分量时，修正后的下界随先验宽度的变化。两条曲线都在 0.5 厘米处最高。宽度在 0.3 到 0.5 之间时三个分量领先，两侧则是两个分量领先。"
widths = [0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0]

fig, ax = figure()
for K, colour, style in [(2, BLUE, "o--"), (3, RED, "s-")]:
    scores = [score(best_fit(X, K, s)) for s in widths]
    ax.plot(widths, scores, style, color=colour, label=f"$K={K}$")
ax.set(xlabel="prior width of a group (cm)", ylabel="corrected bound")
ax.legend(loc="lower center")
plt.show()

# %% [markdown]
# /// caption
# **只有宽度适中时，三个分量才胜出**。它在 0.3、0.4 和 0.5 厘米处领先。两个分量在 0.7 厘米处领先 0.9 奈特，在 0.1、0.2 和 1 厘米处都领先 3.2 奈特，这三处 $K=3$ 的最佳拟合空着一个分量。
# ///
#
# 先验无论太窄还是太宽，都与数据中一组花的实际样子相去甚远。每个在用的分量都要为这段距离付出代价，所以不合适的先验偏爱较少的分量。可见把先验放宽并不等于保持中立。
#
# 为什么三处都是 3.2？$\alpha_0=1$ 时，各组点数为 $N_k$ 的一组标签，先验概率是 $(K-1)!\prod_kN_k!/(N+K-1)!$。添一个空分量，从 $K=2$ 变到 $K=3$，这个概率要乘以 $2/(N+2)=1/76$，副本数则变为三倍。所以三个分量至多落后 $\ln(76/3)=3.2$，差距若比这更大，只能说明没有搜到最好的解。
#
# 这两条曲线也在比较先验本身。它们都在 0.5 厘米处最高，所以按证据近似的思路同时选择 $s$ 和 $K$，答案仍是三个。
#
# ## 预测没见过的花 {#held-out}
#
# 还有一种检验，不必把下界当作证据。用五分之四的花拟合，再用预测密度 (10.81) 给其余的花打分，这个密度是若干学生 t 分布的混合。轮换五次之后，每个模型都把每朵花预测了一次。

# %%
folds = np.array_split(np.random.default_rng(10).permutation(N), 5)
log_p = {K: np.empty(N) for K in [1, 2, 3]}
for held_out in folds:
    training = np.delete(X, held_out, axis=0)
    for K in log_p:
        log_p[K][held_out] = log_predictive(X[held_out], best_fit(training, K, 0.5).q)  # (10.81)

rows = []
for K in [2, 3]:
    gain = log_p[K] - log_p[K - 1]
    rows.append([f"{K - 1} → {K}", gain.mean(), gain.std(ddof=1) / np.sqrt(N)])
table(["$K$", "gain per flower", "standard error"], rows, style=".2f")

# %% [markdown]
# /// caption
# **第二个分量明显改善了预测，第三个则说不准**。增益按对数密度计算。各折的训练数据有重叠，所以标准误只是粗略的估计。
# ///
#
# 有了第二个分量，一朵新花的概率密度约为原来的 $e^{0.97}\approx2.6$ 倍。第三个分量再提高 4%，只相当于一个标准误。所以我们的结论是：**至少两组，多半是三组，看不出有第四组**。
#
# ## 揭晓标签 {#labels}
#
# 实际上有三个物种，各 50 朵。把三个分量按花瓣长度排序，数一数每种花的去向。

# %%
r = fits[3].r[:, np.argsort(fits[3].q.m[:, 2])]
group = r.argmax(axis=1)
names = ["setosa", "versicolor", "virginica"]
rows = [[name, *np.bincount(group[species == i], minlength=3)] for i, name in enumerate(names)]
table(["species", "small", "medium", "large"], rows)

# %% [markdown]
# /// caption
# **一个标签都没看，混合模型就把 150 朵花中的 146 朵归对了物种**。离得很远的那组是山鸢尾，难以决定是否分开的是变色鸢尾和维吉尼亚鸢尾。
# ///
#
# 剩下的四朵，责任度有没有事先示警？

# %%
sure = r.max(axis=1) >= 0.9
rows = [
    [name, chosen.sum(), (group != species)[chosen].sum()]
    for name, chosen in [(r"$\geq0.9$", sure), ("$<0.9$", ~sure)]
]
table([r"$\max_k r_{nk}$", "flowers", "misplaced"], rows)

# %% [markdown]
# 只提醒了一部分。没把握的 5 朵里错了 2 朵，有把握的 145 朵里也错了 2 朵。责任度是模型之内的概率：模型假定每组都服从高斯分布，因子分解的 $q$ 又忽略了一朵花换组会怎样牵动各分量。两者都不懂植物学。
#
# 注意这里有两个不同的结果。给定 $K=3$，分出的组与物种十分吻合；可是单凭测量值，支持 $K=3$ 的证据并不强，因为两个互有重叠的高斯分布，合起来与一个狭长的高斯分布相差无几。
#
# ## 动手试试 {#try}
#
# 1. **只信一次运行**。打印 $K=3$ 时十次随机初始化各自的最终下界。其中有几次会输给 $K=2$？
# 2. **少采一些花**。随机取 30、60、100 朵，重做比较。拟合的收益大致与 $N$ 成正比，代价大致按 $\ln N$ 增长。第三组从什么时候开始出现？
# 3. **一次剪枝到位**。令 $\alpha_0=10^{-3}$，用几个不同的随机种子拟合 $K=10$。最后有几个分量在用？答案与初始值有关吗？
# 4. **换个单位**。把 `X` 乘以 10，先验保持不动。然后把 $s$ 和那 2 厘米也换算成毫米，验证每个下界都恰好比原来少 $ND\ln10$。
# 5. **让模型失效**。从一团弯成香蕉形的分布中抽取 500 个点，数数它有几个“物种”。各组不服从高斯分布时，分量的个数反映的是什么？
