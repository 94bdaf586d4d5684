"""Equation homes, links, includes and navigation."""

import re

import pytest

from notekit import book


def test_the_outline_has_the_whole_book():
    assert len(book.HEADING_OF_EXERCISE) == 431
    assert book.why_no_equation("10.245") is None
    assert "(10.245)" in book.why_no_equation("10.246")


def test_a_number_links_to_its_home_and_carries_a_preview(box):
    box.write("docs/en/ch10/10.5.md", "# Bounds\n\n$$\\vx \\tag{10.144}$$\n")
    article = box.render("## On (10.144)\n\nBy (10.144) and (10.145).\n")
    assert article.count('href="../ch10/10.5/#eq-10.144"') == 1
    assert re.search('<template id="preview-10.144">.*katex', article)
    assert "and (10.145)." in article
    assert 'id="eq-10.144"' in box.article("en/ch10/10.5")
    assert box.check() == [[], ["docs/en/page.md:3: (10.145) has no home yet"]]


def test_a_function_is_included_by_name(box):
    box.write("snippets/prml/m.py", "x = 1\n\n\n@decorated\ndef wanted():\n    pass\n\n\ny = 2\n")
    text = re.sub("<[^>]*>", "", box.render('```python\n--8<-- "prml/m.py:wanted"\n```\n'))
    assert "@decorated\ndef wanted():\n    pass\n" in text
    assert "=" not in text


def test_navigation_is_in_the_books_order_and_in_groups(box):
    for name in ["lab", "2.10", "2.9", "index", *(f"ex-2.{n}" for n in range(1, 62))]:
        box.write(f"docs/en/ch02/{name}.md", f"# Page {name}\n")
    box.write("docs/en/ch10/index.md", "# Ten\n")
    assert box.build().errors == []
    sidebar = box.page("zh/ch02/ex-2.10").partition("md-nav--primary")[2].partition("<article")[0]
    titles = [t.strip() for t in re.findall(r'md-ellipsis">([^<]*)', sidebar)]
    assert list(dict.fromkeys(titles)) == [
        "首页",
        "第 2 章 概率分布",
        "Page 2.9",
        "Page 2.10",
        "习题 2.1–2.10",
        *(f"Page ex-2.{n}" for n in range(1, 11)),
        *(f"习题 2.{n}1–2.{n + 1}0" for n in range(1, 5)),
        "习题 2.51–2.61",
        "Page lab",
        "第 10 章 近似推断",
    ]


def test_pages_list_what_belongs_to_them(box):
    box.write("docs/en/index.md", "# Home\n\n## Chapters {#chapters}\n")
    box.write("docs/en/ch01/1.2.md", "# Probability\n\n## Gaussian {#s1.2.4}\n")
    box.write("docs/en/ch01/ex-1.1.md", "# First\n")
    box.write("docs/en/ch01/ex-1.7.md", "# Seventh\n")
    assert box.build().errors == []
    assert "Notes: 1 · Exercises: 2" in box.article("en")
    assert re.findall(r'href="../(ex-[\d.]+)/"', box.article("en/ch01/1.2")) == ["ex-1.7"]
    assert 'href="../1.2/#s1.2.4"' in box.article("en/ch01/ex-1.7")


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("ch01/lab.py", "../ch01/lab/"),
        ("ch01/", "../ch01/"),
        ("ch01/index.md#eq-1.1", "../ch01/#eq-1.1"),
        ("../zh/index.md", "../../zh/"),
        ("https://example.org/a?b=1", "https://example.org/a?b=1"),
    ],
)
def test_links_become_addresses(box, link, address):
    box.write("docs/en/ch01/index.md", "$$a \\tag{1.1}$$\n")
    box.write("docs/en/ch01/lab.py", "# %% [markdown]\n# # Lab\n")
    assert f'<a href="{address}">here</a>' in box.render(f"[here]({link})")
