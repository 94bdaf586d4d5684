"""The build's side of running: answer from the cache, and send the rest to the supervisor."""

import json
import logging
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from notekit.running.jobs import Job, Limits, Outcome
from notekit.running.processes import kill_tree
from notekit.store import Store, digest, file_digest, toolchain

log = logging.getLogger("mkdocs.plugins.notekit")

# Forking a warm process saves a second of imports per snippet, but is safe only on Linux.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    # One thread each: the snippets already fill the cores, and sums then repeat to the last bit.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}


class Runner:
    def __init__(self, root: Path, store: Store, start_method: str = START_METHOD) -> None:
        self._root, self._store, self._start_method = root, store, start_method
        self._supervisor: subprocess.Popen[bytes] | None = None

    def run(
        self, names: Mapping[Job, str], limits: Limits, *, fresh: bool = False
    ) -> dict[Job, Outcome]:
        return dict(self.start(names, limits, fresh=fresh))

    def start(
        self, names: Mapping[Job, str], limits: Limits, *, fresh: bool = False
    ) -> Iterator[tuple[Job, Outcome]]:
        """Each job with its outcome, as they come. The names are for the progress report."""
        current = cache(lambda path: file_digest(self._root / path))
        keys = {job: digest(toolchain("running/*.py"), sys.version, job, limits) for job in names}
        cached = {}
        for job, key in keys.items():
            known = None if fresh else self._store.get(key)
            if known and all(current(path) == seen for path, seen in known["reads"].items()):
                cached[job] = Outcome(**known)
        # Notebooks take longest, so they must not be left to the end.
        stale = sorted((job for job in names if job not in cached), key=lambda j: not j.notebook)
        running = self.execute(stale, limits)

        def outcomes() -> Iterator[tuple[Job, Outcome]]:
            yield from cached.items()
            for done, (job, outcome) in enumerate(running, 1):
                state = "failed" if outcome.error else "ran"
                log.info(f"[{done}/{len(stale)}] {state} {names[job]} ({outcome.seconds:.1f} s)")
                yield job, self._keep(keys[job], outcome)

        return outcomes()

    def _keep(self, key: str, outcome: Outcome) -> Outcome:
        """Store a good outcome. Drawings go in entries of their own, to be read only if needed."""
        if not outcome.error:
            drawings = {}
            for outputs in outcome.outputs:
                for frame in (frame for output in outputs for frame in output.get("frames", [])):
                    svg = frame.pop("svg")
                    frame["drawing"] = digest(svg)
                    drawings[frame["drawing"]] = svg
            self._store.put({**drawings, key: vars(outcome)})
        return outcome

    def execute(self, jobs: list[Job], limits: Limits) -> Iterator[tuple[Job, Outcome]]:
        """Run the jobs, with no cache. They go on while the caller is busy with the first."""
        finished: SimpleQueue[tuple[Job, Outcome]] = SimpleQueue()
        if jobs:
            batch = self._started_supervisor(), jobs, limits, finished
            Thread(target=_collect, args=batch, daemon=True).start()
        return (finished.get() for _ in jobs)

    def warm_up(self) -> None:
        """Have the libraries loaded by the time that a job comes."""
        self._started_supervisor()

    def _started_supervisor(self) -> subprocess.Popen[bytes]:
        if self._supervisor is None or self._supervisor.poll() is not None:
            module = [sys.executable, "-P", "-m", "notekit.running.supervisor"]
            self._supervisor = subprocess.Popen(
                [*module, str(os.getpid()), self._root, self._start_method],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | _ENVIRONMENT,
            )
        return self._supervisor

    def stop(self) -> None:
        """End the supervisor and whatever it is running. Safe to call from another thread."""
        if (supervisor := self._supervisor) is not None and supervisor.poll() is None:
            kill_tree(supervisor.pid)
            supervisor.wait()


def _collect(
    supervisor: subprocess.Popen[bytes],
    jobs: list[Job],
    limits: Limits,
    finished: SimpleQueue[tuple[Job, Outcome]],
) -> None:
    assert supervisor.stdin and supervisor.stdout
    waiting = dict(enumerate(jobs))
    batch = {"jobs": [asdict(job) for job in jobs], "limits": asdict(limits)}
    try:
        with suppress(OSError):  # interrupted while it was starting
            supervisor.stdin.write(json.dumps(batch).encode() + b"\n")
            supervisor.stdin.flush()
        while waiting and (answer := supervisor.stdout.readline()).endswith(b"\n"):
            index, outcome = json.loads(answer)
            finished.put((waiting.pop(index), Outcome(**outcome)))
        if waiting:
            supervisor.wait()
    finally:
        for job in waiting.values():
            finished.put((job, Outcome(error="the run was interrupted")))
