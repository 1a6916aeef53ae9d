import gc
import threading

from dama_qt.base.disk import profile_queue
from dama_qt.base.jobs import JobRunner, Workers


def until_stopped(stop):
    while not stop.is_set():
        threading.Event().wait(0.001)
    return "stale"


def test_a_new_request_stops_the_last_and_drops_its_answer(qtbot):
    workers = Workers()
    runner, answers = JobRunner(workers, workers), []
    runner.answered.connect(answers.append)
    runner.ask(until_stopped)
    assert not gc.isenabled()
    runner.ask(lambda stop: threading.current_thread() is threading.main_thread())
    qtbot.waitUntil(gc.isenabled)
    assert answers == [False]


def test_closing_stops_every_job_and_delivers_nothing(qtbot):
    workers = Workers()
    with qtbot.assertNotEmitted(workers.finished, wait=20):
        for _ in range(10):
            workers.submit(until_stopped)
        workers.close()
    assert gc.isenabled()


def test_a_fault_in_a_job_surfaces_on_the_main_thread(qtbot):
    workers = Workers()
    runner = JobRunner(workers, workers)
    with qtbot.captureExceptions() as raised:
        runner.ask(lambda stop: 1 / 0)
        qtbot.waitUntil(lambda: not runner.is_busy)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]


def test_no_garbage_is_collected_on_the_files_thread_while_the_main_one_waits(qapp):
    profile_queue.wait()
    assert (profile_queue.call(gc.isenabled), gc.isenabled()) == (False, True)
