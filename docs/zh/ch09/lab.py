# ---
# words:
#   labels: 标签数
#   accuracy: 准确率
#   digits seen: 问到几种数字
#   A: A
#   B: B
#   C: C
#   D: D
# ---

# %% [markdown]
# # 实验：二十个标签与一堆手写数字
#
# 手里有 1200 个手写数字，没人告诉我们哪个是几。一位有耐心的朋友答应帮忙看其中的二十个。**只凭二十个回答，能做出多好的数字识别器？又该拿哪些图像去问**？
#
# 其余 1180 个标签都是潜变量，正好交给 EM 算法。我们要试四种方案：两种先问再拟合，两种先聚类再问。需要用到 K 均值（[9.1 节](9.1.md)）和[伯努利混合模型](9.3.md#s9.3.3)。
#
# ## 数据 {#data}
#
# 图像有 $8\times8$ 个像素，来自 Alpaydin 和 Kaynak（1998）。先打乱顺序，墨量达到满值一半的像素算作黑色。前 1200 幅是待处理的那一堆，其余 597 幅是测试集，只用来给做好的识别器打分。

# %%
import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, ORANGE, RED, figure, shades, table
from labkit.data import digits
from prml.bernoulli_mixture import Prior, e_step, em, log_mixture, m_step
from prml.kmeans import assign, kmeans, spread_prototypes, squared_distances
from prml.labels import one_of_k

images, labels = digits()
order = np.random.default_rng(0).permutation(len(images))
pile, test = order[:1200], order[1200:]
X, X_test = 1.0 * (images[pile] >= 8), 1.0 * (images[test] >= 8)
PRIOR = Prior(a=1.5, b=1.5, alpha=2)


def ask(indices):
    """What the friend says about these images of the pile."""
    return labels[pile[indices]]


def accuracy(guesses):
    return float(np.mean(guesses == labels[test]))


def read(theta, names=range(10)):
    """The likeliest digit for each test image, if component k writes the digit names[k]."""
    return (e_step(X_test, theta) @ one_of_k(names, 10)).argmax(axis=1)


def show(rows, height):
    """Draw rows of ten images. Each row is a pair: the images, and a title for each."""
    _, axes = figure(len(rows), 10, height=height)
    for row, (pictures, titles) in zip(axes, rows, strict=True):
        for ax, picture, title in zip(row, pictures, titles, strict=True):
            ax.imshow(picture.reshape(8, 8), shades(BLUE), vmin=0, vmax=1)
            ax.set(title=title, xticks=[], yticks=[], frame_on=False)
    plt.show()


everything = m_step(X, one_of_k(ask(np.arange(len(X)))), PRIOR)
table(["labels", "accuracy"], [[len(X), accuracy(read(everything))]], style=".1%")

# %% [markdown]
# 这就是比较的基准。标签全部已知时数据是完整的，只做一次 M 步，就给每个数字拟合出一个伯努利分量，也就是朴素贝叶斯分类器。
#
# 先验给每个像素添上半次黑、半次白的观测，给每个分量添上一幅图像。这个先验少不得：只有两个样本时，最大似然会把几乎所有别的图像都判为不可能出现。
#
# ## 先问，再拟合 {#ask-first}
#
# **方案 A** 随机挑二十幅去问，用它们拟合十个分量，其余图像一概不管。
#
# **方案 B** 从方案 A 的结果出发，在整堆图像上运行 EM 算法。E 步里，标签已知的图像对自己那个数字的责任度固定为 1，其余图像按式 (9.56) 计算；M 步不变。对手头的数据来说，这就是严格的 EM 算法：有标签的图像给对数似然贡献 $\ln p(\vx_n,\vz_n)$，没有标签的贡献 $\ln p(\vx_n)$。同时利用这两类数据，叫作**半监督学习**（semi-supervised learning）。


# %% alt="两排各十个分量均值。上排只用二十幅图像拟合，比较粗糙；下排经过 EM 算法，更加清晰。两排中 1 和 9 的位置都是没有图案的方块。"
def ask_first(budget, rng):
    """The mixtures of plans A and B, and the answers that they rest on."""
    asked = rng.choice(len(X), budget, replace=False)
    known = one_of_k(ask(asked), 10)
    start = m_step(X[asked], known, PRIOR)
    allowed = np.ones((len(X), 10))
    allowed[asked] = known
    return start, em(X, start, PRIOR, allowed=allowed, tolerance=1e-3).theta, ask(asked)


plan_a, plan_b, answers = ask_first(20, np.random.default_rng(1))
show([(plan_a.mu, range(10)), (plan_b.mu, [""] * 10)], height=1.4)

# %% [markdown]
# /// caption
# **见过的数字，EM 算法能描得更清楚；没见过的，它并没有变出来**。上排是方案 A，下排是方案 B。1 和 9 一次也没抽到，这两个分量只剩先验给的一片 0.5，太含糊，争不到任何图像。多数 9 归入了分量 3，多数 1 归入了分量 8。
# ///

# %%
table(
    ["digits seen", "A", "B"],
    [[len(set(answers)), accuracy(read(plan_a)), accuracy(read(plan_b))]],
    style=".1%",
)

# %% [markdown]
# 随机提问很浪费：有的问到了已经见过的数字，有的问到了写得古怪的样本。十个数字同样常见时，抽二十次，五回里有四回会漏掉至少一个数字。
#
# ## 先聚类，再问 {#cluster-first}
#
# 聚类不需要标签，那就先聚类，再动用提问的机会。**方案 C** 取 $K=20$ 运行 K 均值，把离每个原型最近的图像拿给朋友看，得到的回答就算整个簇的标签。新图像按最近的原型识别。
#
# **方案 D** 以这些簇为初值，用 EM 算法拟合有二十个分量的伯努利混合模型，再拿离每个最终均值最近的图像去问。一个数字现在可以有好几个分量，识别时把它们的责任度加起来。


# %% alt="二十个分量均值，每个上方标着朋友对其最典型图像的回答。十个数字都出现了，多数不止一种写法。"
def cluster_first(budget, rng):
    """The prototypes of plan C and the mixture of plan D, each with a name for every cluster."""
    clusters = kmeans(X, spread_prototypes(X, budget, rng))
    start = m_step(X, one_of_k(clusters.labels, budget), PRIOR)
    theta = em(X, start, PRIOR, tolerance=1e-3).theta
    names = [ask(squared_distances(X, mu).argmin(axis=0)) for mu in (clusters.mu, theta.mu)]
    return clusters.mu, names[0], theta, names[1]


prototypes, names_c, plan_d, names_d = cluster_first(20, np.random.default_rng(1))
halves = np.argsort(names_d, kind="stable").reshape(2, 10)
show([(plan_d.mu[half], names_d[half]) for half in halves], height=1.6)

# %% [markdown]
# /// caption
# **这些簇涵盖了全部十个数字，多数还有不止一种写法**。每幅图是方案 D 的一个均值，上方是朋友给出的回答。4、7、9 各有三个分量。
# ///

# %%
scores = accuracy(names_c[assign(X_test, prototypes)]), accuracy(read(plan_d, names_d))
table(["digits seen", "C", "D"], [[len(set(names_d)), *scores]], style=".1%")

# %% [markdown]
# ## 是不是碰巧 {#repeats}
#
# 每种方案都从随机选择开始，单看一次说明不了什么。取四种标签数，每种方案各重复十次。


# %% alt="四种方案的准确率随标签数的变化。C 和 D 远高于 A 和 B，并逐渐接近用 1200 个标签得到的基准线。标签数为 80 时，B 低于 A。"
def trial(budget, seed):
    rng = np.random.default_rng(seed)
    a, b, _ = ask_first(budget, rng)
    mu, names_c, d, names_d = cluster_first(budget, rng)
    guesses = read(a), read(b), names_c[assign(X_test, mu)], read(d, names_d)
    return [accuracy(each) for each in guesses]


budgets = [10, 20, 40, 80]
results = np.array([[trial(budget, seed) for seed in range(10)] for budget in budgets])
mean, error = results.mean(axis=1), results.std(axis=1, ddof=1) / np.sqrt(10)

fig, ax = figure(height=3.3)
styles = [("A", GREEN, "v:"), ("B", ORANGE, "^-."), ("C", BLUE, "s--"), ("D", RED, "o-")]
for j, (name, colour, marks) in enumerate(styles):
    ax.errorbar(budgets, mean[:, j], error[:, j], fmt=marks, color=colour, lw=1.3, label=name)
ax.axhline(accuracy(read(everything)), color=GREY, lw=1)
ax.set(xscale="log", xlabel="labels", ylabel="accuracy")
ax.set_xticks(budgets, budgets)
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=4)
plt.show()

# %% [markdown]
# /// caption
# **不论有多少标签，先聚类都胜过先提问**。有二十个标签时，四种方案的平均准确率依次是 56.5%、61.8%、81.6% 和 83.9%。误差棒是十次运行的标准误，各次共用同一个测试集。灰线是基准。
# ///
#
# 刚才那一次，方案 D 的运气不错，不过名次没有变。聚类之后再问，二十个标签抵得上随机的八十个；问上八十个，就追平了用上全部 1200 个标签的基准。基准并不是上限，因为它给每个数字只配了一个分量。在这里，EM 算法只比 K 均值高出一两个百分点。
#
# ## 数据多了为什么反而变差 {#mismatch}
#
# 有 80 个标签时，方案 B 不如方案 A，可它不但看到了 A 的全部数据，还多看了 1120 幅图像。是 EM 算法困在了不好的局部极大值吗？给它一个再好不过的初值就知道了：从用全部 1200 个标签拟合的基准出发，藏起标签，让 EM 算法接着运行。

# %% alt="上下两图的横轴都是 EM 算法的迭代次数。平均对数似然不断上升，准确率却从 89% 降到 75%。"
released = em(X, everything, PRIOR, tolerance=1e-4)
assert (np.diff(released.objective) >= 0).all()

fig, (upper, lower) = figure(2, 1, sharex=True, height=3.5)
upper.plot([log_mixture(X, theta).mean() for theta in released.path], color=BLUE)
upper.set(ylabel=r"$\ln p(\mathbf{X})/N$")
lower.plot([accuracy(read(theta)) for theta in released.path], color=RED)
lower.set(xlabel="iteration", ylabel="accuracy")
plt.show()

# %% [markdown]
# /// caption
# **EM 算法一路上坡，却离正确答案越来越远**。每幅图像的平均对数似然从 $-19.80$ 升到 $-19.36$，准确率从 89% 降到 75%。
# ///
#
# 像方案 B 那样随机保留 80 个标签，也没有多大帮助：从基准出发运行十次，最终的准确率平均是 78%。可见问题不全在初值。模型认定每个数字都是一个模板加上各像素独立的噪声，事实并非如此，光是 1 就有好几种写法。这次运行结束时，有一半的 1 归入了 8 的分量，9 的分量则收走了约四分之一的 3、5 和 8。这样分组，比真实的类别更贴合模板。我们要 EM 算法描述这堆图像，它照办了。
#
# 在方案 B 里，少数几个标签把分量拉向各个数字，一千多幅无标签的图像却把它们拉向最好的描述。方案 D 让分量多于数字，标签只负责给分量起名，避开了这个冲突。**无标签数据能帮分类器多少，取决于模型分出的簇与类别有多吻合**。
#
# ## 动手试试 {#try}
#
# 1. **给方案 B 一个公平的起点**。让 `ask_first` 给每个数字恰好挑两幅图像。它与方案 D 的差距，有多少是漏掉数字造成的？
# 2. **把回答用到底**。方案 D 给分量起名之后，再运行一次 EM 算法，用 `allowed` 把那二十幅图像限制在同名的分量里。结果有变化吗？
# 3. **多试几组初值**。把方案 D 的聚类重复十次，留下目标函数最高的一次。这不花标签，能换来准确率吗？
# 4. **专问拿不准的**。再给十次机会，去问最大责任度最小的那些图像。这比增加十个分量更好吗？
# 5. **用上灰度**。用 `prml.gaussian_mixture.em` 拟合原始图像，初值由 `from_kmeans` 给出，两个函数都取 `shared=True`、`floor=1.0`。不设方差下限为什么会失败？
# 6. **去掉先验**。令 `PRIOR = Prior()`，重新运行第一个单元格。即使用上全部 1200 个标签，识别测试集时仍会报错，这是为什么？再运行方案 B，它连第一个 E 步都做不完。
