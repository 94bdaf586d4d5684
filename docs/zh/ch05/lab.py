# ---
# words:
#   weights: 权重个数
#   relative difference: 相对差异
#   validation: 验证集
#   model: 模型
#   linear model: 线性模型
#   no regulariser: 不加正则化
#   early stopping: 早停
#   weight decay: 权重衰减
#   colour: 颜色
#   clarity: 净度
#   carats: 克拉
#   test stones: 测试集
#   slope per grade: 每级的斜率
#   mean log density: 平均对数密度
# ---

# %% [markdown]
# # 实验：一颗钻石值多少钱
#
# 珠宝商拿出 200 颗钻石，每颗的大小、等级和价格都已标明。**神经网络能学会给下一颗定价吗**？之后再看买家关心的问题：3500 美元能买多大的钻石？
#
# 前一问是普通的回归，功夫在于管住一个灵活的模型。后一问把同一个关系反过来用，答案不止一个。
#
# ## 数据 {#data}
#
# ggplot2 附带一份[钻石数据](../appendix/a-data.md#diamonds)，共 53940 颗，我们从中抽取 5000 颗。输入是克拉数的对数，以及切工、颜色、净度三项等级（从差到好依次编号）。输入都做标准化，这样取较小的随机权重时，隐单元一开始就处在 tanh 的陡峭段。
#
# 目标值是价格的对数，所以不论贵贱，误差 0.1 都相当于差 10% 左右。用 200 颗训练，用另外 200 颗作选择，留 3000 颗作测试。

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, gradient, table
from labkit.data import diamonds
from prml.density_network import mixture_error, mixtures
from prml.network import Network, weight_decay, with_bias
from prml.network_regularisers import early_stopping, group_precisions
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(5)
stones = rng.permutation(53940)[:5000]
carat, grades, price = (column[stones] for column in diamonds())

train, valid, test = slice(0, 200), slice(200, 400), slice(2000, 5000)
X = np.column_stack([np.log(carat), grades])
scale = X[train].std(axis=0)
X = (X - X[train].mean(axis=0)) / scale
T = np.log(price[:, None] / 2500)

# %% [markdown]
# ## 检查梯度 {#gradient}
#
# 网络有 20 个 tanh 隐单元和一个线性输出，采用平方和误差 (5.11)。梯度即使略有错误，优化器往往照样能让误差下降，毛病就藏住了。所以训练之前，先拿[反向传播](5.3.md#s5.3.2)与有限差分对一对。

# %%
net = Network(D=4, M=20, K=1)
start = net.initial(rng)
_, backpropagated = net.error(start, X[train], T[train])
numerical = gradient(lambda w: net.error(w, X[train], T[train])[0], start)
gap = np.linalg.norm(backpropagated - numerical) / np.linalg.norm(numerical)
table(["weights", "relative difference"], [[net.W, gap]], style=".0e")

# %% [markdown]
# 两者一致。反向传播正反各算一遍，就得到全部 121 个导数；有限差分每求一个，至少要做两遍前向计算。
#
# ## 边训练，边观察 {#training}
#
# 121 个权重对 200 个目标值，足够把噪声也拟合进去。用拟牛顿法最小化误差，同时记录训练误差和验证误差。

# %% alt="训练误差和验证误差随迭代次数变化，横轴为对数刻度。前十次迭代两者都迅速下降。此后训练误差继续下降，验证误差在 0.13 附近停留几百次迭代，再升到 0.2 左右。"
w_early, errors = early_stopping(net, start, (X[train], T[train]), (X[valid], T[valid]), steps=1500)
rms = np.sqrt(2 * errors / [len(T[train]), len(T[valid])])

fig, ax = figure()
steps = np.arange(1, len(rms))
ax.semilogx(steps, rms[1:, 0], color=BLUE, label="training")
ax.semilogx(steps, rms[1:, 1], "--", color=RED, label="validation")
ax.axvline(rms[:, 1].argmin(), color=GREY, linestyle=":")
ax.set(xlabel="iteration", ylabel=r"$E_\mathrm{RMS}$", ylim=(0, 0.4))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **该学的大多在前十次迭代就学到了，最后一千次反而有害**。训练误差最终约为 0.07，验证误差约为 0.2。[早停](5.5.md#s5.5.2)保留的是点线处的权重。
# ///
#
# 早停是不走到极小点，[权重衰减](5.5.md#weight-decay)则是改变极小点的位置。给误差加上权重平方和的 $\lambda/2$ 倍（不含偏置），从同一起点出发，试一系列 $\lambda$。


# %% alt="训练误差和验证误差随 lambda 变化。训练误差一直上升；验证误差在 0.3 到 1 之间降至 0.12，随后回升。"
def score(w, rows):
    """The root-mean-square error in ln price."""
    return rms_error(net.forward(w, X[rows])[0][:, 0], T[rows, 0])


lams = np.r_[0, np.logspace(-3, 1, 9)]
fits = []
for lam in lams:
    penalty = weight_decay(group_precisions(net, w1=lam, b1=0, w2=lam, b2=0))
    fits.append(net.train(start, X[train], T[train], penalty=penalty, steps=1500))
w_decay = min(fits, key=lambda w: score(w, valid))

fig, ax = figure()
ax.semilogx(lams[1:], [score(w, train) for w in fits[1:]], "o-", color=BLUE, label="training")
ax.semilogx(lams[1:], [score(w, valid) for w in fits[1:]], "s--", color=RED, label="validation")
ax.set(xlabel=r"$\lambda$", ylabel=r"$E_\mathrm{RMS}$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **$\lambda$ 在 0.3 到 1 之间时，验证误差约为 0.12**。往左，网络在拟合噪声；往右，网络过于僵硬，两种误差一起上升。
# ///
#
# 费这些事用神经网络，值得吗？拿同样四个输入的线性模型来比一比。

# %%
w_linear = least_squares(with_bias(X[train]), T[train, 0])
rows = [["linear model", rms_error(with_bias(X[test]) @ w_linear, T[test, 0])]]
networks = {"no regulariser": fits[0], "early stopping": w_early, "weight decay": w_decay}
rows += [[name, score(w, test)] for name, w in networks.items()]
table(["model", r"$E_\mathrm{RMS}$"], rows, style=".3f")

# %% [markdown]
# /// caption
# **只有权重衰减胜过了线性模型**。它给新钻石定价的误差约为 13%，线性模型约为 14%。不加正则化的网络比线性模型还差得多。
# ///
#
# 早停在验证集上看着相差无几，到测试集上却没有站住。它只凭 200 颗钻石，在一条平坦而带噪声的曲线上挑了最低点。权重衰减的收益也不算大，因为取对数之后，价格本来就接近线性。
#
# ## 问问网络的理由 {#jacobian}
#
# 单个权重说明不了什么，[雅可比矩阵](5.3.md#s5.3.4)却能告诉我们，某个输入变动时输出怎样变。还原标准化之后，它的元素就是每升一级时对数价格的变化。切工、颜色、净度的斜率中位数分别约为 0.03、0.08、0.13。对数克拉数的斜率是 1.8，即克拉数翻倍，价格约变为 $2^{1.8}=3.5$ 倍。

# %% alt="500 颗钻石的对数价格关于颜色和净度的斜率，横轴是克拉数。各点散布在线性模型的固定斜率 0.08 和 0.13 上下，范围很宽。"
slopes = net.jacobian(w_decay, X[test])[:, 0] / scale  # per unit of the unscaled inputs

fig, axes = figure(1, 2, sharex=True, sharey=True)
for ax, i, name in zip(axes, [2, 3], ["colour", "clarity"], strict=True):
    ax.plot(carat[test][:500], slopes[:500, i], ".", color=BLUE, markersize=3, alpha=0.6)
    ax.axhline(w_linear[1 + i] / scale[i], color=RED, linestyle="--")
    ax.set(xlabel="carats", title=name)
axes[0].set(ylabel="slope per grade")
plt.show()

# %% [markdown]
# /// caption
# **在网络看来，一个等级值多少钱，要看是哪颗钻石**。每个点是测试集中的一颗，虚线是线性模型的斜率。净度高一级，有的几乎不涨价，有的涨 25% 以上。
# ///
#
# 有几个颜色斜率是负的。这多半是只用 200 颗钻石拟合留下的瑕疵，而非市场规律：雅可比矩阵描述的是网络，不管网络对不对。
#
# ## 这笔钱能买到什么 {#inverse}
#
# 现在只凭价格预测大小。同样的钱，可以买小而精的，也可以买大而有瑕的。克拉数还扎堆在 0.7、0.9、1 这类整齐的数值及其稍上方。这就要用[混合密度网络](5.6.md#model)，也需要更多数据，所以改用 2000 颗训练。初始时把九个窄分量放在常见的克拉数上，另用三个宽分量照顾其余。
#
# 成败取决于一个细节。窄分量的均值稍一移动，误差就剧烈变化；而要让它的混合系数从无到有，激活值却得变动很多。[曲率](5.2.md#s5.2.2)如此悬殊，优化器就走不动。因此给每个输出各设原点和单位，均值以所属分量初始宽度的三分之一为单位。

# %%
# Sizes are rounded to 0.01 carat. Spread them over that interval, or a component
# could gain unlimited likelihood by shrinking onto one popular value.
size = np.log(carat + rng.uniform(-0.005, 0.005, len(carat)))[:, None]


def fit_density(centres, widths):
    """A function from ln price to mixtures over ln carats, starting near the given components."""
    K = len(centres)
    mdn = Network(D=1, M=4, K=3 * K)
    origin = np.r_[np.zeros(K), np.log(widths), np.log(centres)]  # for pi, sigma and mu
    unit = np.r_[np.full(K, 3), np.full(K, 0.3), np.divide(widths, 3)]

    def error(A, targets):
        E, delta = mixture_error(origin + unit * A, targets)  # (5.153)
        return E, unit * delta  # the chain rule

    w = mdn.initial(np.random.default_rng(0), scale=0.3)
    w = mdn.train(w, T[:2000], size[:2000], error, penalty=weight_decay(0.1))
    return lambda inputs: mixtures(origin + unit * mdn.forward(w, inputs)[0])


popular = [0.31, 0.41, 0.51, 0.71, 0.9, 1.01, 1.21, 1.51, 2.01]
models = {
    1: fit_density([0.7], [0.4]),
    12: fit_density([*popular, 0.35, 0.7, 1.4], [0.02] * 9 + [0.4] * 3),
}
rows = [[K, model(T[test]).log_density(size[test]).mean()] for K, model in models.items()]
table(["$K$", "mean log density"], rows, style=".2f")

# %% [markdown]
# /// caption
# **混合分布对测试集的预测好于单个高斯分布**。得分是对数克拉数的平均对数密度，单位为奈特。提高 0.3，意味着实际大小处的密度按几何平均约为原来的 1.35 倍。
# ///

# %% alt="售价约 3500 美元的钻石的克拉数直方图，在 0.7、0.9 和 1 克拉处有峰。混合分布有同样的三个峰，单个分量则是中心略低于 0.9 的一个宽峰。"
grid = np.linspace(0.4, 1.4, 400)
budget = np.full((len(grid), 1), np.log(3500 / 2500))
nearby = carat[test][np.abs(np.log(price[test] / 3500)) < 0.15]

fig, ax = figure()
bins = np.arange(0.395, 1.4, 0.025)
ax.hist(nearby, bins, density=True, color=GREY, alpha=0.4, label="test stones")
for (K, model), colour, dashes in zip(models.items(), [GREEN, RED], ["--", "-"], strict=True):
    density = np.exp(model(budget).log_density(np.log(grid)[:, None])) / grid  # (1.27)
    ax.plot(grid, density, dashes, color=colour, label=f"$K={K}$")
ax.set(xlabel="carats", ylabel="density")
fig.legend(loc="outside upper center", ncols=3)
plt.show()

# %% [markdown]
# /// caption
# **3500 美元多半买到 0.7、0.9 或 1 克拉左右的钻石**。直方图是测试集中与此价格相差约 15% 以内的 258 颗。两条曲线是该价格下的预测，已换算成关于克拉数的密度。
# ///
#
# 对克拉数的对数做最小二乘，答案会是那个宽峰的中心，即 0.87 克拉。作为几何平均值它没有错，市面上却几乎没有这个大小：它正落在 0.9 下方的空当里。
#
# ## 动手试试 {#try}
#
# 1. **从头再来**。另取五个随机起点，分别训练不加正则化的网络和带权重衰减的网络。测试误差各有多大起伏？再试试把五个预测取平均。
# 2. **改变网络大小**。分别用 2、5、50 个隐单元，各试加与不加权重衰减。隐单元的个数在什么时候才要紧？
# 3. **多给些钻石**。用 1800 颗训练，用随后的 200 颗验证。与线性模型的差距拉大了吗？负的斜率还在吗？
# 4. **不用验证集**。按 [5.7 节](5.7.md)的方法，让 `prml.bayes_network_laplace` 中的 `fit_evidence` 选择 $\alpha$ 和 $\beta$，再把 $\alpha/\beta$ 与最佳的 $\lambda$ 比较。
# 5. **去掉单位**。把 `fit_density` 中的 `unit` 设为 1。三个峰还能找到几个？
