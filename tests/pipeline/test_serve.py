"""`mkdocs serve` survives bad input and recovers on the next save."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import psutil
import pytest
from sandbox import MKDOCS, fence, include, wait_for

from notekit.running.processes import kill_tree


@pytest.fixture
def served(box):
    box.limit(seconds=600)
    box.write("docs/en/p.md", "# P\n\n$\\nosuch$\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = psutil.Popen([*MKDOCS, "serve", "-a", f"127.0.0.1:{port}"], stderr=subprocess.DEVNULL)

    def get(path):
        connection = HTTPConnection("127.0.0.1", port, timeout=90)
        try:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.read().decode()
        except ConnectionRefusedError:
            return None, ""
        finally:
            connection.close()

    wait_for(lambda: get("/")[0])
    yield server, get
    kill_tree(server.pid)
    server.wait()


def test_a_broken_page_fails_alone_and_recovers(box, served):
    _, get = served
    status, page = get("/en/p/")
    assert status == 500
    assert "docs/en/p.md:3: bad TeX" in page
    assert "livereload" in page
    assert [get(path)[0] for path in ["/zh/", "/en/p", "/en/none/"]] == [200, 302, 404]

    box.write("snippets/s.py", "print('first')\n")
    box.write("docs/en/p.md", include("s.py"))
    wait_for(lambda: "\nfirst<" in get("/en/p/")[1])
    box.write("snippets/s.py", "print('second')\n")
    wait_for(lambda: "\nsecond<" in get("/en/p/")[1])
    box.write("docs/en/new.md", "# New\n")
    wait_for(lambda: get("/zh/new/")[0] == 200)


def test_a_save_interrupts_an_endless_loop(box, served):
    server, get = served
    box.write("docs/en/loop.md", fence("import time\nwhile True: time.sleep(1)"))
    with ThreadPoolExecutor() as pool:
        stuck = pool.submit(wait_for, lambda: get("/en/loop/")[0] != 404)
        wait_for(lambda: any(child.children() for child in server.children()))
        box.write("docs/en/loop.md", fence("print('mended')"))
        stuck.result(timeout=60)
    wait_for(lambda: "\nmended<" in get("/en/loop/")[1])
