"""The PDFs, the zip and a printed page, on a small project: the whole book takes minutes."""

import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pikepdf
import pypdfium2
import pytest
from playwright.sync_api import expect
from sandbox import Sandbox, fence

from notekit.opening import build_site

WIDE = r"\frac{" + "+".join(f"x_{{{n}}}" for n in range(40)) + r"+\text{END}}{2}"


@pytest.fixture(scope="module")
def small(tmp_path_factory, browser):
    box = Sandbox(tmp_path_factory.mktemp("offline"))
    plot = fence("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('Drawn')")
    box.write(
        "docs/en/ch01/1.1.md",
        f"# 1.1 Fits\n\n## Part {{#part}}\n\n$${WIDE} \\tag{{1.1}}$$\n\n{plot}",
    )
    box.write(
        "docs/zh/ch01/1.1.md", "# 1.1 拟合\n\n## 协方差 {#part}\n\n正文。\n\n$$a \\tag{1.1}$$\n"
    )
    box.write(
        "docs/en/ch02/ex-2.1.md",
        f"# Exercise 2.1\n\nUse (1.1), [outside](https://example.org/).\n\n"
        f"/// solution\nThe answer.\n\n$${WIDE}$$\n///\n",
    )
    row = "| 0.12345678 " * 12
    box.write("docs/en/index.md", f"# Home\n\n{row}| LAST |\n{'|-' * 13}|\n{row}| 1 |\n")
    box.write("docs/en/reference/offline.md", "# Offline\n")
    with ThreadPoolExecutor() as apart:  # from the thread in which the tests drive a browser
        apart.submit(build_site, box.root, box.root / "site", downloads=True).result()
    return box


def texts(pdf):
    """Of each page, and only what lies inside its margins."""
    pages = pypdfium2.PdfDocument(pdf)
    return [page.get_textpage().get_text_bounded(right=page.get_width() - 45) for page in pages]


def test_the_site_offers_its_downloads(small):
    links = re.findall(r'href="([^"]*)" download', small.article("zh/reference/offline"))
    assert len(links) == 3
    assert all((small.root / "site/zh/reference/offline" / link).is_file() for link in links)


def test_a_pdf_has_contents_numbers_unfolded_solutions_and_whole_formulas(small):
    _, contents, home, section, exercise = texts(small.root / "site/downloads/prml-notes-en.pdf")
    assert re.search(r"1\.1Fits2.*Exercises3", "".join(contents.split()))
    assert [text.split()[-1] for text in (home, section, exercise)] == ["1", "2", "3"]
    assert "LAST" in home
    for part in ("END", "Drawn"):
        assert part in section
    for part in ("The answer.", "END"):
        assert part in exercise
    assert "正文" in texts(small.root / "site/downloads/prml-notes-zh.pdf")[3]


def test_a_pdf_has_bookmarks_and_links_between_chapters(small):
    with pikepdf.open(small.root / "site/downloads/prml-notes-en.pdf") as pdf:
        chapter = pdf.open_outline().root[1]
        heading = chapter.children[0].children[0]
        assert (chapter.title, heading.title) == ("1. Introduction", "Part")
        assert pikepdf.Page(heading.destination[0]).index == 3
        inside, outside = pdf.pages[4].Annots
        assert pikepdf.Page(inside.Dest[0]).index == 3
        assert inside.Dest[3] < heading.destination[3]  # the equation, below its heading
        assert outside.A.URI == "https://example.org/"


def test_the_zip_opens_from_disk_with_its_links_and_its_search(small, browser, tmp_path):
    zipfile.ZipFile(small.root / "site/downloads/prml-notes.zip").extractall(tmp_path / "我 的")
    root = (tmp_path / "我 的/prml-notes").as_uri()
    with browser.new_page(locale="zh-CN") as page:
        faults = []
        page.on("pageerror", faults.append)
        page.on("requestfailed", lambda r: "ABORTED" in r.failure or faults.append(r))
        page.goto(f"{root}/index.html")
        expect(page).to_have_url(f"{root}/zh/index.html")
        # The anchor comes last: 125 ms after arriving at one, the theme closes the search.
        for query, place in [
            ("习题2.1", "ch02/ex-2.1/index.html"),
            ("正文", "ch01/1.1/index.html#part"),
        ]:
            page.wait_for_load_state()  # the address changes before the page is ready
            page.locator(".md-search__input").fill(query)
            page.keyboard.press("Enter")
            expect(page).to_have_url(f"{root}/zh/{place}")
        page.goto(f"{root}/zh/ch02/ex-2.1/index.html")
        page.locator(".language-switch").click()
        page.locator(".equation-link").click()
        expect(page.locator("#eq-1\\.1")).to_be_in_viewport()
        page.goto(f"{root}/en/reference/offline/index.html")
        expect(page.locator("a[download]")).to_have_count(0)
        assert faults == []


def test_printing_a_page_unfolds_it_for_the_while(small, browser):
    with browser.new_page(color_scheme="dark") as page:
        page.goto((small.root / "site/en/ch02/ex-2.1/index.html").as_uri())
        (printed,) = texts(page.pdf(format="A4"))
        assert "The answer." in printed
        assert "END" in printed
        expect(page.get_by_text("The answer.")).to_be_hidden()
