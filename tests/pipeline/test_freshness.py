"""After every kind of edit, a warm build gives the bytes of a cold one."""

import os
import shutil

import pytest
from sandbox import Sandbox, include

from notekit import publisher

FILES = {
    "docs/en/ch01/1.1.md": "---\nequations:\n  1.1: Line\n---\n# 1.1 Fits\n\n## Part {#s1.1}\n\n"
    "$$y = \\vw \\tag{1.1}$$\n\n" + include("ch01/plot.py") + "\n/// caption\n**Up.**\n///\n",
    "docs/zh/ch01/1.1.md": "# 1.1 拟合\n\n## 部分 {#s1.1}\n\n$$y = \\vw \\tag{1.1}$$\n",
    "docs/en/ch01/1.2.md": "---\nneeds: [1.1]\n---\n# 1.2 Odds\n\nBy (1.1) and (1.2).\n\n"
    '```python\n--8<-- "prml/line.py:slope"\n```\n',
    "docs/en/ch01/ex-1.1.md": "---\nproves: [1.1]\n---\n# Exercise 1.1\n\nShow it.\n",
    "docs/en/ch01/errata.md": "# Errata\n\n## (1.1): A sign {#erratum-1.1}\n\nIt is $-y$.\n",
    "docs/en/ch01/index.md": "# Chapter 1\n",
    "docs/en/ch02/2.1.md": "# 2.1 Coins\n",
    "docs/en/ch02/2.2.md": "---\nneeds: [1.1]\n---\n# 2.2 Dice\n",
    "docs/en/ch03/3.1.md": "# 3.1 Lines\n",
    "docs/en/ch03/3.2.md": "---\nneeds: [1.3]\n---\n# 3.2 Bias\n",
    "docs/en/ch03/3.3.md": "# 3.3 Bayes\n\n[[dot.png]]\n",
    "docs/en/ch03/3.4.md": "# 3.4 Models\n\n[Go](../more/page) [Get](../more/data.csv)\n",
    "docs/en/ch03/ex-4.1.md": "# Exercise 4.1\n",
    "docs/en/ch03/lab.md": "# Lab\n",
    "docs/en/ch04/index.md": "# Chapter 4\n",
    "docs/en/more/a.md": "# A\n",
    "docs/en/more/data.csv": "",
    "docs/en/more/dot.png": "",
    "docs/en/more/page.md": "# Page\n",
    "docs/en/note.md": "# Note\n\nWords.\n",
    "docs/glossary.yaml": "line: {zh: 直线, section: 1.1}\n",
    "snippets/prml/__init__.py": "",
    "snippets/prml/line.py": 'def slope():\n    """Of (1.1)."""\n    return 2\n',
    "snippets/ch01/plot.py": "import matplotlib.pyplot as plt\nfrom prml.line import slope\n"
    "plt.plot([0, slope()])\n",
    **{
        f"docs/en/reference/{name}.md": f"# {name}\n"
        for name in ("equations", "errata", "figures", "glossary", "map", "prml")
    },
}


def change(path, old, new):
    def edit(root):
        file = root / path
        before, text = file.stat(), file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    return edit


def add(path, text):
    def edit(root):
        (root / path).parent.mkdir(exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")

    return edit


EDITS = {
    "page": change("docs/en/note.md", "Words", "Birds"),
    "title": change("docs/en/ch01/1.1.md", "Fits", "Hits"),
    "title of a neighbour": change("docs/en/ch01/errata.md", "# Errata", "# Faults"),
    "title at the top": change("docs/en/note.md", "# Note", "# Nota"),
    "twin": change("docs/zh/ch01/1.1.md", "# 1.1", "---\noutdated: true\n---\n# 1.1"),
    "equation home": change("docs/en/ch01/1.1.md", "y = ", "z = "),
    "new home": change("docs/en/note.md", "Words.", "$$a \\tag{1.2}$$"),
    "new citation": change("docs/en/ch01/ex-1.1.md", "proves: [1.1]\n---\n", "a: b\n---\n(1.1)\n"),
    "equation name": change("docs/en/ch01/1.1.md", "Line", "Lane"),
    "anchor": change("docs/en/ch01/1.1.md", "{#s1.1}", "{#part}"),
    "needs": change("docs/en/ch01/1.2.md", "[1.1]", "[]"),
    "erratum": change("docs/en/ch01/errata.md", "$-y$", "$+y$"),
    "caption": change("docs/en/ch01/1.1.md", "Up.", "On."),
    "snippet": change("snippets/ch01/plot.py", "[0,", "[5,"),
    "prml": change("snippets/prml/line.py", "return 2", "return 3"),
    "new module": add("snippets/prml/more.py", '"""More."""\n'),
    "new section": add("docs/en/ch01/1.3.md", "# 1.3 Choice\n"),
    "new exercise": add("docs/en/ch01/ex-1.2.md", "# Exercise 1.2\n"),
    "new first page": add("docs/en/ch02/index.md", "# Chapter 2\n"),
    "new chapter": add("docs/en/ch05/5.1.md", "# 5.1 Layers\n"),
    "section of a stray exercise": add("docs/en/ch04/4.1.md", "# 4.1 Planes\n"),
    "new twin": add("docs/zh/note.md", "# 笔记\n"),
    "nearer picture": add("docs/en/ch03/dot.png", ""),
    "delete a twin": lambda root: (root / "docs/zh/ch01/1.1.md").unlink(),
    "macro": change("docs/macros.tex", r"\mathbf{w}", r"\mathrm{w}"),
    "style": change("docs/assets/notes.css", "#17405e", "#17405f"),
    "glossary": change("docs/glossary.yaml", "直线", "曲线"),
    "settings": change("mkdocs.yml", "    - navigation.footer\n", ""),
    "rename": lambda root: (root / "docs/en/note.md").rename(root / "docs/en/moved.md"),
    "delete": lambda root: (root / "docs/en/ch01/1.1.md").unlink(),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    box = Sandbox(tmp_path_factory.mktemp("fresh"))
    for path, text in FILES.items():
        box.write(path, text)
    assert box.build().errors == []
    saved = tmp_path_factory.mktemp("saved") / "project"
    shutil.copytree(box.root, saved)
    return box, saved


@pytest.fixture
def warm(built):
    """The project and its site as first built, in the same place and with the same times."""
    box, saved = built
    shutil.rmtree(box.root)
    shutil.copytree(saved, box.root)
    return box


@pytest.mark.parametrize("kind", EDITS)
def test_a_warm_build_equals_a_cold_one(warm, kind):
    before = warm.published()
    EDITS[kind](warm.root)
    assert warm.build().errors == []
    after = warm.published()
    assert after != before
    shutil.rmtree(warm.root / ".cache")
    shutil.rmtree(warm.root / "site")
    assert warm.build().errors == []
    assert warm.published() == after


@pytest.fixture
def made(monkeypatch):
    folders, compose = [], publisher.compose
    monkeypatch.setattr(
        publisher, "compose", lambda p, n: folders.append(n.folder) or compose(p, n)
    )
    return folders


def test_an_edit_to_prose_makes_only_its_own_page_again(warm, made):
    EDITS["page"](warm.root)
    warm.build()
    assert made == ["en/note/", "zh/note/"]


def test_a_new_page_leaves_the_pages_of_other_chapters_alone(warm, made):
    EDITS["new exercise"](warm.root)
    warm.build()
    assert "en/ch01/" in made
    assert not {"en/ch02/2.2/", "en/ch03/3.4/", "en/note/"} & {*made}


@pytest.mark.parametrize("name", ["page.md", "data.csv"])
def test_deleting_a_file_breaks_the_link_to_it_from_another_folder(warm, name):
    (warm.root / "docs/en/more" / name).unlink()
    assert "3.4.md:3: broken link" in warm.build().errors[0]


def test_a_site_that_was_meddled_with_is_restored(warm):
    before = warm.published()
    warm.write("site/en/note/index.html", "scribble")
    warm.write("site/stray/file.txt", "")
    warm.write("site/.nojekyll", "")
    next((warm.root / "site/assets/figures").iterdir()).unlink()
    warm.build()
    (warm.root / "site/.nojekyll").unlink()
    assert warm.published() == before
    assert not (warm.root / "site/stray").exists()


def test_an_edit_elsewhere_that_breaks_an_unchanged_page_is_reported_every_time(warm):
    warm.write("docs/en/note.md", "[there](ch01/1.1.md#s1.1)\n")
    assert warm.build().errors == []
    EDITS["anchor"](warm.root)
    for _ in range(2):
        assert "note.md:1: broken link" in warm.build().errors[0]
