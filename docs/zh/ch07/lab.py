# ---
# words:
#   benign: 良性
#   malignant: 恶性
#   support vectors: 支持向量
#   relevance vectors: 相关向量
#   radius: 半径
#   texture: 纹理
#   held-out errors: 交叉验证错分数
#   samples: 样本数
#   largest change: 最大变化
#   SVM output: SVM 输出
#   rule: 规则
#   kept: 保留样本
#   missed: 漏诊
#   false alarms: 误报
#   loss: 损失
#   test samples, sorted: 排序后的测试样本
# ---

# %% [markdown]
# # 实验：分类器要记住多少份活检样本
#
# 核方法诊断新病例，靠的是拿它与旧病例比较，所以模型走到哪里，旧病例就得带到哪里。现有 250 份乳腺活检样本，良性、恶性都已知道。**能扔掉多少份，代价又是什么**？
#
# [支持向量机](7.1.md)（SVM）和[相关向量机](7.2.md)（RVM）都会自动取舍。我们让两者使用同一个核函数，看它们各留下哪些病例，再用另外 319 份样本检验。
#
# ## 数据 {#data}
#
# 这 569 份样本是 Wolberg、Street 和 Mangasarian（1995）的[威斯康星诊断数据](../appendix/a-data.md#breast-cancer)，来自 UCI 机器学习数据库。每份样本有 30 个测量值，描述显微图像中的细胞核。这里只是用早年的研究数据做练习，不能用于诊断。
#
# 高斯核只看距离。面积动辄几百，有些比值却只有 0.1 左右，不加处理，后者就完全不起作用。因此先取对数压缩长尾（有些值为零，所以加一个偏移量），再把各列标准化。两步所用的常数都只从训练集算出。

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
# ## 先看两个测量值 {#two}
#
# 只用两个输入，即最极端的几个细胞核的半径和纹理，就能把模型画出来。两类有重叠，所以求解软间隔的对偶问题 (7.32)。满足 $t_ny(\vx_n)>1$ 的样本有 $a_n=0$，不会出现在预测式 (7.13) 中。

# %% alt="半径与纹理平面上的良性、恶性样本，以及两类之间的决策边界。带圆圈的支持向量密集分布在边界附近，另有三个位于数据外缘。"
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
# **SVM 留下的是难分的病例，250 份中有 68 份**。实线是 $y=0$，虚线是 $y=\pm1$。两个输入都已标准化。
# ///
#
# 为什么有几个圆圈离边界很远？远离数据时，各个高斯核都衰减到零，$y$ 回到 $b$，而这里的 $b$ 落在间隔之内。孤立的样本只能靠自己把 $y$ 撑到 $\pm1$。
#
# ## 用上全部三十个 {#thirty}
#
# 独立抽取两份样本，每个标准化输入对距离平方的贡献平均为 2，合计 60。在式 (6.23) 中取 $\sigma^2=30$，核函数的典型值便是 $e^{-1}$ 左右，既不会全是 0，也不会全是 1。固定这个宽度，用五折交叉验证选择 $C$。

# %% alt="随着 C 增大，支持向量从 139 个减到 34 个。交叉验证错分数先从 16 降到 3（C 约为 3），再升到 11。"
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
# **最小的模型并不是最好的**。$C\approx3$ 时交叉验证错得最少，250 份中只错 3 份，此时有 52 个支持向量。$C$ 超过 100 后结果不再变化：训练集已完全分开，没有哪个 $a_n$ 达到上界，得到的就是硬间隔模型。
# ///
#
# $C$ 越大，松弛的代价越高，间隔随之变窄，落在其中的样本也就越少。稀疏只是附带的结果，式 (7.21) 并没有要求它。
#
# 其余 198 份样本真的没用吗？删掉它们，重新训练。

# %%
S = machine.support
again = svm.soft_margin(X[S], t[S], kernel, machine.C)
change = np.abs(again(X_test) - machine(X_test)).max()
table(["samples", "largest change"], [[len(S), change]], style=".0e")

# %% [markdown]
# 在求解精度之内，两个模型在测试输入上的输出完全一致。删去的样本乘子本来就是零，所以原来的解仍满足小问题的全部最优性条件。当然，要知道该删哪些，还是得先用上全部 250 份。
#
# ## 让证据来挑 {#rvm}
#
# RVM 从同样的 250 个核函数和一个偏置出发。每个权重有自己的先验精度 $\alpha_i$，按式 (7.116) 反复重估；$\alpha_i$ 趋于无穷，对应的基函数就退出模型。这里没有 $C$ 要选，只是标签要改成 0 和 1。

# %% alt="按 SVM 输出和纹理画出的训练样本。七个相关向量中，五个在阴影所示的间隔之外，两个恶性样本在间隔内偏良性的一侧。"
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
# **RVM 只留下 7 份样本，其中仅两份也是支持向量**。阴影带是 SVM 的间隔。五个相关向量在带外，属于容易分的病例；另外两个正是 SVM 分错的恶性样本。
# ///
#
# 两种稀疏并不是一回事。支持向量是起作用的**约束**；相关向量则是某个有用的**基函数**的中心，其权重由全部 250 个标签拟合而来。预测时带上这七份就够了，但只用它们训练，得不到同一个模型。
#
# ## 打开测试集 {#test}
#
# 两种错误的后果不同。设漏诊一次损失 10，误报一次损失 1。若恶性的概率为 $p$，不报警的期望损失是 $10p$，报警是 $1-p$，所以 $p>1/11$ 时就该报警。RVM 能给出 $p$；SVM 的输出不是概率，要先校准才能这样用。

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
# **7 份样本顶得上 52 份的大部分作用，但仍有差距**。319 份测试样本中有 115 份是恶性，SVM 共分错 8 份，RVM 分错 14 份。
# ///
#
# 降低阈值后多查出两例癌症，也多了十六次误报。三种规则的损失之差还不到一次漏诊的代价，这次测试分不出高下。另外，SVM 的错误率是 2.5%，高于交叉验证的 1.2%。后者是从九个带噪声的得分中挑出的最好成绩，往往偏于乐观。

# %% alt="测试样本按恶性概率排序。前 170 份接近零，随后迅速上升，最后 110 份接近一。有三份恶性样本低于较低的阈值。"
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
# **RVM 拿不准的测试样本只有 25 份**，即 $0.1<p<0.9$ 的那些。虚线是阈值 $1/2$，点线是阈值 $1/11$。
# ///
#
# 点线下方有三例癌症，是不是说明概率算错了？$p<1/11$ 的样本共 182 份，概率之和为 1.8。模型自己就预计其中约有两例癌症，出现三例并不意外。概率再小，次数多了也会碰上。
#
# ## 动手试试 {#try}
#
# 1. **只用相关向量训练**。用 `X[R]` 及其标签重新拟合 RVM。准确率还剩多少？与 SVM 的情形比一比。
# 2. **指定模型大小**。调用 `svm.nu_classifier`，分别取 $\nu=0.1$、$0.2$、$0.4$。运行之前，先写出支持向量个数的下界。
# 3. **不做缩放**。核函数不变，直接用原始的各列。Gram 矩阵成了什么样？SVM 留下多少份样本？
# 4. **让 SVM 给出概率**。用 `y_held[:, best]` 拟合式 (7.43) 的 sigmoid 函数，再取阈值 $1/11$。为什么不能用训练集上的输出来拟合？
# 5. **重新打乱**。另换五个随机种子重做。相关向量的个数和两种模型错分数之差，哪个更稳定？
