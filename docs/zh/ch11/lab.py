# ---
# words:
#   petal: 花瓣
#   sepal: 萼片
#   versicolor: 变色鸢尾
#   virginica: 维吉尼亚鸢尾
#   length (cm): 长（厘米）
#   width (cm): 宽（厘米）
#   draws: 样本数
#   setting: 设置
#   accepted: 接受率
#   start: 起点
#   origin: 原点
#   weight: 权重
#   error: 误差
#   spread: 标准差
#   bias: 偏置
#   petal length: 花瓣长
#   petal width: 花瓣宽
#   sepal length: 萼片长
#   sepal width: 萼片宽
#   samples: 样本
#   Laplace: 拉普拉斯近似
#   model: 模型
#   petal and sepal: 花瓣加萼片
#   chaining: 链式估计
#   grid: 网格求和
#   wrong: 判错数
#   log loss: 对数损失
#   gain: 改善量
#   standard error: 标准误
# ---

# %% [markdown]
# # 实验：萼片值不值得量
#
# 变色鸢尾和维吉尼亚鸢尾长得很像。量一量花瓣，多半就能分清；要是连萼片也量，工作量就得翻倍。**有了花瓣，萼片还能提供新的信息吗**？
#
# 我们从三个角度来问：后验怎样看待萼片的权重，哪个模型的证据更大，哪个模型预测得更准。三个问题都归结为没有解析解的积分，所以都得采样，而且都得说清结果凭什么可信。
#
# ## 数据 {#data}
#
# 两个品种各有 50 朵花，由 Edgar Anderson 测量，Fisher（1936）发表。数据中的第三个品种很好认，这里不用。四项尺寸都先标准化。

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, log_expit, logsumexp

from labkit import BLUE, GREY, RED, agree, figure, gradient, table
from labkit.data import iris
from prml import bayes_logistic, mcmc, sampling
from prml.bayes_regression import isotropic_prior
from prml.gaussian import normal
from prml.hybrid_monte_carlo import hybrid_monte_carlo, hybrid_step
from prml.partition_function import chaining

sizes, species = iris()
X, t = sizes[species > 0], (species[species > 0] == 2).astype(float)
standardised = (X - X.mean(axis=0)) / X.std(axis=0)
Phi = np.column_stack([np.ones(100), standardised[:, [2, 3, 0, 1]]])  # bias, petal, sepal

# %% alt="两幅宽对长的散点图。按花瓣看，两个品种几乎分成两群；按萼片看，两者大面积重叠。"
fig, axes = figure(1, 2, height=2.9)
for ax, columns, title in zip(axes, [[2, 3], [0, 1]], ["petal", "sepal"], strict=True):
    ax.plot(*X[t == 0][:, columns].T, "o", color=BLUE, ms=3.5, alpha=0.7, label="versicolor")
    ax.plot(*X[t == 1][:, columns].T, "x", color=RED, ms=4, label="virginica")
    ax.set(title=title, xlabel="length (cm)")
axes[0].set(ylabel="width (cm)")
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **单看萼片，似乎没什么用**。花瓣几乎能把两个品种分开。不过，单独用处不大的尺寸，与别的尺寸合起来仍可能有用，这从图上是看不出来的。
# ///
#
# ## 把后验写成能量 {#energy}
#
# 模型用逻辑回归，$t_n=1$ 表示维吉尼亚鸢尾。小模型有偏置 $w_0$，以及花瓣长、宽的权重 $w_1,w_2$；大模型再加上萼片长、宽的权重 $w_3,w_4$。每个权重的先验都是 $\Normal(0,S^2)$，取 $S=5$，也就是允许某项尺寸变动一个标准差就大幅改变几率。
#
# 记 $\vphi_n$ 为常数 1 与第 $n$ 朵花的各项尺寸组成的向量，令 $s_n=2t_n-1$，观测到的品种的概率便是 $\sigma(s_n\vw^\T\vphi_n)$，式 (11.54) 中的能量为
#
# $$
# E(\vw)=\frac{\|\vw\|^2}{2S^2}-\sum_n\ln\sigma(s_n\vw^\T\vphi_n).
# $$
#
# $\ln\sigma(a)$ 的导数是 $\sigma(-a)$，所以
#
# $$
# \nabla E=\frac{\vw}{S^2}-\sum_n\sigma(-s_n\vw^\T\vphi_n)\,s_n\vphi_n.
# $$
#
# 梯度写错了，采样器只会莫名其妙地变慢，所以现在就核对一遍。

# %%
S = 5.0  # the prior standard deviation of every weight
signed = (2 * t - 1)[:, None] * Phi


def margins(w):
    """(..., D) -> (..., 100). With D = 3, only the bias and the petal are used."""
    return w @ signed[:, : w.shape[-1]].T


def E(w, alpha=1.0):
    """alpha weights the likelihood: 0 gives the prior, and 1 the posterior."""
    return (w**2).sum(axis=-1) / (2 * S**2) - (alpha * log_expit(margins(w))).sum(axis=-1)


def grad_E(w, alpha=1.0):
    return w / S**2 - (alpha * expit(-margins(w))) @ signed[:, : w.shape[-1]]


w = np.array([0.3, 2.0, 1.5, -0.7, 0.4])
agree(r"$\nabla E$", grad_E(w), gradient(E, w), "finite differences")

# %% [markdown]
# ## 先试试给先验样本加权 {#importance}
#
# 最省事的办法是以先验为提议分布做[重要性采样](11.1.md#s11.1.4)，每个样本的重要性权重就是它的似然。

# %%
rng = np.random.default_rng(1)
w = rng.normal(0, S, (20_000, 5))
log_r = E(w, 0) - E(w)  # the log likelihood
table(
    ["draws", r"$L_\mathrm{eff}$"], [[len(w), sampling.effective_sample_size(log_r)]], style=".0f"
)

# %% [markdown]
# 两万个样本只抵得上十一个左右。从先验抽出的决策边界几乎都会分错许多花，分不到权重。才五个参数，就已经得请马尔可夫链出场了。
#
# ## 选一条链 {#tuning}
#
# 用 [4.5 节](../ch04/4.5.md#s4.5.1)的拉普拉斯近似找到众数，从那里出发，每个采样器都只许对 $E$ 或其梯度求值 12000 次。[混合蒙特卡罗](11.5.md#s11.5.2)改变步长 $\epsilon$，保持总时长 $L\epsilon=4$；[Metropolis 算法](11.2.md#metropolis)改变提议宽度 $\rho$。每次运行丢掉开头的六分之一，以各权重中最小的[有效样本量](11.2.md#effective-sample-size)作为成绩。

# %%
laplace = bayes_logistic.posterior(isotropic_prior(5, S**-2), Phi, t)
rng = np.random.default_rng(2)
rows = []
for epsilon, L in [(0.1, 40), (0.25, 16), (0.5, 8), (1.0, 4), (2.0, 2)]:
    run = hybrid_monte_carlo(E, grad_E, laplace.m, epsilon, L, 12_000 // (L + 1), rng)
    kept = run.z[len(run.z) // 6 :]
    worth = min(mcmc.effective_sample_size(column) for column in kept.T)
    rows.append([rf"$\epsilon={epsilon},\ L={L}$", f"{run.accepted.mean():.0%}", round(worth)])
for rho in [0.5, 1.0, 2.0]:
    run = mcmc.metropolis(lambda w: -E(w), laplace.m, rho, 12_000, rng)
    worth = min(mcmc.effective_sample_size(column) for column in run.z[2000:].T)
    rows.append([rf"$\rho={rho}$", f"{run.accepted.mean():.0%}", round(worth)])
table(["setting", "accepted", r"$L_\mathrm{eff}$"], rows)

# %% [markdown]
# /// caption
# **计算量相同，混合蒙特卡罗的最好成绩是 Metropolis 算法的四五倍**。前五行是混合蒙特卡罗。接受率高到 99% 是一种浪费，而 $\epsilon=2$ 时轨迹已不稳定。由一次短运行估出的有效样本量比较粗略。
# ///
#
# 看来 $\epsilon=0.5$ 最好，可这只是在一个地方调出来的。蛙跳法[只在 $\epsilon<2\sigma_\text{min}$ 时稳定](11.5.md#leapfrog)；目标分布不是高斯分布时，局部的 $\sigma_\text{min}$ 等于 $E$ 的最大曲率的平方根的倒数。用同样的设置，改从 $\vw=\vzero$ 出发试试。

# %%
rows = []
for name, w in [("mode", laplace.m), ("origin", np.zeros(5))]:
    sigma_min = np.linalg.eigvalsh(gradient(grad_E, w)).max() ** -0.5
    run = hybrid_monte_carlo(E, grad_E, w, 0.5, 8, 200, rng)
    rows.append([name, 2 * sigma_min, f"{run.accepted.mean():.0%}"])
table(["start", r"$2\sigma_\mathrm{min}$", "accepted"], rows, style=".2f")

# %% [markdown]
# /// caption
# **在众数处最好的步长，到了原点寸步难行**。在众数处，大多数花都分得很有把握，对曲率几乎没有贡献；在原点，100 朵花全都拿不准，稳定的步长只剩五分之一。
# ///
#
# 我们牺牲一点速度，取 $\epsilon=0.25$。在原点，这个步长正处在稳定的边缘，不过采样器会让步长随机浮动至多 20%。为了看看这样是否稳妥，从先验中抽 20 个分散的起点，各运行一条链。

# %% alt="某个权重的二十条轨迹。多数起初猛冲上去，有的超过 100，另有一条一度停滞，随后全都汇成 7 附近的一条带。"
EPSILON, STEPS = 0.25, 16
rng = np.random.default_rng(3)
run = hybrid_monte_carlo(E, grad_E, rng.normal(0, S, (20, 5)), EPSILON, STEPS, 450, rng)
kept = run.z[50:]  # (iteration, chain, weight)

fig, ax = figure(height=2.8)
ax.plot(run.z[:81, :, 1], color=BLUE, lw=0.6, alpha=0.6)
ax.axvline(50, color=GREY, ls="--")
ax.set(xlabel="iteration", ylabel="$w_1$")
plt.show()

# %% [markdown]
# /// caption
# **开头一阵乱冲之后，各条链就分不出彼此了**。糟糕的起点势能很大，转化成速度后能把 $w_1$ 甩到 100 开外；每重抽一次动量，就丢掉一部分多余的能量。有一条链卡了十来次迭代才跟上。图中是 450 次迭代的前 80 次，虚线之前的样本丢弃不用。这个后验是对数凹的，不必担心漏掉第二个峰。
# ///
#
# ## 权重怎么说 {#weights}
#
# 同一条链的相邻样本是相关的，20 条链之间却相互独立。所以根据 20 个均值的离散程度，用式 (11.3) 就能得到可信的蒙特卡罗误差。

# %%
means, samples = kept.mean(axis=0), kept.reshape(-1, 5)
names = ["bias", "petal length", "petal width", "sepal length", "sepal width"]
errors = [sampling.monte_carlo(column).error for column in means.T]
columns = names, means.mean(axis=0), errors, samples.std(axis=0), (samples < 0).mean(axis=0)
table(["weight", "mean", "error", "spread", "$p(w_i<0)$"], zip(*columns, strict=True), style=".2f")

# %% [markdown]
# /// caption
# **萼片的两个权重很可能都是负的**。“标准差”是后验的标准差，源于只有 100 朵花；“误差”是均值的蒙特卡罗误差，多运行一会儿就能减小。
# ///
#
# 这有点出人意料，因为维吉尼亚鸢尾的萼片明明**更大**。其实权重回答的是另一个问题：两朵花的花瓣一样时，萼片较小的那朵更可能是维吉尼亚鸢尾。起作用的是花瓣相对于整朵花的大小。
#
# 换成拉普拉斯近似，结论会一样吗？

# %% alt="两个权重的直方图，各配一条高斯曲线。与曲线相比，两个直方图都离零更远，花瓣的权重偏得更多。"
centre, variance = bayes_logistic.activation(laplace, np.eye(5))  # of each weight by itself

fig, axes = figure(1, 2, height=2.8)
for ax, i, limits in zip(axes, [2, 4], [(-1, 14), (-6, 2.5)], strict=True):
    grid = np.linspace(*limits, 200)
    ax.hist(samples[:, i], 35, range=limits, density=True, color=BLUE, alpha=0.5, label="samples")
    ax.plot(grid, normal(grid, centre[i], variance[i]), color=RED, label="Laplace")
    ax.set(xlabel=f"$w_{i}$", title=names[i], yticks=[])
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **以众数为中心的高斯分布离零太近**。花瓣宽的权重在众数处是 5.1，均值却是 6.4。两个品种几乎线性可分，把所有权重一起放大，似然损失很小，一起缩小则损失很大。对称的曲线表达不了这一点。
# ///
#
# ## 哪个模型的证据更大 {#evidence}
#
# 光有样本还得不到证据。为此从先验到后验做[链式估计](11.6.md#chaining)：按式 (11.75) 给似然加上指数 $\alpha$，每个阶段做一次混合蒙特卡罗更新。两端的能量都省略了先验的归一化常数，它在比值中约掉，所以 $Z_M/Z_1$ 恰好是 $p(\cD)$。分布在 $\alpha=0$ 附近变得最快，那里的阶段排得最密。最后取[退火估计](11.6.md#annealing)。


# %%
def update(alpha, w, rng):
    epsilon = min(S / 4, EPSILON / np.sqrt(alpha))  # the early distributions are broad
    return hybrid_step(lambda w: E(w, alpha), lambda w: grad_E(w, alpha), w, epsilon, 6, rng).z


rng = np.random.default_rng(4)
alphas = np.linspace(0, 1, 150) ** 4
rows = []
for name, D in [("petal", 3), ("petal and sepal", 5)]:
    found = chaining(lambda w: E(w, 0), E, rng.normal(0, S, (200, D)), alphas, update, rng)
    weights = sampling.importance_weights(found.log_weights)
    error = sampling.monte_carlo(weights * len(weights)).error  # relative, so that of ln Z
    guess = bayes_logistic.log_evidence(isotropic_prior(D, S**-2), Phi[:, :D], t)
    rows.append([name, found.annealed[-1], error, guess])
table(["model", r"$\ln p(\mathcal D)$", "error", "Laplace"], rows, style=".2f")

# %% [markdown]
# 小模型只有三个权重，可以在网格上求和来核对它的证据。这时要把先验的常数补回去。

# %%
axes = np.linspace(-4, 4, 25), np.linspace(-2, 18, 35), np.linspace(-2, 18, 35)
grid = np.stack(np.meshgrid(*axes), axis=-1)
cell = np.prod([axis[1] - axis[0] for axis in axes])
by_grid = logsumexp(-E(grid)) + np.log(cell) - 3 / 2 * np.log(2 * np.pi * S**2)
table(["chaining", "grid"], [[rows[0][1], by_grid]], style=".2f")

# %% [markdown]
# 两种算法的结果一致。大模型的对数证据高出 0.9，贝叶斯因子约为 2.4。这个差距是蒙特卡罗误差的许多倍，说服力却依然很弱：若两个模型的先验概率相等，大模型的后验概率也只有 70% 左右。**再多的样本也解决不了这个问题，得有更多的花才行**。拉普拉斯近似的值略微偏低，但结论相同。
#
# 可是 $w_4<0$ 的概率不是有 98% 吗？那个数字以大模型成立为前提，而且只问符号。大模型把许多先验概率分给了与数据不符的萼片权重，证据还要为此扣分，所以它与 $S$ 有关。
#
# ## 哪个模型预测得更准 {#prediction}
#
# 最后，对每朵花都用其余 99 朵来预测。这样每个模型需要 100 个后验，我们让这些链同时运行。预测值是 $\sigma(\vw^\T\vphi)$ 在样本上的平均，而不是把平均的 $\vw$ 代进去。

# %%
others = 1 - np.eye(100)  # chain n gives flower n no weight
rng = np.random.default_rng(5)
correct = {}
for name, D in [("petal", 3), ("petal and sepal", 5)]:
    run = hybrid_monte_carlo(
        lambda w: E(w, others),
        lambda w: grad_E(w, others),
        np.zeros((100, D)),
        EPSILON,
        STEPS,
        400,
        rng,
    )
    # The probability of the true species, averaged over the samples as in (11.2).
    correct[name] = expit((run.z[30:] * signed[:, :D]).sum(axis=-1)).mean(axis=0)

rows = [[name, (p < 0.5).sum(), -np.log(p).sum()] for name, p in correct.items()]
table(["model", "wrong", "log loss"], rows, style=".1f")
gain = sampling.monte_carlo(100 * np.log(correct["petal and sepal"] / correct["petal"]))
table(["gain", "standard error"], [gain], style=".1f")

# %% alt="大模型与小模型给真实品种的概率。多数点挤在右上角。横坐标小于二分之一的六个点中，有三个的纵坐标超过了二分之一。"
fig, ax = figure(height=3.7)
ax.plot([0, 1], [0, 1], color=GREY, lw=1)
ax.axhline(0.5, color=GREY, lw=0.7, ls=":")
ax.axvline(0.5, color=GREY, lw=0.7, ls=":")
petal, both = correct.values()
ax.plot(petal[t == 0], both[t == 0], "o", color=BLUE, alpha=0.7, label="versicolor")
ax.plot(petal[t == 1], both[t == 1], "x", color=RED, label="virginica")
ax.set(xlabel="petal", ylabel="petal and sepal", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **胜负只取决于少数几朵花**。两个坐标分别是两个模型给真实品种的概率，点在对角线上方，说明萼片帮了忙。有 84 朵花，两个模型给出的概率都超过 0.9。六个错误中萼片纠正了三个，其中两个十分勉强。
# ///
#
# 错误减半，听上去很有说服力，但纠正过来的三朵花里，有两朵的概率只有 0.51 左右，换个随机种子就可能又判错。总的对数损失要稳定些：它改善了 3.1，而按各朵花的差异算出的标准误是 2.8。
#
# 三个角度合起来看：**萼片多半有一点用，但 100 朵花还不足以下定论**。比较明智的做法是先量花瓣，拿不准时再量萼片。
#
# ## 动手试试 {#try}
#
# 1. **换个先验**。把 `S` 改成 1，再改成 30，必要时放宽网格、加长轨迹。贝叶斯因子和预测，哪个变得更多？
# 2. **用调和平均**。在 `samples` 上对似然的倒数取平均，再取倒数，作为大模型证据的估计。它往哪边偏？改变 `S` 时，它有反应吗？
# 3. **让链式估计赶时间**。只用 10 个阶段，或者让 150 个阶段等距排列。报出的误差能提醒你出了问题吗？
# 4. **造一个更好的提议分布**。用学生 t 分布拟合 `samples`，代入式 (11.72)。有效样本量现在有多大？证据与链式估计的结果一致吗？
# 5. **故意弄错梯度**。核对之后把 `grad_E` 乘以 0.5。接受率有什么变化？后验均值呢？
# 6. **检验最后的建议**。只在小模型给出的概率介于 0.05 与 0.95 之间时才用大模型。需要量多少个萼片？改善量还剩多少？
