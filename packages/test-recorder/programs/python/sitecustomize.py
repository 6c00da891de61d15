"""Python imports this at start-up, because its folder is on PYTHONPATH. It runs on whichever Python the tests use."""
import os
import sys


def _import_hidden_namesake():
    here = os.path.dirname(__file__)
    this, position = sys.modules.pop(__name__), sys.path.index(here)
    del sys.path[position]
    try:
        import sitecustomize  # noqa: F401
    except ImportError:
        sys.modules[__name__] = this
    finally:
        sys.path.insert(position, here)


if sys.version_info >= (3, 6) and "PLUMBLINE_OBSERVE_DIR" in os.environ:
    import plumbline_recorder

    plumbline_recorder.start()
_import_hidden_namesake()
