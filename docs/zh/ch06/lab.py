# ---
# words:
#   kernel ridge: 核岭回归
#   Nadaraya-Watson: Nadaraya-Watson
#   year: 年份
#   concentration (ppm): 浓度（ppm）
#   kernel: 核函数
#   log evidence: 对数证据
#   noise (ppm): 噪声（ppm）
#   trend: 趋势
#   season: 季节
#   anomaly: 异常
#   trend + season: 趋势 + 季节
#   all three: 三项齐全
#   95% interval: 95% 区间
#   measured: 实测值
#   months covered: 覆盖月数
#   joint draws: 联合采样
#   independent months: 各月独立采样
# ---

# %% [markdown]
# # 实验：二氧化碳浓度何时超过 370 ppm
#
# 现在是 1991 年 1 月。夏威夷冒纳罗亚山（Mauna Loa）上，去年空气中的二氧化碳浓度是 354 ppm（百万分之 354），而且还在上升。**月平均值什么时候会首次超过 370**？
#
# 在有数据的地方，几乎什么核函数都能跟上曲线。要作预报，核函数就得说明未来与过去哪里相像。我们来构造这样一个核函数，用证据学出它的参数，再把预报与后来的实情对照。
#
# ## 数据 {#data}
#
# [每周的测量值](../appendix/a-data.md#mauna-loa)来自 Keeling 和 Whorf（2004），属于公有领域。按月取平均后，用 1978 至 1990 年的 156 个月训练，把 1991 至 2001 年的 132 个月藏起来。后面用到的先验均值都是零，所以先减去训练目标值的均值。

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure, table
from labkit.data import mauna_loa
from prml import gaussian_process as gp
from prml.kernel_regression import dual_coefficients, nadaraya_watson
from prml.kernels import gaussian

year, ppm = mauna_loa()
year, ppm = year[year > 1978], ppm[year > 1978]

past = year < 1991
level = ppm[past].mean()
X_all = year[:, None] - 1984.5
X, t = X_all[past], ppm[past] - level

# %% [markdown]
# ## 两种平滑方法 {#smoothers}
#
# 先取一个窄到能跟上季节变化的高斯核。它既可以用于[正则化最小二乘的对偶形式](6.1.md#dual)，也可以用于 [Nadaraya-Watson 模型](6.3.md#s6.3.1)的加权平均。

# %% alt="1991 年以前，两种方法都紧跟着振荡上升的测量值。此后核岭回归跌回总体均值，Nadaraya-Watson 模型停在最后一个值上。"
k = gaussian(0.25)
ridge = k(X_all, X) @ dual_coefficients(k, X, t, lam=0.01)  # (6.8), (6.9)
average, _ = nadaraya_watson(X_all, X, t, sigma=0.1)  # (6.45)

fig, ax = figure()
ax.plot(year[past], ppm[past], ".", color=GREY, markersize=4)
ax.plot(year, level + ridge, color=RED, lw=1.2, label="kernel ridge")
ax.plot(year, level + average, "--", color=BLUE, lw=1.2, label="Nadaraya-Watson")
ax.set(xlabel="year", ylabel="concentration (ppm)", xticks=range(1980, 2001, 5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **两者都拟合了过去，回答却都是“永远不会”**。圆点是训练数据。
# ///
#
# 失败的原因都写在公式里。式 (6.9) 中的每个 $k(x_n,x)$ 不到一年就衰减殆尽，只剩下先前减去的均值。式 (6.45) 的权重之和必须为 1，于是全部落在最近的点，即 1990 年 12 月。我们没有告诉任何一个模型：明年五月会像今年五月。
#
# ## 把认识写进核函数 {#kernel}
#
# 把这份记录看成三个独立高斯过程之和，它们的协方差相加，正如式 (6.17)。记 $r=x-x'$，单位为年，则
#
# $$
# \begin{aligned}
# k(x,x')={}&\theta_0\exp\bigl(-r^2/2\theta_1^2\bigr)\\
# &+\theta_2\exp\bigl(-\theta_3\sin^2\pi r\bigr)\\
# &+\theta_4\exp\bigl(-|r|/\theta_5\bigr).
# \end{aligned}
# $$
#
# 第一项是平滑的**趋势**。第二项是**季节**，每年原样重复。第三项即式 (6.56) 的核函数（取 $\theta=1/\theta_5$），代表不光滑的**异常**起伏，持续一阵便消失。
#
# 第二项是有效核吗？用 $\vphi(x)=(\cos2\pi x,\sin2\pi x)$ 把时间绕到圆上，两点距离的平方是 $2-2\cos2\pi r=4\sin^2\pi r$。可见它就是作用在 $\vphi$ 上的高斯核，由规则 (6.19) 知其有效。
#
# 下面逐项加入，每次都对 $\vtheta$ 和噪声精度 $\beta$ 最大化对数证据 (6.69)。


# %%
def parts(theta, X, Y):
    """The trend, season and anomaly kernels between X (N, 1) and Y (M, 1)."""
    r = X - Y.T
    trend = theta[0] * np.exp(-((r / theta[1]) ** 2) / 2)
    season = theta[2] * np.exp(-theta[3] * np.sin(np.pi * r) ** 2)
    anomaly = theta[4] * np.exp(-np.abs(r) / theta[5])
    return trend, season, anomaly


def derivatives(theta, X):
    """dK/dtheta_i, for the gradient (6.70)."""
    r = X - X.T
    trend, season, anomaly = parts([1, theta[1], 1, theta[3], 1, theta[5]], X, X)
    return np.array([
        trend, theta[0] * trend * r**2 / theta[1] ** 3,
        season, -theta[2] * season * np.sin(np.pi * r) ** 2,
        anomaly, theta[4] * anomaly * np.abs(r) / theta[5] ** 2,
    ])  # fmt: skip


family = gp.Family(lambda theta: lambda X, Y: sum(parts(theta, X, Y)), derivatives)
starts = {  # an amplitude that starts at zero stays there
    "trend": [400, 20, 0, 1, 0, 1],
    "trend + season": [400, 20, 5, 1, 0, 1],
    "all three": [400, 20, 5, 1, 0.2, 1],
}
fits = {name: gp.learn(family, X, t, start, beta=10) for name, start in starts.items()}
rows = [[name, fit.log_likelihood, fit.beta**-0.5] for name, fit in fits.items()]
table(["kernel", "log evidence", "noise (ppm)"], rows, style=".2f")

# %% [markdown]
# /// caption
# **证据表明三项都需要**。没有季节项，每年的起落只能算作 2 ppm 的噪声。异常项多用两个参数，使对数证据再增加 16。这些都是从代码中的初值出发找到的局部极大值。
# ///
#
# ## 把拟合结果拆开 {#parts}
#
# 预测均值 (6.66) 可写成 $\sum_na_nk(x_n,x)$，其中 $\va=\mC_N^{-1}\st$。这仍是核岭回归的公式，取 $\lambda=1/\beta$ 即可，变的只是核函数。核函数是三项之和，均值也就能拆成三项。

# %% alt="1978 至 2001 年的三幅图。趋势平滑上升，略有弯曲；季节项原样重复；异常项在 1991 年前于 0.7 ppm 以内起伏，此后几乎为零。"
fit = fits["all three"]
kernel = family.kernel(fit.theta)
a = dual_coefficients(kernel, X, t, lam=1 / fit.beta)
trend, season, anomaly = (K @ a for K in parts(fit.theta, X_all, X))

fig, axes = figure(3, 1, sharex=True, height=4.2)
curves = {"trend": level + trend, "season": season, "anomaly": anomaly}
for ax, (name, curve), colour in zip(axes, curves.items(), [RED, GREEN, BLUE], strict=True):
    ax.plot(year, curve, color=colour, lw=1.2)
    ax.axvline(1991, color=GREY, linestyle=":")
    ax.set(ylabel=name)
axes[-1].set(xlabel="year", xticks=range(1980, 2001, 5))
plt.show()

# %% [markdown]
# /// caption
# **三个部分各有各的延续方式**。单位都是 ppm，数据到点线为止。趋势的长度尺度是 24 年，会继续上升。季节项五月最高、十月最低，相差 6.3 ppm。异常项的预报按 1.7 年的长度尺度衰减，而它最后的取值碰巧已接近零。
# ///
#
# 预报为零不等于今后没有异常。只是不知道它是正是负，所以它体现在方差里。
#
# ## 看看后来的实情 {#test}

# %% alt="1991 至 2001 年的预报、逐渐变宽的区间和实测值。实测值在 1992 和 1993 年略低于区间，其余时间都在区间内，1999 年春首次超过 370。"
future, truth = year[~past], ppm[~past]
m, variance = gp.predict(kernel, X, t, fit.beta, X_all[~past])  # (6.66), (6.67)
m, s = level + m, np.sqrt(variance)

fig, ax = figure()
ax.fill_between(
    future, m - 1.96 * s, m + 1.96 * s, color=RED, alpha=0.2, lw=0, label="95% interval"
)
ax.plot(future, m, color=RED, lw=1, label="mean")
ax.plot(future, truth, ".", color=INK, markersize=4, label="measured")
ax.axhline(370, color=GREY, linestyle=":")
ax.set(xlabel="year", ylabel="concentration (ppm)")
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **十一年后，预报只偏低约 2 ppm**。式 (6.67) 给出的标准差从 0.3 ppm 增至 3.6 ppm。区间覆盖了 132 个月中的 121 个，漏掉的都在 1992 和 1993 年。
# ///
#
# 1991 年 6 月皮纳图博火山喷发，随后这两年浓度上升得较慢。区间只为训练时见过的那种幅度的意外留了余地。另外，这十一次失误其实是同一件事：相邻月份的误差高度相关，132 个月远远算不上 132 次检验。
#
# 换成较简单的核函数，结果如何？

# %%
rows = []
for name, other in fits.items():
    mean, variance = gp.predict(family.kernel(other.theta), X, t, other.beta, X_all[~past])
    miss = truth - level - mean
    rows.append([name, np.sqrt(np.mean(miss**2)), np.sum(miss**2 < 1.96**2 * variance)])
table(["kernel", r"$E_\mathrm{RMS}$", "months covered"], rows, style=".1f")

# %% [markdown]
# /// caption
# **对过去拟合得更好，预报却可能更差**。误差的单位是 ppm。只加入季节项，证据大幅提高，误差却变成原来的三倍多。
# ///
#
# 看看 `fits["trend + season"].theta` 就明白了。季节变化得到解释之后，记录中的小起伏显露出来，而能跟随它们的只有趋势项。它的长度尺度于是缩到 2.4 年，没过几年就忘了浓度在上升。异常项虽小，却让趋势项能专心描述趋势。证据衡量的是核函数对这十三年解释得多好，并不为随后的十一年担保。
#
# ## 回答问题 {#answer}
#
# “首次超过 370 的月份”是整条曲线的性质，区间却一次只描述一个月。这里需要[习题 6.22](ex-6.22.md) 的联合预测分布。从中抽取 4000 条未来的曲线，看每条何时越线。作为对照，再让每个月从各自的高斯分布中独立采样。

# %% alt="已超过 370 ppm 的概率随年份变化。联合采样的曲线每年春天上一个台阶，2001 年达到 0.72；各月独立采样的曲线到 1999 年底已达 0.97。"
joint = gp.predict_joint(kernel, X, t, fit.beta, X_all[~past])
rng = np.random.default_rng(6)
draws = level + rng.multivariate_normal(*joint, size=4000, method="cholesky")
separate = m + s * rng.standard_normal(draws.shape)


def passed(series):
    """For each month, whether the series has been above 370 ppm by then."""
    return np.maximum.accumulate(series > 370, axis=-1)


fig, ax = figure()
ax.step(future, passed(draws).mean(axis=0), where="post", color=RED, label="joint draws")
ax.step(
    future,
    passed(separate).mean(axis=0),
    "--",
    where="post",
    color=BLUE,
    label="independent months",
)
ax.axvline(future[passed(truth).argmax()], color=GREY, linestyle=":")
ax.set(xlabel="year", ylabel="probability", xlim=(1994, 2002))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **多半在 1998 至 2001 年间的某个春天**。按联合采样，到 1997 年底越线的概率是 8%，到 1999 年底是 47%，到 2001 年底是 72%。实际发生在 1999 年 4 月，即点线处。
# ///
#
# 独立采样的区间一模一样，算出的 1999 年底前越线的概率却是 97%，因为它让每个月都重新碰一次运气。而在模型里，四月偏低的曲线五月仍然偏低，第二年多半也是如此。独立采样这一次看似说中了，只是凑巧：它还认为 1998 年底前就越线的概率有三分之二。
#
# ## 动手试试 {#try}
#
# 1. **换个起点**。在名为 `"trend"` 的模型中，把长度尺度的初值改为 0.3 年。它现在解释的是什么？证据是高了还是低了？
# 2. **看得更远**。一直预报到 2100 年。均值为什么必然回落？加上线性核 $xx'$（另配一个幅度参数），再作比较。
# 3. **允许季节变化漂移**。按规则 (6.18)，给季节项乘上一个很宽的高斯核，比较几种宽度下的 `gp.log_likelihood`。
# 4. **填补空缺**。从训练集中去掉 1983 至 1985 年，再预测这三年。所得区间与预报头三年的区间相比如何？
# 5. **把“现在”往后挪**。训练到 1993 年底。那段放缓的时期会让答案改变多少？
