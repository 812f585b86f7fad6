"""Runs one script, and reports how it ended. The arguments are the script and the folder of an installed Golly's."""

from __future__ import annotations

import os
import re
import runpy
import sys
import traceback

import golly

BUNDLED = os.path.dirname(os.path.abspath(__file__))

# Lines that only Python 2 takes: print and exec as statements, the old except and raise, and a few old spellings.
PYTHON_2_SYNTAX = re.compile(
    r"""(^|[:;])\s*(print|exec)\s+[\w"'>\[]|(^|[:;])\s*print["']|^\s*except\s+[\w.]+\s*,|^\s*raise\s+[\w.]+\s*,"""
    r"""|<>|`.+`|\b\d+L\b|\bur["']|\blambda\s*\(|\bdef\s+\w+\s*\((.*,\s*)?\("""
)
PYTHON_2_NAMES = re.compile(
    r"'(xrange|raw_input|unicode|unichr|basestring|long|execfile|reduce|reload|cmp|file|has_key|iteritems|iterkeys"
    r"|itervalues|maxint|cPickle|cStringIO|StringIO|Tkinter|urllib2|ConfigParser|Queue|izip|imap)'"
)


def is_python_2(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return isinstance(error, TabError) or bool(PYTHON_2_SYNTAX.search(error.text or ""))
    return isinstance(error, (NameError, AttributeError, ImportError)) and bool(PYTHON_2_NAMES.search(str(error)))


def is_users(frame: traceback.FrameSummary) -> bool:
    return not frame.filename.startswith((BUNDLED, "<frozen")) and os.path.basename(frame.filename) != "runpy.py"


def describe(error: BaseException, script: str) -> str:
    """Returns the error with its file and line, and prints the calls that led to it if there were several."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_users(frame)]
    lacking = isinstance(error, golly._Lacking)
    if len(frames) > 1 and not lacking:
        print("Traceback (most recent call last):\n" + "".join(traceback.format_list(frames)), end="", file=sys.stderr)
    own = [frame for frame in frames if frame.filename.startswith(os.path.dirname(script))]
    file, line, cause = script, None, str(error)
    if isinstance(error, SyntaxError) and error.filename:
        file, line, cause = error.filename, error.lineno, error.msg
    elif own:
        file, line = own[-1].filename, own[-1].lineno
    place = os.path.basename(file) + (f", line {line}" if line else "")
    if isinstance(error, MemoryError):
        return f"{place}: The script ran out of memory."
    message = cause if lacking else f"{type(error).__name__}: {cause}"
    if is_python_2(error):
        return f"{place}: This is a Python 2 script, and it must be converted to Python 3 to run here. {message}"
    return f"{place}: {message}"


def run(script: str) -> str:
    """Returns the script's error, or an empty string."""
    try:
        runpy.run_path(script, run_name="__main__")
    except KeyboardInterrupt:
        pass  # This is how exit, Cancel and Esc end a script.
    except SystemExit as leaving:
        return describe(leaving, script) if leaving.code else ""
    except BaseException as error:
        return describe(error, script)
    return ""


def main() -> None:
    script, gollys_folder = sys.argv[1:]
    sys.argv = [script]
    golly._connect()
    sys.path[:] = [os.path.dirname(script), BUNDLED, *(each for each in sys.path if each != BUNDLED)]
    if gollys_folder:
        sys.path.append(gollys_folder)
    golly._link.call("_end", run(script))


if __name__ == "__main__":
    main()
