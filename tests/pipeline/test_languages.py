"""Twin pages, and pages that have none."""

import pytest
from sandbox import fence

ENGLISH = "# A\n\n## One {#one}\n\n$$a = b \\text{ if so}.$$\n\n" + fence("x = 1")
CHINESE = "# 甲\n\n## 一 {#one}\n\n$$\na=b \\text{，若如此},\n$$\n\n" + fence("x = 1")


@pytest.mark.parametrize(
    ("chinese", "errors"),
    [
        (CHINESE, []),
        (
            CHINESE.replace("#one", "#yi"),
            [
                "docs/zh/p.md:3: this anchor differs from docs/en/p.md:3; "
                "give both headings one {#id}"
            ],
        ),
        (
            CHINESE.replace("a=b", "a=-b"),
            ["docs/zh/p.md:5: this display formula differs from docs/en/p.md:5"],
        ),
        (
            CHINESE.partition("```")[0],
            ["docs/en/p.md:7: this running code is missing from docs/zh/p.md"],
        ),
        ("---\noutdated: true\n---\n# 旧\n", []),
    ],
)
def test_twins_are_compared(box, chinese, errors):
    box.write("docs/en/p.md", ENGLISH)
    box.write("docs/zh/p.md", chinese)
    assert box.check()[0] == errors


def test_an_untranslated_label_is_named(box):
    page = fence("from labkit import agree\nagree('the slope', 1, 1, 'quadrature')")
    box.write("docs/en/p.md", page)
    box.write("docs/zh/p.md", page)
    message = "docs/zh/p.md:1: add this label to the front matter's `words`: the slope"
    assert box.check()[0] == [message]


def test_a_page_with_no_twin_stands_in_with_a_notice(box):
    box.write("docs/zh/only.md", "# 独\n\n![图](a.png) [首页](index.md)\n\n$$a \\tag{1.1}$$\n")
    box.write("docs/zh/a.png", b"")
    assert 'href="../only/#eq-1.1"' in box.render("(1.1)")
    assert '<html lang="en"' in box.page("en/only")
    assert '<html lang="zh"' in box.page("zh/only")
    stand_in = box.article("en/only")
    assert 'shown in Chinese.</p><div lang="zh">' in stand_in
    assert 'src="../../zh/a.png"' in stand_in
    assert '<a href="../">首页' in stand_in


def test_an_outdated_twin_says_so_and_may_keep_an_old_home(box):
    box.write("docs/en/old.md", "# Old\n")
    box.write("docs/zh/old.md", "---\noutdated: true\n---\n# 旧\n\n$$a \\tag{1.1}$$\n")
    box.render("$$a \\tag{1.1}$$\n")
    assert '已过时，请以<a href="../../en/old/">' in box.article("zh/old")
