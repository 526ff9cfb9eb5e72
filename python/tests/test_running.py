"""Checking solutions, the command, threads and Ctrl-C."""

import _thread
import doctest
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import gridpaths

REPOSITORY = Path(__file__).parents[2]
SCHOOL = """
def solution(m, n, puddles):
    ways = [1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if PLACE in puddles:
                ways[x - 1] = 0
            elif x > 1:
                ways[x - 1] += ways[x - 2]
    return ways[-1] % 1000000007
"""


@pytest.mark.filterwarnings("ignore:the count is 0")
def test_check_passes_the_right_solution_and_names_the_mistake(tmp_path):
    file = tmp_path / "solution.py"
    file.write_text(SCHOOL.replace("PLACE", "[x, y]"))
    assert gridpaths.check(file).verdict == "passed"
    file.write_text(SCHOOL.replace("PLACE", "[y, x]"))
    report = gridpaths.check(file, "school", lang="en")
    assert not report and report.mistakes == ["swapped-coordinates"]
    found = report.counterexample
    assert gridpaths.count(found.input, problem="school") == found.expected != int(found.got)
    assert "wrong answer" in str(report)
    assert report.findings[0].kind == "step" and report.findings[0].lines
    file.write_text(report.repair.source)
    assert gridpaths.check(file)
    file.write_text(SCHOOL.replace("PLACE", "[y, x]"))
    assert gridpaths.check(file, repair=False).repair is None
    file.write_text("import a_module_that_nobody_has\n" + SCHOOL)
    with pytest.raises(gridpaths.NotChecked, match="a_module_that_nobody_has"):
        gridpaths.check(file)


def test_the_command_has_its_output_and_its_exit_status():
    def run(*arguments):
        command = [sys.executable, "-m", "gridpaths", *arguments, "--lang", "en"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout.strip(), done.stderr[:6]

    assert run("count", "-p", "등굣길", "-e", "4, 3, [[2,2]]") == (0, "4", "")
    assert run("count", "-e", "?") == run("cuont") == (2, "", "error:")


@pytest.fixture
def ctrl_c_raises():
    """A shell starts a background job with Ctrl-C ignored, and Python then installs no handler."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize("work", ["count", "school", "table", "check"])
def test_another_thread_can_interrupt_long_work(work, tmp_path):
    """The timer's thread runs only if the work has released the GIL."""
    file = tmp_path / "endless.py"
    file.write_text("def solution(m, n, puddles):\n    while True: pass")
    puddles = [[place, place] for place in range(2, 200_000)]
    jobs = {
        "count": lambda: gridpaths.count((10**7, 10**7), moves="queen", mod=7, force=True),
        "school": lambda: gridpaths.school(10**6, 10**6, puddles),
        "table": lambda: gridpaths.table(
            (10**6, 10**6), window=[(10**6 - 1,) * 2] * 2, moves="queen", mod=7, force=True
        )[0],
        "check": lambda: gridpaths.check(file, time_limit=1000),
    }
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.5, _thread.interrupt_main).start()
        jobs[work]()
    assert gridpaths.count((1000, 2), mod=7) == 1000 % 7


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/python.md"])
def test_the_manual_is_what_python_prints(page):
    text = (REPOSITORY / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_docstrings_are_what_python_prints():
    for module in [gridpaths, gridpaths._paths, gridpaths._table]:
        failed, tried = doctest.testmod(module)
        assert (failed, tried > 0) == (0, True)
