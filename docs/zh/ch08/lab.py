# ---
# words:
#   probability of error: 出错概率
#   wrong bit: 译错的比特
#   wrong bits: 错误比特
#   damaged pictures: 有错的图片
#   sweep: 轮数
#   count: 个数
#   method: 方法
#   bits sent: 发送比特数
#   perfect pictures: 完好的图片
#   no code: 不编码
#   smoothing: 平滑
#   repetition: 重复三遍
#   max-sum: 最大和
#   sum-product: 和积
#   loopy: 有环码
#   original: 原图
# ---

# %% [markdown]
# # 实验：让图片穿过有噪声的线路
#
# 你要通过一条线路发送黑白小图片，线路平均每十个比特就翻转一个。每个像素大约可以用三个比特，形式不限。**该发送什么，接收方又怎样推知原图**？
#
# 后一问是图模型中的推断。前一问比较特别：这一回，图由我们自己设计。下面依次尝试网格、链和布满环的图，所用算法来自 [8.3 节](8.3.md#s8.3.3)和 [8.4 节](8.4.md)。
#
# ## 两个简单方案 {#simple}
#
# 图片是 100 个手写数字，来自 Alpaydin 和 Kaynak（1998），每张 $K=64$ 个像素，已二值化。线路是模拟的，每个比特独立地以概率 $f=0.1$ 翻转。
#
# 第一个方案直接发送像素，由接收方用迭代条件众数法做平滑。按能量函数 (8.42)，给定原图时，一个像素传对的概率是传错的 $e^{2\eta}$ 倍，所以线路决定了 $e^{2\eta}=(1-f)/f$。耦合强度 $\beta=0.4$ 则是猜的。第二个方案把每个像素发三遍，再投票表决。

# %%
from itertools import product

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure, shades, table
from labkit.data import digits
from labkit.graphs import draw_graph
from prml.factor_graph import FactorGraph, loopy_belief_propagation, max_sum, sum_product
from prml.markov_field import icm

rng = np.random.default_rng(8)
FLIP, K = 0.1, 64
pictures = (digits()[0][:100] >= 8).astype(int)


def send(bits, flip=FLIP):
    """What comes out of the line."""
    return bits ^ (rng.random(bits.shape) < flip)


raw = send(pictures)
eta = np.log((1 - FLIP) / FLIP) / 2
smoothed = np.array([icm(2 * y.reshape(8, 8) - 1, beta=0.4, eta=eta)[-1].ravel() > 0 for y in raw])
voted = send(np.stack([pictures] * 3)).sum(axis=0) >= 2
decoded = {"no code": raw, "smoothing": smoothed, "repetition": voted}

# %% [markdown]
# 6400 个像素中有 594 个传错。平滑之后还剩 491 个，因为只有一个像素宽的笔画很像噪声。投票之后剩 179 个，与理论相符：三份中有两份或三份翻转，投票才会出错，概率为 $3f^2(1-f)+f^3=0.028$。
#
# 投票方案的图是 64 棵互不相连的小树，哪个像素运气不好，别的像素也帮不上忙。更好的编码应当把它们连起来。
#
# ## 链状的编码 {#chain}
#
# 记原文的比特为 $u_n$，用 $\oplus$ 表示模 2 加法。第 $n$ 步把 $u_n\oplus u_{n-2}$ 发一遍，把 $u_n\oplus u_{n-1}\oplus u_{n-2}$ 发两遍。这叫**卷积码**（convolutional code）。原文的每个比特现在影响八个发送比特，而不再是三个。末尾另补两个零。
#
# 若给每三个相邻比特配一个因子，图中就有环。改为把比特合并成状态 $s_n=(u_n,u_{n-1})$，第 $n$ 步发出的三个比特便只取决于 $s_{n-1}$ 和 $s_n$。假定各种原文的先验概率相同，后验就是形如式 (8.49) 的链：
#
# $$
# p(s_0,\dots,s_{66}|\vy)\propto\prod_{n=1}^{66}\psi_n(s_{n-1},s_n).
# $$
#
# 其中 $s_0=s_{66}=(0,0)$ 固定不变：编码器从全零出发，末尾补的两个零又让它回到全零。相邻两个状态共有一个比特，若取值矛盾，势函数为零；否则等于似然 $f^d(1-f)^{3-d}$，其中 $d$ 是应发的三个比特与实际收到的有几处不同。可能的原文有 $2^{64}$ 种，而 66 张 $4\times4$ 的表就装下了全部信息。
#
# [最大和算法](8.4.md#s8.4.5)找出概率最大的整份原文，[和积算法](8.4.md#s8.4.4)算出每个比特的概率。


# %%
def step(state, bit):
    """The next state and the three bits to send. The state holds the last two message bits."""
    last, before = divmod(state, 2)
    return 2 * bit + last, [bit ^ before, bit ^ last ^ before, bit ^ last ^ before]


def encode_chain(message):
    state, sent = 0, []
    for bit in [*message, 0, 0]:
        state, triple = step(state, bit)
        sent.append(triple)
    return np.array(sent)


def chain_graph(received):
    """One factor for each received triple. The first and last states are known to be 0."""
    psi = np.zeros((len(received), 4, 4))
    for state, bit in product(range(4), range(2)):
        after, triple = step(state, bit)
        psi[:, state, after] = np.where(received == triple, 1 - FLIP, FLIP).prod(axis=1)
    factors = {f"f{n}": ([f"s{n}", f"s{n + 1}"], f) for n, f in enumerate(psi)}
    return FactorGraph(factors).clamp({"s0": 0, f"s{len(psi)}": 0})


by_path, p_one = [], []
for picture in pictures:
    graph = chain_graph(send(encode_chain(picture)))
    path, marginals = max_sum(graph)[0], sum_product(graph).marginals
    by_path.append([path[f"s{n + 1}"] // 2 for n in range(K)])
    p_one.append([marginals[f"s{n + 1}"][2:].sum() for n in range(K)])
p_one = np.array(p_one)
decoded |= {"max-sum": np.array(by_path), "sum-product": p_one > 0.5}

# %% [markdown]
# 每个比特都取概率较大的值，另一个值的概率就是出错的概率。所以接收方不必见到原图，也能标出可疑的像素。

# %% alt="64 个比特各自的出错概率。大段区间接近零，只在几处成片升高，译错的比特都在这几处。"
doubt = np.minimum(p_one, 1 - p_one)
wrong = decoded["sum-product"] != pictures
worst = wrong.sum(axis=1).argmax()

fig, ax = figure(height=2.6)
n = np.arange(1, K + 1)
ax.plot(n, doubt[worst], ".-", color=BLUE, label="probability of error")
ax.plot(n[wrong[worst]], doubt[worst, wrong[worst]], "x", color=RED, ms=9, label="wrong bit")
ax.set(xlabel="$n$", ylabel="probability", ylim=(-0.02, 0.52))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **译码器知道自己哪里没把握**。图中是和积算法错得最多的一张图片，译错的比特出错概率都在 0.3 以上。错误成串出现，因为状态路径一旦走错，要过几步才能回到正路。
# ///
#
# ## 有环的编码 {#loops}
#
# 关于某个比特的证据几乎全挤在链上的一小段里，所以一阵密集的噪声就能毁掉它。加长记忆固然有用，但每多记一个比特，状态数就翻一倍。分散证据还有更省事的办法：把每个比特复制成三份，按双方约定的顺序打乱这 192 份，再发送它们的累加和：
#
# $$
# x_j=x_{j-1}\oplus u_{k(j)},\qquad x_0=0,
# $$
#
# 其中 $k(j)$ 表示第 $j$ 个位置上是原文的哪个比特。这叫**重复累加码**（repeat-accumulate code）。每个等式对应一个奇偶校验因子：三个比特之和为偶数时取 1，否则取 0。

# %% alt="一张因子图。四个发送比特经奇偶校验因子连成链，各自下方有一个似然因子。上方两个原文比特各连接两个校验因子，从而形成环。"
source = rng.permutation(np.repeat(np.arange(K), 3))  # which message bit enters at step j


def encode_loopy(messages):
    return np.cumsum(messages[:, source], axis=1) % 2


toy = [0, 1, 0, 1]
nodes = {"u_1": (2, 1.7), "u_2": (4, 1.7)}
links = []
for j, k in enumerate(toy):
    check, bit, line = f"#check{j}", f"x_{j + 1}", f"#line{j}"
    nodes |= {check: (1.8 * j, 0), bit: (1.8 * j + 0.9, 0), line: (1.8 * j + 0.9, -0.9)}
    links += [(f"u_{k + 1}", check), (check, bit), (bit, line)]
    links += [(f"x_{j}", check)] if j else []

fig, ax = figure(height=2.6)
squares = [name for name in nodes if name.startswith("#")]
colours = {name: BLUE for name in squares if "line" in name}
draw_graph(ax, nodes, links=links, factors=squares, colours=colours)
plt.show()

# %% [markdown]
# /// caption
# **原文比特每多一份副本，图中就多一个环**。这个缩小的例子只有两个原文比特，各用两次。中间一排方块是奇偶校验因子，底下一排是所收比特的似然。
# ///
#
# 精确推断已经算不动了，改用[有环置信传播](8.4.md#s8.4.7)。关于二值变量的消息只需一个数，即对数几率 $\ell=\ln\mu(0)-\ln\mu(1)$。在变量节点，式 (8.69) 的乘积变成对数几率相加。在校验因子处，设传入的对数几率为 $a$ 和 $b$，两条消息便分别正比于 $(e^a,1)$ 和 $(e^b,1)$。这两个比特同为 0 或同为 1 时，第三个比特是 0；两者不同时是 1。于是式 (8.66) 的求和给出
#
# $$
# \ell=\ln\frac{e^{a+b}+1}{e^a+e^b}.
# $$
#
# 取 $a=0$ 验算，得 $\ell=0$：只要有一个比特完全未知，校验就提供不了信息。有了这两条规则，就能同时给所有图片译码。已知的 $x_0=0$ 用对数几率 100 表示。


# %%
def parity(a, b):
    """A parity factor's outgoing log odds, given the two that come in."""
    return np.logaddexp(0, a + b) - np.logaddexp(a, b)


def decode_loopy(received, sweeps):
    """The message bits' log odds after each sweep: (N, 3K) -> (sweeps, N, K)."""
    line = (1 - 2 * received) * np.log((1 - FLIP) / FLIP)
    to_u, to_right, to_left = np.zeros((3, *line.shape))  # from factor j to u, x_j and x_{j-1}
    member = np.eye(K)[source]
    history = []
    for _ in range(sweeps):
        from_u = (to_u @ member)[:, source] - to_u  # (8.69)
        from_right = line + np.pad(to_left[:, 1:], [(0, 0), (0, 1)])
        from_left = np.pad((line + to_right)[:, :-1], [(0, 0), (1, 0)], constant_values=100)
        to_u = parity(from_left, from_right)  # (8.66)
        to_right, to_left = parity(from_u, from_left), parity(from_u, from_right)
        history.append(to_u @ member)
    return np.array(history)


received = send(encode_loopy(pictures))
history = decode_loopy(received, 100)
decoded["loopy"] = history[-1] < 0

# %% [markdown]
# 这真的是本章的算法吗？用因子表搭出第一张图片的因子图，运行通用程序，比一比。两者若不一致，下面的单元格会报错。

# %%
even = 1.0 * (np.indices((2, 2, 2)).sum(axis=0) % 2 == 0)
factors = {}
for j, (k, y) in enumerate(zip(source, received[0], strict=True)):
    names = [f"u{k}", f"x{j}", f"x{j - 1}"]
    factors[f"check{j}"] = (names, even) if j else (names[:2], np.eye(2))
    factors[f"line{j}"] = ([f"x{j}"], np.where(np.arange(2) == y, 1 - FLIP, FLIP))

# The library spends its first sweep on passing the line's factors to their variables.
beliefs = loopy_belief_propagation(FactorGraph(factors), sweeps=6).marginals
log_odds = [np.log(beliefs[f"u{k}"][0] / beliefs[f"u{k}"][1]) for k in range(K)]
np.testing.assert_allclose(history[4, 0], log_odds, atol=1e-9)

# %% alt="错误比特数和有错的图片数随轮数变化，横轴为对数刻度。错误比特从 500 多个降到 50 个左右，有错的图片从 99 张降到不足 10 张。"
errors = ((history < 0) != pictures).sum(axis=2)

fig, ax = figure()
sweeps = np.arange(1, len(errors) + 1)
ax.semilogx(sweeps, errors.sum(axis=1), color=BLUE, label="wrong bits")
ax.semilogx(sweeps, (errors > 0).sum(axis=1), "--", color=RED, label="damaged pictures")
ax.set(xlabel="sweep", ylabel="count", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% [markdown]
# /// caption
# **消息越传越远，错误逐渐消失**。第一轮后只有 1 张图片完好，十轮后有 63 张，五十轮后超过 90 张。末尾的起伏来自少数几张图片，它们的消息还没有稳定下来：图中有环，收敛就没有保证。
# ///
#
# ## 比较各个方案 {#compare}

# %%
rows = []
for (name, guess), cost in zip(decoded.items(), [64, 64, 192, 198, 198, 192], strict=True):
    count = (guess != pictures).sum(axis=1)
    rows.append([name, cost, count.sum(), np.sum(count == 0)])
table(["method", "bits sent", "wrong bits", "perfect pictures"], rows)

# %% [markdown]
# /// caption
# **同样发送 192 个比特，投票只得到 18 张完好的图片，有环码超过 90 张**。各种编码的噪声是分别抽取的，错误又成串出现，所以编码之间的小差别说明不了什么。
# ///
#
# 链上的两种译码器收到的比特相同，结果各有所长。在均匀先验下，最大和算法使整张图片全对的概率最大，完好的图片更多；和积算法使错误比特数的期望最小，错误比特更少。两者都是精确算法，可是论完好图片的张数，都输给了更好的图上的近似算法。

# %% alt="六个数字排成四行，依次是原图、不编码、重复三遍和有环码的结果。叉号标出错误像素：第二行很多，第三行较少，最后一行没有。"
shown = {"original": pictures} | {
    name: decoded[name] for name in ["no code", "repetition", "loopy"]
}

fig, axes = figure(4, 1, height=3.6)
for ax, (name, guess) in zip(axes, shown.items(), strict=True):
    strip = np.hstack([np.pad(image.reshape(8, 8), [(0, 0), (1, 1)]) for image in guess[:6]])
    truth = np.hstack([np.pad(image.reshape(8, 8), [(0, 0), (1, 1)]) for image in pictures[:6]])
    ax.imshow(strip, cmap=shades(BLUE), vmin=0, vmax=1.5, interpolation="nearest")
    ax.plot(*np.nonzero(strip != truth)[::-1], "x", color=RED, markersize=4)
    ax.set(xticks=[], yticks=[])
    ax.set_ylabel(name, rotation=0, ha="right", va="center")
plt.show()

# %% [markdown]
# /// caption
# **接收方看到的前六张图片**。叉号是错误像素：不编码有 37 个，投票有 9 个，有环码一个也没有。
# ///
#
# ## 动手试试 {#try}
#
# 1. **改变线路质量**。把 `FLIP` 依次设为 0.05、0.15、0.2。哪种编码慢慢变差，哪种突然崩溃？投票有没有反超的时候？
# 2. **不打乱顺序**。去掉 `source` 中的随机排列，让同一比特的三份副本挨在一起。现在的环有多短？错误数怎样变化？
# 3. **用上对数字的了解**。有墨迹的像素只占三分之一左右，四角几乎总是空白。用别的数字估计各像素取 0 的对数几率（两种计数各加一，以免出现无穷大），加到 `from_u` 和最终结果上。这相当于给图添了什么因子？
# 4. **检验译码器的把握**。对链和有环码，分别找出出错概率低于 0.01 的比特，数数其中错了多少。环为什么可能让译码器过于自信？
# 5. **发现译码失败**。把有环码的译码结果重新编码，数一数与收到的比特有几处不同，正常应在 19 处左右。接收方能否据此判断哪些图片需要重发？
