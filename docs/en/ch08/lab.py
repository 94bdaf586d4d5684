# %% [markdown]
# # Lab: Getting a picture through a noisy line
#
# You have to send small black-and-white pictures down a line that flips one bit in ten. You may send about three bits for every pixel, in any form you like. **What should you send, and how does the receiver work out what you meant?**
#
# The second half of that question is inference in a graphical model. The first half is unusual: for once we get to design the graph. We will try a grid, a chain and a graph full of loops, with the algorithms of [Section 8.3](8.3.md#s8.3.3) and [Section 8.4](8.4.md).
#
# ## Two simple plans {#simple}
#
# The pictures are 100 handwritten digits of $K=64$ pixels, from Alpaydin and Kaynak (1998), rounded to black and white. The line is simulated: it flips each bit independently with probability $f=0.1$.
#
# The first plan sends the bare pixels and lets the receiver smooth them by iterated conditional modes. Under the energy (8.42), given the true picture, a received pixel is $e^{2\eta}$ times as likely to be right as wrong, so the line fixes $e^{2\eta}=(1-f)/f$. The coupling $\beta=0.4$ is a guess. The second plan sends each pixel three times and takes a vote.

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
# Of the 6400 pixels, 594 arrive wrong. Smoothing leaves 491, because strokes one pixel wide look much like noise. The vote leaves 179, as it should: it fails when two or three copies flip, with probability $3f^2(1-f)+f^3=0.028$.
#
# The vote's graph is 64 separate little trees, so an unlucky pixel gets no help from the others. A better code should connect them.
#
# ## A code that is a chain {#chain}
#
# Call the message bits $u_n$, and write $\oplus$ for addition modulo 2. At step $n$ send $u_n\oplus u_{n-2}$ once and $u_n\oplus u_{n-1}\oplus u_{n-2}$ twice. This is a *convolutional code*. Each message bit now affects eight transmitted bits instead of three. Two extra zeros end the message.
#
# A factor on every three consecutive bits would make loops. Group the bits into states $s_n=(u_n,u_{n-1})$ instead. The triple sent at step $n$ depends only on $s_{n-1}$ and $s_n$, so if all messages are equally likely beforehand, the posterior is a chain like (8.49):
#
# $$
# p(s_0,\dots,s_{66}|\vy)\propto\prod_{n=1}^{66}\psi_n(s_{n-1},s_n).
# $$
#
# Here $s_0=s_{66}=(0,0)$ are held fixed, since the encoder starts from zeros and the two extra bits return it there. The potential is zero if the two states disagree about the bit that they share. Otherwise it is the likelihood $f^d(1-f)^{3-d}$, where $d$ counts the differences between the triple that they would send and the one received. There are $2^{64}$ possible messages, but 66 tables of size $4\times4$ hold everything about them.
#
# [Max-sum](8.4.md#s8.4.5) finds the most probable whole message. [Sum-product](8.4.md#s8.4.4) finds the probability of each bit.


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
# If we choose each bit's more probable value, the probability of the other value is our chance of being wrong. So the receiver can mark the doubtful pixels without ever seeing the original.

# %% alt="The probability of error for each of 64 bits. It is near zero over long stretches and rises in a few bursts. Every wrong bit lies in a burst."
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
# **The decoder knows where it is in trouble.** This is the picture with the most errors after sum-product. All the wrong bits had a probability of error above 0.3. They come in bursts, because a wrong path through the states takes several steps to rejoin the right one.
# ///
#
# ## A code with loops {#loops}
#
# A burst of noise defeats the chain because nearly all the evidence about a bit lies in one short stretch. A longer memory would help, but each extra bit of memory doubles the number of states. Here is a cheaper way to spread the evidence. Copy each message bit three times, shuffle the 192 copies in an order known to both ends, and send their running sum:
#
# $$
# x_j=x_{j-1}\oplus u_{k(j)},\qquad x_0=0,
# $$
#
# where $k(j)$ says which message bit stands in place $j$. This is a *repeat-accumulate code*. Each equation becomes a factor that is 1 if its three bits have an even sum, and 0 otherwise.

# %% alt="A factor graph. Four transmitted bits form a chain through parity factors, and each has a likelihood factor below it. Two message bits above each join two of the parity factors, which closes loops."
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
# **Every extra copy of a message bit closes a loop.** This miniature has two message bits, copied twice each. The squares along the row are parity factors; those at the bottom are the likelihoods of the received bits.
# ///
#
# Exact inference is now out of reach, so we use [loopy belief propagation](8.4.md#s8.4.7). A message about a binary variable needs only one number, the log odds $\ell=\ln\mu(0)-\ln\mu(1)$. At a variable, the product (8.69) becomes a sum of log odds. At a parity factor, let the incoming log odds be $a$ and $b$, so that the messages are proportional to $(e^a,1)$ and $(e^b,1)$. The third bit is 0 if the other two are both 0 or both 1, and it is 1 if they differ. The sum (8.66) therefore gives
#
# $$
# \ell=\ln\frac{e^{a+b}+1}{e^a+e^b}.
# $$
#
# Try $a=0$: then $\ell=0$, since one wholly unknown bit makes a parity check useless. With these two rules we can decode all the pictures at once. A log odds of 100 stands for the known $x_0=0$.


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
# Is that really the algorithm of the chapter? Build the first picture's factor graph from its tables, run the general routine, and compare. The cell fails if they differ.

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

# %% alt="The numbers of wrong bits and of damaged pictures against the sweep, on a logarithmic axis. Wrong bits fall from over 500 to about 50, and damaged pictures from 99 to under 10."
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
# **The errors melt away as messages travel.** One picture is perfect after the first sweep, 63 after ten, and over 90 after fifty. The last wiggles come from a few pictures whose messages have not settled: on a graph with loops, nothing says that they must.
# ///
#
# ## Compare the plans {#compare}

# %%
rows = []
for (name, guess), cost in zip(decoded.items(), [64, 64, 192, 198, 198, 192], strict=True):
    count = (guess != pictures).sum(axis=1)
    rows.append([name, cost, count.sum(), np.sum(count == 0)])
table(["method", "bits sent", "wrong bits", "perfect pictures"], rows)

# %% [markdown]
# /// caption
# **For the same 192 bits, a vote delivers 18 perfect pictures and the loopy code over 90.** Each code had its own draw of noise, and errors come in bursts, so small differences between codes mean little.
# ///
#
# The two chain decoders saw the same received bits, and each wins at its own game. Under our uniform prior, max-sum maximises the probability that the whole picture is right, and has more perfect pictures. Sum-product minimises the expected number of wrong bits, and has fewer of those. Both are exact, and on whole pictures both lose to an approximate algorithm on a better graph.

# %% alt="Six digits in four rows: the originals, the versions sent with no code, those sent three times, and those sent with the loopy code. Wrong pixels are crossed: many in the second row, a few in the third, and none in the last."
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
# **The first six pictures, as the receiver sees them.** Crosses mark the wrong pixels: 37 with no code, 9 with the vote, and none with the loopy code.
# ///
#
# ## Things to try {#try}
#
# 1. **Change the line.** Set `FLIP` to 0.05, 0.15 and 0.2. Which code degrades gently, and which collapses? Does the vote ever come out ahead?
# 2. **Do not shuffle.** Remove the permutation from `source`, so that the three copies of a bit stand side by side. How short are the loops now, and what happens to the errors?
# 3. **Use what you know about digits.** Only about a third of the pixels are ink, and the corners almost never are. Estimate each pixel's log odds of being 0 from other digits, adding one to both counts so that it stays finite. Add it to `from_u` and to the result. Which factor have you added to the graph?
# 4. **Test the confidence.** Among the bits whose probability of error is put below 0.01, count the wrong ones, for the chain and for the loopy code. Why might loops make a decoder too sure?
# 5. **Detect failure.** Encode the loopy decoder's answer again and count its differences from what was received. About 19 are expected. Can the receiver tell which pictures to ask for again?
