"""From saving a file under `mkdocs serve` to seeing the change in the browser."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Page, sync_playwright

from benchmark.bench import MKDOCS, Bench, Table, append, compared, environment, seconds
from benchmark.builds import HEADER, PAGE
from notekit.documents import read_document
from notekit.includes import expand, script_code
from notekit.offline.printing import launch
from notekit.opening import open_project
from notekit.running.processes import kill_tree
from notekit.snippets import script_task

ADDRESS = "en/ch03/3.3/"

_saves = count()


@contextmanager
def served(command: list[str], folder: Path, url: str) -> Iterator[None]:
    """Enters once the server has answered for that address."""
    quiet = subprocess.DEVNULL
    server = subprocess.Popen(
        command, cwd=folder, env=environment(folder), stdout=quiet, stderr=quiet
    )
    try:
        while server.poll() is None:
            with suppress(OSError), build_opener(ProxyHandler({})).open(url):
                break
            time.sleep(0.1)
        else:
            raise RuntimeError(f"{command} stopped in {folder}")
        yield
    finally:
        kill_tree(server.pid)
        server.wait()


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"127.0.0.1:{free.getsockname()[1]}"


@contextmanager
def _watching(browser: Browser, folder: Path) -> Iterator[Page]:
    host = free_address()
    url = f"http://{host}/{ADDRESS}"
    with (
        served([*MKDOCS, "serve", "--livereload", "-a", host], folder, url),
        browser.new_page() as page,
    ):
        page.goto(url)
        yield page


def _save(page: Page, file: Path, line: str) -> float:
    word = f"saved{next(_saves)}x"
    page.wait_for_timeout(1500)  # for the page to listen again
    start = time.perf_counter()
    append(file, line.format(word))
    shown = f"document.querySelector('article')?.textContent.includes('{word}')"
    page.wait_for_function(shown, polling=20, timeout=0)
    return time.perf_counter() - start


def measure(bench: Bench) -> Table:
    ours, stock = bench.ours, bench.stock
    document = read_document(ours / PAGE)
    snippet = expand(document.running_fences[0], document.file, ours / "snippets").script
    assert snippet is not None
    with sync_playwright() as playwright, launch(playwright) as browser:
        # One after the other, as an open page of stock's is busy with its search index.
        with _watching(browser, ours) as page:
            times = bench.medians(
                {
                    "page": lambda: _save(page, ours / PAGE, "\n{}\n"),
                    "snippet": lambda: _save(page, snippet, "print('{}')\n"),
                }
            )
        own = _own_time(ours, snippet)
        with _watching(browser, stock) as page:
            times |= bench.medians({"stock": lambda: _save(page, stock / PAGE, "\n{}\n")})
    return [
        HEADER,
        compared("Saving a page, to the refreshed page", times["page"], times["stock"]),
        compared("Saving a snippet, less its own run", times["snippet"] - own, times["stock"]),
        ["That run", seconds(own), "", ""],
    ]


def _own_time(root: Path, snippet: Path) -> float:
    """Of its last run, as stored."""
    with open_project(root) as project:
        job = script_task(script_code(snippet), root).job
        return project.tools.runner.run({job: snippet.name}, project.limits)[job].seconds
