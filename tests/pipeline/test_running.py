"""What running code puts on a page."""

import html
import json
import re
import subprocess
import sys

import nbformat
from sandbox import ROOT, fence, include

from notekit.drawings import Drawing
from notekit.running.jobs import Job, Limits
from notekit.running.runner import Runner
from notekit.store import Store

PLOT = """
from labkit import figure
fig, ax = figure()
ax.plot([1, 2])
ax.set(xlabel="a <few> words", ylabel="$x^2$")
"""


def drawings(box, url):
    sources = re.findall(r'<img src="([^"]*)"', box.article(url))
    return [(box.root / "site" / url / s).resolve().read_text(encoding="utf-8") for s in sources]


def test_outputs_come_in_order_and_stay_text(box):
    article = box.render(
        fence("""
        from labkit import agree, table
        print("<script>one $x$ (1.1) **b**</script>")
        agree("<i>two</i>", 1.5, 1.5, "<u>")
        table(["<b>three"], [[-0.25]])
        print("four")
        """)
    )
    shown = article.partition('<details class="code">')[0]
    assert "&lt;script&gt;one $x$ (1.1) **b**&lt;/script&gt;" in shown
    assert not re.search("<(script|i|u|b)>", shown)
    assert re.findall("one|two|three|−0.25|four", shown) == ["one", "two", "three", "−0.25", "four"]


def test_one_run_serves_both_languages_and_both_schemes(box):
    box.write("snippets/ch01/plot.py", PLOT)
    page = include("ch01/plot.py") + "/// caption\nThe finding.\n///\n"
    box.write("docs/en/p.md", page)
    box.write("docs/zh/p.md", "---\nwords:\n  a <few> words: 几个<字>\n---\n" + page)
    assert box.build().ran == ["snippets/ch01/plot.py"]
    (light, dark), (chinese, _) = drawings(box, "en/p"), drawings(box, "zh/p")
    assert ">a &lt;few&gt; words</text>" in light
    assert ">几个&lt;字&gt;</text>" in chinese
    assert "#1f2329" in light
    assert "#1f2329" not in dark
    assert re.search('alt="The finding.".*<figcaption>.*class="code"', box.article("en/p"), re.S)


def test_a_longer_translation_shrinks_to_fit_its_legend():
    text = '<text style="font-size: 10px">test</text>'
    svg = Drawing("", (("test", "四个汉字"),), ()).finish(f'<svg >{text}<g id="legend_1">{text}')
    assert re.findall(r"([\d.]+)px.>四个汉字", svg) == ["10", "8.1"]


def test_a_slider_has_a_frame_for_each_value(box):
    article = box.render(
        fence("""
        from labkit import figure, slider
        slider(lambda n: figure()[1].plot([0, n]), [1, 2, 3], "$n$", start=2)
        """)
    )
    frames = json.loads(html.unescape(re.search('data-frames="([^"]*)"', article)[1]))
    assert [frame["value"] for frame in frames] == ["1", "2", "3"]
    assert len({frame["sources"][0] for frame in frames}) == 3
    assert f'<img src="{frames[1]["sources"][0]}"' in article


def test_one_snippet_cannot_affect_the_next(box):
    vandal = """
        import builtins, math, os, tempfile, matplotlib, numpy
        name = builtins.leak = os.environ["LEAK"] = "{}"
        numpy.pi = math.pi = 3
        matplotlib.rcParams["font.size"] = 99
        open(os.path.join(tempfile.gettempdir(), "leak"), "w").close()
    """
    witness = """
        import builtins, math, os, tempfile, matplotlib, numpy
        print("clean" * ("name" not in globals() and not hasattr(builtins, "leak")
              and "LEAK" not in os.environ and numpy.pi == math.pi > 3
              and matplotlib.rcParams["font.size"] < 99
              and not os.listdir(tempfile.gettempdir())), {})
    """
    article = box.render("".join(fence(c.format(n)) for c in (vandal, witness) for n in range(3)))
    assert re.findall(r'printed">\n(.*?)<', article) == ["clean 0", "clean 1", "clean 2"]


def test_a_module_that_earlier_workers_imported_is_still_read_afresh(box):
    runner, job = Runner(box.root, Store(box.root / ".cache")), Job(("import shared",), "snippets")

    def run_twice(source):
        box.write("snippets/shared.py", source)
        return [runner.run({job: ""}, Limits(), fresh=True)[job] for _ in range(2)]

    try:
        for digit in "12":
            for outcome in run_twice(f"print({digit})"):
                assert outcome.outputs == [[{"kind": "text", "text": f"{digit}\n"}]]
                assert "snippets/shared.py" in outcome.reads
        assert all("SyntaxError" in outcome.error for outcome in run_twice("print(1 is 1)"))
    finally:
        runner.stop()


def test_workers_also_run_without_fork(box):
    store = Store(box.root / ".cache")
    runner = Runner(box.root, store, start_method="spawn")
    good, bad = Job((PLOT + "print('中')",), "docs"), Job(("x = 1\n1 / 0",), "docs")
    outcomes = runner.run({good: "good", bad: "bad"}, Limits())
    runner.stop()
    store.close()
    assert [output["kind"] for output in outcomes[good].outputs[0]] == ["text", "figure"]
    assert outcomes[good].outputs[0][0]["text"] == "中\n"
    assert (outcomes[bad].line, outcomes[bad].error) == (2, "ZeroDivisionError: division by zero")


LAB = r"""# %% [markdown]
# # Lab
# ## 第一步 {#first}
# See [home](index.md), (1.1) and $\vx$.

# %% alt="A line"
%matplotlib inline
import matplotlib.pyplot as plt
total = 20
print("<script>")
plt.plot([1, 2])

# %% [markdown]
# /// caption
# It rises.
# ///

# %%
total + 22
"""


def test_a_lab_is_a_page_like_any_other_and_can_be_downloaded(box):
    box.write("docs/en/index.md", "$$a \\tag{1.1}$$\n")
    box.write("docs/en/lab.py", LAB)
    box.write("docs/zh/lab.py", LAB.replace("It rises.", "上升。"))
    build = box.build()
    assert (build.errors, len(build.ran)) == ([], 1)
    article = box.article("zh/lab")
    for expected in ['id="first"', '<a href="../">home', 'href="../#eq-1.1"', 'class="katex"']:
        assert expected in article
    assert re.search('alt="A line".*<figcaption>\\s*<p>上升。.*<pre>42</pre>', article, re.S)
    assert not re.search("<script|<style|Line2D", article)

    download = nbformat.read(box.root / "site/zh/lab/lab.ipynb", as_version=4)
    nbformat.validate(download)
    assert download.cells[0].source.endswith("第一步\nSee home, (1.1) and ${\\mathbf{x}}$.")
    assert download.cells[-1].source == "total + 22"


def test_an_ipynb_is_run_afresh_and_its_errors_have_lines(box):
    def save(code):
        stale = nbformat.v4.new_output("stream", name="stdout", text="stale")
        cells = [nbformat.v4.new_code_cell(code, outputs=[stale])]
        text = nbformat.writes(nbformat.v4.new_notebook(cells=cells))
        box.write("docs/en/mine.ipynb", text)
        return text.split("\n")

    box.write("docs/en/data.txt", "fresh")
    save("print(open('data.txt').read())")
    assert box.build().errors == []
    assert "<pre>fresh" in box.article("en/mine")
    assert "stale" not in box.article("en/mine")
    line = 1 + next(n for n, text in enumerate(save("x = '甲'\nx + 1")) if "x + 1" in text)
    assert box.build().errors[0].startswith(f"docs/en/mine.ipynb:{line}: TypeError")


def test_pytest_runs_each_snippet_under_its_own_name(box):
    box.write("pyproject.toml", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    box.write("snippets/ch10/ex_10_31.py", "x = 1\nassert x == 2\n")
    box.write("snippets/ch10/ex_10_4.py", "print(1)\n")
    box.write("docs/en/ch10/lab.py", LAB)
    box.write("docs/en/ch10/note.md", fence("print(2)"))

    def pytest(*arguments):
        command = [sys.executable, "-m", "pytest", "-v", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    assert re.findall(r"::(\w+) (PASSED|FAILED)", pytest("snippets/ch10/ex_10_4.py", "docs")) == [
        ("ex_10_4", "PASSED"),
        ("ch10_lab", "PASSED"),
        ("ch10_note_line_1", "PASSED"),
    ]
    chosen = pytest("-k", "ex_10_31")
    assert "snippets/ch10/ex_10_31.py:2: AssertionError" in chosen
    assert "1 failed, 3 deselected" in chosen
