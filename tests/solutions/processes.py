"""The process in which a test's own server solves."""

from contextlib import contextmanager, suppress

import psutil

from tests.support.server import wait_for


def solver_of(server):
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if child.cmdline()[-1:] == ["solver"]:
                return child
    return None


@contextmanager
def held_solver(server):
    """However fast this computer is, the solve under way is a long one."""
    solver = wait_for(lambda: solver_of(server), "the solver to start")
    solver.suspend()
    try:
        yield solver
    finally:
        solver.resume()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
