# ---
# words:
#   duration (min): 持续时间（分钟）
#   wait (min): 等待时间（分钟）
#   count: 次数
#   excess: 超出量
#   standard error: 标准误
#   90% interval: 90% 区间
#   from: 下限
#   to: 上限
#   best time: 最佳时刻
#   mean wait: 平均等待时间
#   expected loss (min): 期望损失（分钟）
#   forecast: 预测
#   covered: 覆盖次数
#   width: 宽度
#   with the duration: 用持续时间
#   without it: 不用持续时间
#   come back: 何时回来
#   missed: 错过次数
#   mean loss: 平均损失
#   at the mean: 按均值
#   best time, without the duration: 最佳时刻，不用持续时间
#   best time, with the duration: 最佳时刻，用持续时间
#   bits gained: 获得的信息（比特）
# ---

# %% [markdown]
# # 实验：老忠实泉下一次何时喷发
#
# 你刚看完老忠实泉（Old Faithful）的一次喷发，持续了四分半钟。你还想看下一次，又不愿在原地站上一个多小时。**该什么时候回来**？
#
# 拟合一条曲线只是第一步。我们要用[交叉验证](1.3.md#cross-validation)选出阶数，在曲线周围加上预测分布，据此作出决策，最后拿从未见过的喷发记录检验整套方案。
#
# ## 数据 {#data}
#
# 数据共有 272 次喷发，来自 Azzalini 和 Bowman（1990），采用 Härdle（1991）的版本。每条记录包含喷发的持续时间 $x$ 和到下一次喷发的等待时间 $t$，单位都是分钟。在看数据之前，先把最后 72 条留作测试集。

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, GREY, RED, figure, table
from labkit.data import old_faithful
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.model_selection import cross_validate, make_folds, standard_error
from prml.regression import least_squares, rms_error

eruptions = old_faithful()
x, t = eruptions[:200].T
x_test, t_test = eruptions[200:].T

# %% alt="200 次喷发的等待时间与持续时间的散点图，旁边是等待时间的直方图。点聚成两团：喷发短则等待短，喷发长则等待长。"
fig, (left, right) = figure(1, 2, sharey=True, width_ratios=[3, 1])
left.plot(x, t, "o", color=BLUE, markersize=3.5)
left.set(xlabel="duration (min)", ylabel="wait (min)")
bins = np.arange(40.5, 100, 4)
right.hist(t, bins, orientation="horizontal", color=BLUE, alpha=0.6)
right.set(xlabel="count")
plt.show()

# %% [markdown]
# /// caption
# **喷得久，等得也久**。喷发不足三分钟时，平均要等 55 分钟，否则平均要等 80 分钟。如果没给喷发计时，能依靠的就只有右边的直方图，它的均值 71 分钟落在两个峰之间。
# ///
#
# ## 拟合曲线 {#fit}
#
# 和 [1.1 节](1.1.md#least-squares)一样，用最小二乘拟合多项式。先把持续时间缩放到 $[-1,1]$ 之内。这不改变拟合出的曲线，却能让各次幂的大小相近，眼下有利于数值计算，稍后也便于设定先验。


# %% alt="1 阶、4 阶和 12 阶多项式的拟合结果。在两团数据内部三条曲线很接近；12 阶的曲线来回摆动，在两端急剧偏离。"
def design(duration, M):
    """Powers of the duration, with 1.5 to 5.5 minutes mapped to [-1, 1]."""
    return polynomial((np.asarray(duration) - 3.5) / 2, M)


grid = np.linspace(1.4, 5.4, 300)

fig, ax = figure()
ax.plot(x, t, "o", color=GREY, markersize=3, alpha=0.5)
for M, colour, dashes in [(1, GREEN, "--"), (4, RED, "-"), (12, BLUE, ":")]:
    w = least_squares(design(x, M), t)  # minimises (1.2)
    ax.plot(grid, design(grid, M) @ w, dashes, color=colour, label=f"$M={M}$")
ax.set(xlabel="duration (min)", ylabel="wait (min)", ylim=(35, 105))
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **数据密的地方，几条曲线大体一致；数据稀的地方就各走各的**。按式 (1.3) 计算，直线的训练误差是 5.93 分钟，4 阶是 5.50，12 阶是 5.41。只看训练误差，胜出的永远是最高阶。
# ///
#
# ## 选择阶数 {#order}
#
# 用十折交叉验证，训练集里的每次喷发都由没见过它的模型来预测。各个阶数采用同一种分法，因此可以逐条记录对比，看看差距是不是只出于运气。

# %%
orders = range(13)


def squared_errors(train, held_out):
    """One row for each held-out eruption, one column for each order."""
    fits = [least_squares(design(x[train], M), t[train]) for M in orders]
    y = np.column_stack([design(x[held_out], M) @ fits[M] for M in orders])
    return (y - t[held_out, None]) ** 2


folds = make_folds(len(x), 10, np.random.default_rng(1))
losses = cross_validate(squared_errors, folds)
scores = losses.mean(axis=0)
order = int(scores.argmin())
excess = losses - losses[:, [order]]  # compared eruption by eruption

columns = orders, np.sqrt(scores), excess.mean(axis=0), standard_error(excess)
table(
    ["$M$", r"$E_\mathrm{RMS}$", "excess", "standard error"],
    zip(*columns, strict=True),
    style=".2f",
)

# %% [markdown]
# /// caption
# **4 阶胜出，但优势不大**。第二列是交叉验证误差，单位为分钟。“超出量”是**均方**误差比胜出者高多少，最后一列是超出量的标准误。
# ///
#
# 关键在于用不用持续时间：一用上，误差就从 13.6 分钟降到 6 分钟左右。直线只比 4 阶差一个半标准误，凭这些数据还不能排除它。下面沿用胜出的 4 阶。
#
# ## 说清有多大把握 {#predictive}
#
# 要决定何时回来，得知道提前喷发的可能性有多大，光有曲线回答不了。按照 [1.2.6 节](1.2.md#s1.2.6)，假设观测值等于多项式加上相互独立、精度为 $\beta$ 的高斯噪声，给权重设定式 (1.65) 的高斯先验，再对权重取平均。得到的预测分布（predictive distribution）是式 (1.69) 的高斯分布：
#
# $$
# p(t|x,\sx,\st)=\Normal\bigl(t\,|\,m(x),s^2(x)\bigr).
# $$
#
# 它的方差由式 (1.71) 给出：一部分是噪声 $1/\beta$，另一部分来自曲线本身的不确定性。
#
# 第 1 章把 $\alpha$ 和 $\beta$ 当作已知量，所以得由我们来定。等待时间不过几十分钟，每个权重的标准差取 100，是很弱的先验。$1/\beta$ 取交叉验证的均方误差，其中含有曲线的误差，因此略微偏大。[3.5 节](../ch03/3.5.md)会讲怎样从数据中学出这两个量。

# %% alt="预测均值及 90% 区间。有数据的范围内区间宽度几乎不变，持续时间超出观测范围后，区间迅速张开。"
alpha, beta = 1 / 100**2, 1 / scores[order]
weights = posterior(isotropic_prior(order + 1, alpha), design(x, order), t, beta)


def forecast(duration):
    """The mean and standard deviation of the wait after each duration, from (1.69)."""
    mean, variance = predictive(weights, design(duration, order), beta)
    return mean, np.sqrt(variance)


z = norm.ppf(0.95)  # leaves 5% in each tail
wide = np.linspace(1.0, 6.0, 300)
m, s = forecast(wide)

fig, ax = figure()
ax.fill_between(wide, m - z * s, m + z * s, color=RED, alpha=0.2, lw=0, label="90% interval")
ax.plot(x, t, "o", color=GREY, markersize=3, alpha=0.5)
ax.plot(wide, m, color=RED, label="$m(x)$")
ax.set(xlabel="duration (min)", ylabel="wait (min)", ylim=(35, 130))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **有数据的地方，区间宽度几乎全来自噪声；出了这个范围，曲线的不确定性就占了上风**。阴影是 $m(x)\pm1.645\,s(x)$。观测到的持续时间在 1.6 到 5.1 分钟之间。
# ///

# %%
durations = [2.0, 4.5, 6.0]
m, s = forecast(durations)
table(
    ["$x$", "$m(x)$", "$s(x)$", "from", "to"],
    zip(durations, m, s, m - z * s, m + z * s, strict=True),
    style=".1f",
)

# %% [markdown]
# 刚才那次喷发持续了 4.5 分钟，所以预计要等 81 分钟，有九成把握落在 71.5 到 90.5 分钟之间。数据再多，区间也窄不了多少：$s=5.8$ 分钟，而单是噪声就有 5.7 分钟。
#
# 最后一行不可信，数据里没有哪次喷发长达六分钟。区间变宽是应该的，但它表达的只是“不知道**哪一条四次曲线**才对”。两个小时这个预测值来自四次曲线的形状，与间歇泉无关。
#
# ## 作出决策 {#decision}
#
# 第 81 分钟才回来，有一半的机会错过。该提前多少，要看你有多在乎，这就是损失函数（loss function，见 [1.5 节](1.5.md)）。设回来的时刻为 $a$，与 $t$ 从同一时刻算起。每干等一分钟，损失记 1；错过喷发，损失记 $C=60$：
#
# $$
# L(t,a)=\begin{cases}t-a&\text{若 }t\ge a,\\C&\text{若 }t<a.\end{cases}
# $$
#
# 按预测分布对它求期望。记 $u=(a-m)/s$，$\Phi$ 为标准高斯分布的累积分布函数，则错过的概率是 $\Phi(u)$。算干等的时间时，令 $t=m+sz$，把 $t-a$ 拆成 $sz$ 与 $m-a$ 两项。$z\,\Normal(z|0,1)$ 从 $u$ 到无穷的积分等于 $\Normal(u|0,1)$，$\Normal(z|0,1)$ 在同一区间上的积分等于 $\Phi(-u)$，所以
#
# $$
# \E[L]=C\,\Phi(u)+s\,\Normal(u|0,1)+(m-a)\,\Phi(-u).
# $$
#
# 要定的只有一个数，在网格上把 $a$ 逐个试一遍即可。

# %% alt="期望损失随返回时刻的变化。曲线平稳下降，在 71 分钟处最低，随后陡升，趋近 60。平均等待时间 81 分钟位于陡坡的半腰。"
MISS = 60.0
times = np.arange(20, 100, 0.1)


def expected_loss(a, m, s):
    """The expected loss of returning at time a, if the wait is N(m, s^2)."""
    u = (a - m) / s
    return MISS * norm.cdf(u) + s * norm.pdf(u) + (m - a) * norm.cdf(-u)


def best_time(m, s):
    """For each forecast, the time with the least expected loss."""
    return times[expected_loss(times[:, None], m, s).argmin(axis=0)]


m, s = forecast([4.5])
a = best_time(m, s)

fig, ax = figure()
ax.plot(times, expected_loss(times, m, s), color=RED)
ax.plot(a, expected_loss(a, m, s), "o", color=GREEN, markersize=8, label="best time")
ax.plot(m, expected_loss(m, m, s), "s", color=BLUE, markersize=8, label="mean wait")
ax.set(xlabel="$a$", ylabel="expected loss (min)", xlim=(50, 100), ylim=(0, 62))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **第 71 分钟回来，比预计的喷发时刻早十分钟**。这样有 4% 的可能错过，期望损失是 12.6；按均值回来，期望损失则是 32.3。
# ///
#
# 由式 (1.89)，均值是平方损失下的最优答案，而这里的损失与平方损失相去甚远。还要留意，这一步没有重新拟合任何东西。换一位更怕错过的游客，预测分布照用，改一下 $C$ 就行。
#
# ## 启用测试集 {#test}
#
# 该选的都已选定，现在可以用最后 72 次喷发了。作为对照，设想另一位游客没给喷发计时，只用一个高斯分布去拟合训练集里所有的等待时间。

# %%
m, s = forecast(x_test)
m_blind, s_blind = np.full_like(m, t.mean()), np.full_like(s, t.std())

rows = []
for name, mean, spread in [("with the duration", m, s), ("without it", m_blind, s_blind)]:
    covered = np.sum(np.abs(t_test - mean) <= z * spread)
    rows.append([name, rms_error(mean, t_test), f"{covered}/{len(t_test)}", 2 * z * spread.mean()])
table(["forecast", r"$E_\mathrm{RMS}$", "covered", "width"], rows, style=".1f")

# %% [markdown]
# /// caption
# **两种预测都没有夸口，但其中一种的区间窄了一半多**。90% 的区间应当盖住 72 次中的 65 次左右，标准差约 2.5 次。误差和区间的平均宽度都以分钟计。
# ///
#
# 单看覆盖率，分不出预测是准确还是含糊，看损失才分得出。让三位游客各按自己的方案等这 72 次喷发。

# %%
plans = {
    "at the mean": m,
    "best time, without the duration": best_time(m_blind, s_blind),
    "best time, with the duration": best_time(m, s),
}
rows = []
for name, a in plans.items():
    missed = t_test < a
    rows.append([name, missed.sum(), np.where(missed, MISS, t_test - a).mean()])
table(["come back", "missed", "mean loss"], rows, style=".1f")

# %% [markdown]
# /// caption
# **预测和决策，缺一不可**。曲线拟合得不错却按均值回来的游客，并不比没有计时、但考虑了错过代价的那位强。两样都做到，损失就降到三分之一左右。
# ///
#
# 最后，持续时间究竟提供了多少信息？用 [1.6 节](1.6.md)的话说，某个等待时间出现了，而预测给它的密度是 $p$，意外程度就是 $-\log_2p$。意外程度平均减少了多少，就是获得了多少信息。

# %%
gain = (norm.logpdf(t_test, m, s) - norm.logpdf(t_test, m_blind, s_blind)) / np.log(2)
table(["bits gained", "standard error"], [[gain.mean(), float(standard_error(gain))]], style=".2f")

# %% [markdown]
# 约 1.25 比特，比回答一个是非题略多一点，这里的问题就是“等得短还是等得长”。假如两种预测都是真实的分布，这个数估计的就是持续时间与等待时间的互信息（mutual information）。不过它多半偏高，因为单个高斯分布描述不好双峰的直方图，这个对手太容易赢了。
#
# ## 动手试试 {#try}
#
# 1. **改变代价**。把 `MISS` 先后改成 20 和 600。先猜一猜：代价变成十倍，最佳时刻会提前几分钟，还是半小时？
# 2. **少用些数据**。只用前 15 次喷发训练，分五折，最高试到 5 阶。哪一阶胜出？换个随机种子还是它吗？两团数据之间的区间有什么变化？
# 3. **试试两级台阶**。持续时间不足三分钟时预测一个常数，否则预测另一个常数，用同样的分法打分。四次曲线的成绩，有多少只是因为分清了这两团数据？
# 4. **给对手一个公平的机会**。对训练集里的两团等待时间各拟合一个高斯分布，用两者的加权和代替单个高斯分布。1.25 比特还剩多少？
# 5. **质疑独立性**。数据是按时间顺序排列的。以前一个残差为横坐标，画出残差 $t_n-m(x_n)$。上一次的等待时间值得作为第二个输入吗？那样的话，分折之前还该不该打乱？
