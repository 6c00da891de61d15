"""Tells the recorder which test file or shared fixture is running. PYTEST_DONT_REWRITE"""
import functools
import os
import platform

import plumbline_recorder as recorder
import pytest

real = functools.lru_cache(maxsize=None)(os.path.realpath)


def pytest_configure():
    others = [name for name in os.environ.pop("PYTEST_PLUGINS", "").split(",") if name not in ("", __name__)]
    if others:
        os.environ["PYTEST_PLUGINS"] = ",".join(others)
    recorder.buffering_pid = os.getpid()
    recorder.emit("runner", "pytest %s on Python %s" % (pytest.__version__, platform.python_version()))


def file_of(item):
    return real(str(getattr(item, "path", None) or item.fspath))


def name_of(fixture):
    return "fixture:%s:%s" % (fixture.baseid, fixture.argname)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    recorder.own(file_of(item))
    yield
    recorder.own("")
    recorder.flush()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    file = file_of(item)
    if report.failed or report.when == "call":
        recorder.emit("test", file, "failed" if report.failed else "passed")
    # A doctest's file is a product module, whose top level runs for everything that imports it.
    if isinstance(item, pytest.Function):
        recorder.emit("uses", file, "import:" + file)
    for name, fixture in getattr(getattr(item, "_request", None), "_fixture_defs", {}).items():
        overridden = item._fixtureinfo.name2fixturedefs.get(name, ()) if name in fixture.argnames else ()
        for each in (fixture, *overridden):
            if each.scope != "function":
                recorder.emit("uses", file, name_of(each))


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture that outlives a test runs once, on behalf of every test that asks for it."""
    if fixturedef.scope == "function":
        yield
        return
    owners = [recorder.own(name_of(fixturedef))]
    # Finalizers run in reverse, so these two surround the fixture's own.
    fixturedef.addfinalizer(lambda: recorder.own(owners[-1]))
    yield
    fixturedef.addfinalizer(lambda: owners.append(recorder.own(name_of(fixturedef))))
    recorder.own(owners[0])
