"""Each mistake gets one message, with its file and line, and all are reported together."""

import subprocess

import pytest
from sandbox import MKDOCS, Sandbox, fence, include

HEAD = "# Title\n\n"  # so every case starts on line 3

PAGES = {
    "bad_tex": ("$\\frac{1}$", 3, "bad TeX"),
    "bad_tex_deep": ("$$\na +\nb + \\nosuch c\n$$", 5, "\\nosuch"),
    "untrusted_tex": ("$\\href{javascript:x}{y}$", 3, "\\href is not allowed"),
    "open_dollar": ("text\nthen $x + \\frac{1}{y}", 4, "never closed"),
    "open_display": ("$$\na = b\n\nProse with $x$.\n\n$$\nc\n$$", 3, "no closing $$"),
    "open_environment": ("\\begin{align}\na &= \\frac{1}{2}", 3, "no closing \\end{align}"),
    "raw_tex": ("so \\frac{1}{2} of it", 3, "outside a formula"),
    "open_fence": ("```python\nx = 1", 3, "never closed"),
    "odd_fence": ("```python run quickly\nx = 1\n```", 3, "a running fence opens"),
    "open_block": ("/// hint\ntext", 3, "never closed"),
    "nested_block": ("/// solution\n/// result\nx\n///\n///", 4, "one more slash"),
    "unknown_block": ("/// soluton\nx\n///", 3, "no block called soluton"),
    "unknown_number": ("\nSee (1.153).", 4, "the last is (1.152)"),
    "unknown_chapter": ("See (15.1).", 3, "no equation (15.1)"),
    "unknown_tag": ("$$a \\tag{3.120}$$", 3, "no equation (3.120)"),
    "second_home": ("$$a \\tag{1.1}$$\n\n$$b \\tag{1.1}$$", 5, "second_home.md:3"),
    "folded_home": ("/// solution\n$$a \\tag{1.2}$$\n///", 4, "folded"),
    "broken_link": ("a\n[b](nowhere.md)", 4, "there is no docs/en/nowhere.md"),
    "broken_anchor": ("[b](index.md#nowhere)", 3, "no anchor #nowhere"),
    "broken_image": ("![b](nowhere.png)", 3, "broken link"),
    "remote_image": ("![b](https://example.org/a.png)", 3, "another host"),
    "absolute_link": ("[b](/en/)", 3, "absolute"),
    "anchor_twice": ("## A {#a}\n\n## B {#a}", 5, "used twice"),
    "missing_include": (include("ch01/none.py"), 4, "does not exist"),
    "outside_include": (include("../mkdocs.yml"), 4, "outside snippets/"),
    "linked_include": (include("link.py"), 4, "outside snippets/"),
    "numbered_include": (include("fine.py:1:2"), 4, "by its name"),
    "nameless_include": (include("fine.py:f"), 4, "no function or class named f"),
    "unfenced_include": ('--8<-- "fine.py"', 3, "inside a code fence"),
    "failed_check": (fence("from labkit import agree\nagree('a', 1, 2, 'b')"), 5, "1 = 2 is false"),
    "raises": (fence("def f():\n    return {}['k']\nf()"), 5, "KeyError: 'k'"),
    "syntax": (fence("x = 1\ndef"), 5, "SyntaxError"),
    "nan": (fence("import numpy as np\nnp.log(-1.0)"), 5, "invalid value"),
    "overflow": (fence("import numpy as np\nnp.exp(1e4)"), 5, "overflow"),
    "exits": (fence("import sys\nsys.exit(0)"), 5, "called exit(0)"),
    "vanishes": (fence("import os\nos._exit(0)"), 4, "ended its process"),
    "crashes": (fence("import ctypes\nctypes.string_at(0)"), 4, "crashed"),
    "asks": (fence("input()"), 4, "EOFError"),
    "loops": (fence("while True: pass"), 4, "limit of 10 s"),
    "hoards": (fence("import time\nx = b'x' * 5 * 10**8\ntime.sleep(60)"), 4, "limit of 400 MB"),
    "babbles": (fence("while True: print('x' * 999)"), 4, "limit of 100 kB"),
    "floods": (fence("from labkit import table\ntable(['a'], [['x' * 2 * 10**6]])"), 4, "1 MB"),
    "overwrites": (fence("open('index.md', 'w')"), 4, "may not change index.md"),
    "deletes": (fence("import shutil\nshutil.rmtree('.')"), 5, "may not change"),
}
FILES = {
    "docs/en/gbk.md": ("# A\n\n中文\n".encode("gbk"), 3, "not UTF-8"),
    "docs/en/utf16.md": ("# A\n".encode("utf-16"), 1, "not UTF-8"),
    "docs/en/front.md": ("---\na: 1\nb: c: d\n---\n", 3, "bad front matter"),
    "docs/en/huge.md": ("x" * 600_000, 1, "at most 500,000"),
    "docs/en/cell.py": ("# %%\nx = 1\n\n# %%\ny = 2\nx / 0\n", 6, "ZeroDivisionError"),
    "docs/en/cell_syntax.py": ("# %%\nx = 1\n\n# %%\ny = 2\ndef\n", 6, "SyntaxError"),
    "docs/en/cell_crash.py": ("# %%\nimport os\n\n# %%\nos.abort()\n", 5, "crashed"),
    "docs/en/cell_tex.py": ("# %% [markdown]\n# # A\n#\n# $\\nosuch$\n", 4, "bad TeX"),
    "docs/en/torn.ipynb": ('{\n"cells": [\n', 3, "not a readable notebook"),
    "docs/macros.tex": ("% fine\n\\def\\a{b}\n", 2, "\\newcommand"),
    "snippets/ch01/broken.py": ("x = 1\nraise ValueError('no')\n", 2, "ValueError: no"),
    **{f"docs/en/{name}.md": (HEAD + text, *rest) for name, (text, *rest) in PAGES.items()},
}


@pytest.fixture(scope="module")
def failed(tmp_path_factory):
    box = Sandbox(tmp_path_factory.mktemp("bad"))
    box.limit(seconds=10, memory_mb=400, output_mb=1)
    box.write("snippets/fine.py", "print(1)\n")
    (box.root / "snippets/link.py").symlink_to(box.root / "mkdocs.yml")
    for language in ("en", "zh"):
        box.write(f"docs/{language}/shared.md", include("ch01/broken.py"))
    for path, (content, *_) in FILES.items():
        box.write(path, content)
    build = subprocess.run([*MKDOCS, "build"], cwd=box.root, capture_output=True, encoding="utf-8")
    return box, build


@pytest.mark.parametrize("path", FILES)
def test_one_message_names_the_file_the_line_and_the_cause(failed, path):
    _, line, cause = FILES[path]
    (message,) = [m for m in failed[1].stderr.splitlines() if m.startswith(f"ERROR   -  {path}:")]
    assert f"{path}:{line}: " in message
    assert cause in message


def test_the_build_fails_plainly_even_without_strict(failed):
    box, build = failed
    assert build.returncode == 1
    assert f"{len(FILES)} errors" in build.stderr
    assert "Traceback" not in build.stderr
    assert (box.root / "docs/en/index.md").read_text() == "# Home\n"


def test_two_sources_for_one_address(box):
    box.write("docs/en/index.py", "# %%\n")
    assert box.build().errors == [
        "docs/en/index.py:1: this page would have the same address as docs/en/index.md:1"
    ]


@pytest.mark.parametrize("path", ["en/note", "zh/note", "en/note/index.html"])
def test_a_file_at_the_address_of_a_page(box, path):
    box.write("docs/en/note.md", "# Note\n")
    box.write(f"docs/{path}", "text")
    build = subprocess.run([*MKDOCS, "build"], capture_output=True, text=True)
    assert build.returncode == 1
    assert f"docs/{path} would take the address of docs/en/note.md" in build.stderr


def test_a_missing_node_says_what_to_install(box):
    box.write("docs/en/index.md", "$x$\n")
    no_programs = {"PATH": "", "HOME": str(box.root)}
    build = subprocess.run([*MKDOCS, "build"], env=no_programs, capture_output=True, text=True)
    assert build.returncode == 1
    assert "Install Node.js 20" in build.stderr
    assert "Traceback" not in build.stderr
