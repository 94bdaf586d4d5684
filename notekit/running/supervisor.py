"""A process that starts one worker for each job, a job per core, and holds them to the limits.

It reads a batch of jobs as a line of JSON and writes a line for each outcome. It has no threads,
so it can fork safely, and it outlives a killed build just long enough to end the workers.
"""

import json
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

import psutil

from notekit.running import worker
from notekit.running.jobs import Job, Limits, Outcome
from notekit.running.processes import descendants, is_alive, kill_all, resident_bytes
from notekit.running.sources import compile_ahead

POLL_SECONDS = 0.05


class Run:
    def __init__(self, job: Job, root: Path, limits: Limits, context: Any) -> None:
        self.limits = limits
        self.scratch = tempfile.TemporaryDirectory(prefix="notekit-", ignore_cleanup_errors=True)
        self.files = worker.Files(Path(self.scratch.name).resolve())
        self.files.printed.touch()
        self.started = self.sampled = time.monotonic()
        self.process = context.Process(target=worker.run, args=(job, root, self.files))
        self.process.start()
        self.family = [psutil.Process(self.process.pid)]

    def outcome(self) -> Outcome | None:
        """None while the job is running within its limits."""
        ended = not self.process.is_alive()
        seconds = time.monotonic() - self.started
        error = self._broken_limit(ended, seconds)
        if not ended and not error:
            return None
        if not error and self.files.outcome.exists():
            outcome = Outcome(**json.loads(self.files.outcome.read_bytes()))
        else:
            outcome = Outcome(error=error or self._cause_of_death(), cell=self.files.last_cell())
        self.end()
        return replace(outcome, seconds=seconds)

    def _broken_limit(self, ended: bool, seconds: float) -> str:
        limits, files = self.limits, self.files
        if files.printed.stat().st_size > limits.printed_kb * 1000:
            return f"the code printed more than the limit of {limits.printed_kb} kB"
        if files.outcome.exists() and files.outcome.stat().st_size > limits.output_mb * 10**6:
            return f"the code's figures and tables pass the limit of {limits.output_mb} MB"
        if ended:
            return ""
        if seconds > limits.seconds:
            return f"the code was still running after the limit of {limits.seconds} s"
        if time.monotonic() - self.sampled < POLL_SECONDS:  # woken by another job's end
            return ""
        self.sampled = time.monotonic()
        self.family = list({*self.family, *descendants(self.process.pid)})
        if resident_bytes(self.family) > limits.memory_mb * 2**20:
            return f"the code used more memory than the limit of {limits.memory_mb} MB"
        return ""

    def _cause_of_death(self) -> str:
        code = self.process.exitcode
        if code < 0:
            return f"the code crashed its process ({signal.strsignal(-code)})"
        return f"the code ended its process, with status {code}"

    def end(self) -> None:
        if self.process.is_alive():  # it may have started others since it was last sampled
            self.family += descendants(self.process.pid)
        kill_all(self.family)
        self.process.join()
        self.scratch.cleanup()


def run_batch(batch: dict[str, Any], root: Path, context: Any, build: psutil.Process) -> None:
    limits = Limits(**batch["limits"])
    waiting = list(enumerate(Job(**job) for job in batch["jobs"]))
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    running: dict[int, Run] = {}
    try:
        while (waiting or running) and is_alive(build):
            while waiting and len(running) < cores:
                index, job = waiting.pop(0)
                running[index] = Run(job, root, limits, context)
            wait([run.process.sentinel for run in running.values()], POLL_SECONDS)
            for index, run in list(running.items()):
                if outcome := run.outcome():
                    del running[index]
                    print(json.dumps([index, vars(outcome)]), flush=True)
                    compile_ahead(root / name for name in outcome.reads if name.endswith(".py"))
    finally:
        for run in running.values():
            run.end()


def main() -> None:
    build, root, start_method = psutil.Process(int(sys.argv[1])), Path(sys.argv[2]), sys.argv[3]
    worker.warm_up()
    context = multiprocessing.get_context(start_method)
    for line in sys.stdin:
        run_batch(json.loads(line), root, context, build)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError, psutil.NoSuchProcess):
        main()
    os._exit(0)  # there may be no reader left for a final flush
