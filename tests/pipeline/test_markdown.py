"""Pages as people write them come out as their authors meant."""

import html
import random
import re

import pytest

from notekit.scan import Formula, Reference, Scan, Unclear
from notekit.tex import displays


def scanned(text, kind):
    scan = Scan()
    scan.add_text(text, 1)
    return [piece for piece in scan.pieces if isinstance(piece, kind)]


def typeset(article):
    return [html.unescape(t) for t in re.findall(r'x-tex">(.*?)</annotation>', article, re.S)]


@pytest.mark.parametrize(
    ("text", "inline", "display"),
    [
        (r"若\(a\)可逆，则$b_1$且$ c = d $。", ["a", "b_1", "c = d"], []),
        ("so $$ r = m $$ as before", [], ["r = m"]),
        ("text\n$$\na_1 * b_1\n$$\nmore", [], ["a_1 * b_1"]),
        ("> quoted\n> $$\n> a > b\n> $$", [], ["a > b"]),
        ("> $$\n> a\n> > b\n> $$", [], ["a\n > b"]),
        (r"\[a^* \]", [], ["a^*"]),
        ("```math\nx^2\n```", [], ["x^2"]),
        ("GitHub's $`a_1`$", ["a_1"], []),
        ("It costs $5 and the other $10.", [], []),
        ("From $5-$10, or 5$ and 10$.", [], []),
        ("| $5 | $10 |", [], []),
        ("价格是$5，另一个是$10。", [], []),
        ("Pay $5 for $x$ and $2x$, $5$ or $ 3 $.", ["x", "2x", "5", "3"], []),
        ("$2 + 3$ and $0.3$ and $10^5$ and 2$x$", ["2 + 3", "0.3", "10^5", "x"], []),
        ("$a<b$ and $c>d$", ["a<b", "c>d"], []),
        ("$a +\nb$", ["a +\nb"], []),
        (r"$\text{if $x$ holds}$", [r"\text{if $x$ holds}"], []),
        (r"`$HOME`, ``a ` $$``, \$x\$ and <!-- $y -->", [], []),
        (r"See \[12\] and C:\Users\mu and https://example.org/$a", [], []),
        ("```sh\necho $A $B\n```", [], []),
    ],
)
def test_what_counts_as_a_formula(text, inline, display):
    formulas = scanned(text, Formula)
    assert [f.tex.strip() for f in formulas if not f.display] == inline
    assert [f.tex.strip() for f in formulas if f.display] == display
    assert scanned(text, Unclear) == []


def test_which_brackets_cite_an_equation():
    text = "(1.2), 式（3.86）, (C.7), but not (0.5), (2.05), f(1.2), `(1.3)`, $(1.4)$ or [a](1.5)"
    assert [r.number for r in scanned(text, Reference)] == ["1.2", "3.86", "C.7"]


def test_scanning_loses_no_text_and_counts_lines():
    rng = random.Random(0)
    parts = ["$", "$$", "x", "5", " ", "\n", "\n\n", "`", "\\(", "\\)", "\\[", "(1.2)", "> ", "```"]
    for _ in range(3000):
        text = "".join(rng.choices(parts, k=14))
        scan = Scan()
        scan.add_text(text, 1)
        assert scan.restore(scan.markdown).split() == text.split()
        for piece in scan.pieces:
            assert piece.source.split("\n")[0] in text.split("\n")[piece.line - 1]


def test_blog_dialect(box):
    article = box.render(
        "# 标题\n\n**均值。**记作$\\bm{\\mu}$，即\\({\\rm KL}(p||q)\\)。\n\n"
        "\\begin{align}\nu &= 1 \\\\\nv &= 2\n\\end{align}\n"
    )
    assert "<strong>均值。</strong>" in article
    assert len(typeset(article)) == 3
    assert article.count("<mtr>") == 2


def test_bars_in_a_table_and_formulas_in_headings(box):
    article = box.render(
        "# On $\\beta$\n\n## Pick $\\alpha$\n\n| a | b |\n|-|-|\n| $p(x|y)$ | z |\n"
    )
    assert article.count("<td>") == 2
    assert "p(x|y)" in typeset(article)
    around = box.page("en/page").replace(article, "")
    assert "Pick α" in around
    assert "<title>On β - " in around
    assert "\\alpha" not in around


def test_displays_stay_in_their_list_and_quotation(box):
    article = box.render("- item:\n  $$\n  s\n  $$\n\n> quote:\n> $$t$$\n")
    assert typeset(re.search("<li>.*</li>", article, re.S)[0]) == ["s"]
    assert typeset(re.search("<blockquote>.*</blockquote>", article, re.S)[0]) == ["t"]


def test_indented_code_and_attributes_keep_their_text(box):
    box.write("docs/en/a.png", b"")
    article = box.render("![about $x$](a.png)\n\n    echo $A $B (99.9) $\n")
    assert 'alt="about $x$"' in article
    assert "echo $A $B (99.9) $" in article
    assert typeset(article) == []


def test_line_ends_and_byte_order_mark_change_nothing(box):
    text = "---\ntitle: T\n---\n# Page\n\n$$\na\n$$\n\n```python run\nprint(1)\n```\n"
    assert box.render(text) == box.render("\ufeff" + text.replace("\n", "\r\n"))


def test_spaces_and_chinese_in_file_names(box):
    box.write("docs/我的 笔记.md", "# 笔记\n\n正文见[首页](en/index.md)和![图](<图 1.png>)\n")
    box.write("docs/图 1.png", b"")
    article = box.render("[note](<../我的 笔记.md>)")
    assert 'href="../%E6%88%91%E7%9A%84%20%E7%AC%94%E8%AE%B0/"' in article
    assert 'src="../../%E5%9B%BE%201.png"' in box.article("zh/我的 笔记")
    assert '<div lang="zh">' in box.article("en/我的 笔记")


def test_a_suffix_in_capitals(box):
    box.write("docs/en/A.MD", "page")
    box.write("docs/en/B.PY", "# %% [markdown]\n# notebook\n")
    assert '<a href="../A/">a</a> <a href="../B/">b</a>' in box.render("[a](A.MD) [b](B.PY)")
    assert "<p>notebook</p>" in box.article("en/B")


def test_a_display_keeps_its_brackets_and_statements_together(box):
    article = box.render("$$a + (b - c) = [d + e \\\\ f + g) + (h + i$$ $$a=b,\\qquad c=d$$")
    assert article.count('class="together"') == 3  # (b - c) and the two statements
    assert article.count("<span") == article.count("</span>")


def test_a_title_stays_text(box):
    box.render("---\ntitle: <script>alert(1)</script>\n---\ntext\n")
    assert "<script>alert" not in box.page("en/page") + box.page("en")


def test_each_tagged_row_gets_its_own_display():
    rows = displays(r"\begin{align} a &= 1 \\ &= 2 \tag{1.1} \\ b &= 3 \tag{1.2} \end{align}")
    assert [row.number for row in rows] == ["1.1", "1.2"]
    assert "2" in rows[0].tex
    assert "tag" not in rows[0].tex + rows[1].tex


def test_only_a_wide_alignment_gets_a_form_for_phones():
    matrix = r"\begin{pmatrix}a&b\\c&d\end{pmatrix}"
    (short,) = displays(r"\begin{aligned}a&=1\\&=2\end{aligned}")
    (wide,) = displays(rf"\begin{{aligned}}a&={matrix}{'+x' * 20}\\&=2\end{{aligned}}")
    assert short.narrow is None
    assert wide.narrow == rf"a={matrix}{'+x' * 20}\\=2"
