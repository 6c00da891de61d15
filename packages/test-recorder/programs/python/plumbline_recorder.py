"""Writes down which of the repository's functions run, for whom, and who calls them. `src/events.ts` has the format."""
import atexit
import os
import sys
from _thread import get_ident

# Bound now, because tests replace such functions with fakes.
from os import close, getpid, open as open_file, putenv, write
from os.path import realpath
from sys import _getframe

HERE = os.path.dirname(__file__)
SETTINGS = {name: os.environ[name] for name in ("PLUMBLINE_OBSERVE_DIR", "PLUMBLINE_OBSERVE_ROOT")}
EVENTS = os.path.join(SETTINGS["PLUMBLINE_OBSERVE_DIR"], "python-%d.events")
ROOT = os.path.join(SETTINGS["PLUMBLINE_OBSERVE_ROOT"], "")
OWNER = "PLUMBLINE_OBSERVE_OWNER"
APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT
IS_FUNCTION = 0x1
IS_RESUMABLE = 0x20 | 0x80 | 0x200
IMPORTERS = ("_call_with_frames_removed", "exec_module")
# A function that is entered this often in one test is not watched for the rest of that test.
HOT = 20000

monitoring = getattr(sys, "monitoring", None)
owner = os.environ.get(OWNER, "")
# Code is known by its id, since hashing it is slow. `kept` stops an id from being used again.
places, kept, paths = {}, [], {}
seen, entries, written = set(), {}, set()
importing = set()
pending = []
buffering_pid = None
is_muted = False
uses_profiler = False


def emit(*fields):
    if fields not in written:
        written.add(fields)
        pending.append("\t".join(map(str, fields)) + "\n")
        # Only pytest's own process is sure to flush later. A child may be killed, or leave through os._exit.
        if getpid() != buffering_pid:
            flush()


def flush():
    lines = pending[:]
    del pending[: len(lines)]
    if lines:
        try:
            descriptor = open_file(EVENTS % getpid(), APPEND, 0o600)
        except OSError:  # A child that has given up its rights must still run.
            return
        write(descriptor, "".join(lines).encode("utf-8", "replace"))
        close(descriptor)


def own(name):
    """Gives what runs from now on to a test file or a fixture, and returns the one before."""
    global owner, is_muted
    before, owner = owner, name
    if name != before:
        seen.clear()
    putenv(OWNER, name)
    entries.clear()
    if is_muted:
        is_muted = False
        monitoring.restart_events()
    # Python drops a profiler that meets the recursion limit.
    if uses_profiler and sys.getprofile() is None:
        sys.setprofile(on_profile)
    return before


def place_of(code):
    name = code.co_filename
    if name not in paths:
        path = "" if name.startswith("<") else realpath(name)
        is_ours = path.startswith(ROOT) and "site-packages" not in path[len(ROOT) :]
        paths[name] = path if is_ours else None
    kept.append(code)
    label = code.co_name if code.co_flags & IS_FUNCTION else "<module>"
    line = 0 if code.co_name == "<module>" else code.co_firstlineno
    places[id(code)] = place = (paths[name], line, label) if paths[name] else ()
    return place


def imported_file(frame):
    """The repository's file whose import is the nearest cause of this frame, if any is."""
    while frame.f_back is not None:
        code = frame.f_code
        if code.co_name == "<module>" and places.get(id(code)) and frame.f_back.f_code.co_name in IMPORTERS:
            return places[id(code)][0]
        frame = frame.f_back
    return None


def enter(frame, code, place):
    if place[2] == "<module>":
        importing.add(get_ident())
        return
    caller = frame.f_back
    key = (id(code), id(caller.f_code), caller.f_lasti) if caller else id(code)
    imported = None
    if importing and get_ident() in importing:
        imported = imported_file(frame)
        if imported is None:
            importing.discard(get_ident())
    if imported is None:
        if key in seen:
            return
        seen.add(key)
    if place[2].startswith("<") and place[2] != "<lambda>":
        return
    emit("ran", "import:" + imported if imported else owner, *place)
    source = caller and (places.get(id(caller.f_code)) or (id(caller.f_code) not in places and place_of(caller.f_code)))
    if source and place[2] != "<lambda>":
        is_resumable = code.co_flags & IS_RESUMABLE != 0
        if not (is_resumable and uses_profiler and is_resumed(frame)):
            emit("call", *source, caller.f_lineno or source[1], *place, int(is_resumable))


def is_resumed(frame):
    if sys.version_info < (3, 11):
        return frame.f_lasti >= 0
    # The argument of the RESUME instruction is 0 at the start.
    return frame.f_code.co_code[frame.f_lasti + 1] != 0


def on_start(code, _offset):
    global is_muted
    key = id(code)
    place = places.get(key)
    if place is None:
        place = place_of(code)
    if not place:
        return monitoring.DISABLE
    enter(_getframe(1), code, place)
    entries[key] = count = entries.get(key, 0) + 1
    if count > HOT:
        is_muted = True
        return monitoring.DISABLE


def on_profile(frame, event, _argument):
    if event == "call":
        code = frame.f_code
        place = places.get(id(code))
        if place is None:
            place = place_of(code)
        if place:
            enter(frame, code, place)


def follow_subprocesses():
    """A child is watched even when a test gives it an environment or a PYTHONPATH of its own."""
    import subprocess

    execute = subprocess.Popen._execute_child
    position = execute.__code__.co_varnames.index("env") - 1

    def execute_watched(self, *arguments):
        env = os.environ if arguments[position] is None else arguments[position]
        if "PLUMBLINE_OBSERVE_DIR" in env or "python" in str(arguments[0]):
            folders = [folder for folder in str(env.get("PYTHONPATH", "")).split(os.pathsep) if folder not in ("", HERE)]
            env = {**env, **SETTINGS, OWNER: owner, "PYTHONPATH": os.pathsep.join([HERE] + folders)}
            arguments = arguments[:position] + (env,) + arguments[position + 1 :]
        return execute(self, *arguments)

    subprocess.Popen._execute_child = execute_watched


def stop():
    if uses_profiler:
        sys.setprofile(None)
    else:
        monitoring.set_events(free_tool, 0)
    flush()


def start():
    global uses_profiler, free_tool
    # A pytest that a test starts is part of that test.
    if not owner:
        plugins = [name for name in os.environ.get("PYTEST_PLUGINS", "").split(",") if name]
        os.environ["PYTEST_PLUGINS"] = ",".join(dict.fromkeys(plugins + ["plumbline_pytest"]))
    follow_subprocesses()
    atexit.register(stop)
    # The other numbers are meant for debuggers, coverage and profilers.
    free_tool = next((tool for tool in (4, 3) if monitoring and monitoring.get_tool(tool) is None), None)
    if free_tool is None:
        import threading

        uses_profiler = True
        threading.setprofile(on_profile)
        sys.setprofile(on_profile)
    else:
        monitoring.use_tool_id(free_tool, "plumbline")
        monitoring.register_callback(free_tool, monitoring.events.PY_START, on_start)
        monitoring.set_events(free_tool, monitoring.events.PY_START)
