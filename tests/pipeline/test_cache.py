"""A change redoes what depends on it, and nothing else."""

import os
import shutil
import subprocess

import psutil
from sandbox import MKDOCS, fence, include, wait_for

from notekit.running.processes import is_alive
from notekit.typeset import Typesetter


def test_only_the_readers_of_a_changed_file_run_again(box):
    box.write("snippets/prml/__init__.py", "")
    box.write("snippets/prml/outer.py", "from prml.inner import VALUE\n")
    box.write("snippets/prml/inner.py", "VALUE = 111\n")
    box.write("snippets/prml/unused.py", "")
    box.write("snippets/ch01/data.txt", "5")
    box.write("snippets/ch01/library.py", "from prml.outer import VALUE\nprint(VALUE)\n")
    box.write("snippets/ch01/reader.py", "import numpy as np\nprint(np.loadtxt('data.txt'))\n")
    box.write("docs/en/lab.py", "# %%\nfrom prml.inner import VALUE\nVALUE\n")
    box.write("docs/en/p.md", include("ch01/library.py") + include("ch01/reader.py"))
    assert len(box.build().ran) == 3

    box.write("snippets/prml/unused.py", "x = 1\n")
    box.write("snippets/ch01/new.py", "")
    box.write(
        "docs/en/lab.py", "# %% [markdown]\n# Words.\n\n# %%\nfrom prml.inner import VALUE\nVALUE\n"
    )
    assert box.build().ran == []

    box.write("snippets/ch01/data.txt", "6")
    assert box.build().ran == ["snippets/ch01/reader.py"]

    # The same size and time, with a .pyc beside it: what Python itself would take for unchanged.
    inner = box.root / "snippets/prml/inner.py"
    subprocess.run([MKDOCS[0], "-m", "compileall", "-q", inner], check=True)
    before = inner.stat()
    inner.write_text("VALUE = 222\n")
    os.utime(inner, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert box.build().ran == ["docs/en/lab.py:5", "snippets/ch01/library.py"]
    assert "\n222<" in box.article("en/p")
    assert "\n6.0<" in box.article("en/p")
    assert ">222<" in box.article("zh/lab")


def test_a_changed_macro_retypesets_only_the_formulas_that_use_it(box, monkeypatch):
    box.write("docs/macros.tex", "\\newcommand{\\inner}{a}\n\\newcommand{\\outer}{\\inner}\n")
    assert "<mi>a</mi>" in box.render("$\\outer$ and $y$")
    asked, ask = [], Typesetter._ask
    monkeypatch.setattr(Typesetter, "_ask", lambda self, t: asked.extend(t) or ask(self, t))
    box.write("docs/macros.tex", "\\newcommand{\\inner}{b}\n\\newcommand{\\outer}{\\inner}\n")
    assert "<mi>b</mi>" in box.render("$\\outer$ and $y$")
    assert [task["tex"] for task in asked] == ["\\outer"]


def test_cold_and_warm_builds_are_the_same_even_without_seeds(box):
    code = """
        import random, numpy as np, matplotlib.pyplot as plt
        plt.scatter(*np.random.default_rng().normal(size=(2, 2000)))
        print(random.random(), np.random.rand(), {"a", "b", "c", "d"})
    """
    box.write("docs/en/lab.py", "# %%\nimport matplotlib.pyplot as plt\nplt.plot([1, 2])\n")
    box.render("$x$\n\n" + fence(code))
    cold = box.published()
    assert box.build().ran == []
    assert box.published() == cold
    shutil.rmtree(box.root / ".cache")
    assert len(box.build().ran) == 2
    assert box.published() == cold


def test_a_killed_build_leaves_no_worker_and_no_entry(box):
    box.write("docs/en/quick.md", fence("print('quick')"))
    slow = """
        import os, subprocess, sys
        if os.path.exists("stall"):
            subprocess.run([sys.executable, "-c", "import time; time.sleep(600)", "stalled"])
        print("finished")
    """
    box.write("docs/en/slow.md", "$x$\n" + fence(slow))
    box.write("docs/en/stall", "")
    build = psutil.Popen([*MKDOCS, "build"], stderr=subprocess.PIPE, text=True)
    assert any("ran docs/en/quick.md" in line for line in build.stderr)
    wait_for(lambda: any("stalled" in p.cmdline() for p in build.children(recursive=True)))
    family = build.children(recursive=True)
    build.kill()
    wait_for(lambda: not any(map(is_alive, family)), seconds=20)
    build.communicate()

    (box.root / "docs/en/stall").unlink()
    assert box.build().ran == ["docs/en/slow.md:3"]
    assert "\nfinished<" in box.article("en/slow")
