"""Golly's functions, which are those of FunctionTable.java. CallCodec.java describes the bytes of a call."""

from __future__ import annotations

import operator
import runpy
import socket
import struct
import threading
from os import PathLike, _exit, environ, fsdecode, getpid
from typing import Any, Callable


def _whole(value: Any) -> int:
    return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)


def _text(letter: bytes, text: str) -> bytes:
    encoded = text.encode("utf-8", "replace")
    return letter + struct.pack("<i", len(encoded)) + encoded


def _array(values: Any) -> bytes:
    layout = f"<ci{len(values)}q"
    try:
        return struct.pack(layout, b"a", len(values), *values)
    except struct.error:
        return struct.pack(layout, b"a", len(values), *map(_whole, values))


def _encode(value: Any) -> bytes:
    try:
        if isinstance(value, str):
            return _text(b"s", value)
        if isinstance(value, float):
            return struct.pack("<cd", b"d", value)
        if value is None:
            return b"n"
        if isinstance(value, (bytes, PathLike)):
            return _text(b"s", fsdecode(value))
        if hasattr(value, "__len__"):
            return _array(value)
        return struct.pack("<cq", b"i", value)
    except (struct.error, TypeError):
        return _text(b"?", f"the {type(value).__name__} {value!r:.60}")


def _decode(data: bytes, at: int) -> tuple[Any, int]:
    """Returns the value at a position, and the position after it."""
    letter, at = data[at : at + 1], at + 1
    if letter in b"tf":
        return int(letter == b"t"), at
    if letter in b"id":
        return struct.unpack_from("<q" if letter == b"i" else "<d", data, at)[0], at + 8
    count, at = struct.unpack_from("<i", data, at)[0], at + 4
    if letter == b"s":
        return data[at : at + count].decode("utf-8"), at + count
    if letter == b"a":
        return list(struct.unpack_from(f"<{count}q", data, at)), at + 8 * count
    values = []
    for _ in range(count):
        value, at = _decode(data, at)
        values.append(value)
    return values, at


class _Lacking(RuntimeError):
    """The error from a function of Golly's that Life Studio lacks. It is no bug of the script's."""


class _Link:
    """The connection to Life Studio.

    A call costs far more than a cell. So between other calls, cells that are set wait in a queue, and cells that are
    read come a square of 16 by 16 at a time.
    """

    MOST_QUEUED = 3 * 4095
    MOST_SQUARES = 4096

    def __init__(self) -> None:
        self.socket: socket.socket | None = None
        self.process = getpid()
        self.lock = threading.RLock()
        self.queue: list[int] = []
        self.squares: dict[tuple[int, int], list[int]] = {}
        # The grid's left, top, right and bottom, and its number of states. It is empty while they are not known.
        self.limits: list[int] = []

    def connect(self) -> None:
        port, secret = environ.pop("LIFE_STUDIO_LINK").split()
        self.socket = socket.create_connection(("127.0.0.1", int(port)))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(secret.encode())
        self.answers = self.socket.makefile("rb")

    def call(self, name: str, *arguments: Any) -> Any:
        with self.lock:
            if self.limits:
                self.limits, self.squares = [], {}
                self._send_queue()
            return self._send(name, *arguments)

    def setcell(self, x: Any, y: Any, state: Any, *_ignored: Any) -> None:
        with self.lock:
            if not (self._is_on_grid(x, y) and isinstance(state, int) and 0 <= state < self.limits[4]):
                self.call("setcell", x, y, state)
                return
            self.queue += (x, y, state)
            square = self.squares.get((x >> 4, y >> 4))
            if square:
                square[(y & 15) * 16 + (x & 15)] = int(state)
            if len(self.queue) == self.MOST_QUEUED:
                self._send_queue()

    def getcell(self, x: Any, y: Any, *_ignored: Any) -> int:
        with self.lock:
            if not self._is_on_grid(x, y):
                return int(self.call("getcell", x, y))
            square = self.squares.get((x >> 4, y >> 4)) or self._fetch_square(x, y)
            return int(square[(y & 15) * 16 + (x & 15)])

    def _is_on_grid(self, x: Any, y: Any) -> bool:
        self.limits = self.limits or self._send("_limits")
        left, top, right, bottom, _ = self.limits
        return isinstance(x, int) and isinstance(y, int) and left <= x < right and top <= y < bottom

    def _fetch_square(self, x: int, y: int) -> list[int]:
        self._send_queue()
        if len(self.squares) == self.MOST_SQUARES:
            self.squares = {}
        square: list[int] = self._send("_square", x & -16, y & -16)
        self.squares[x >> 4, y >> 4] = square
        return square

    def _send_queue(self) -> None:
        cells, self.queue = self.queue, []
        if cells:
            self._send("_setcells", cells if len(cells) % 2 else [*cells, 0])

    def _send(self, name: str, *arguments: Any) -> Any:
        if self.socket is None or self.process != getpid():
            raise RuntimeError(f"{name}: Only the script's own process can call Golly's functions.")
        call = _text(b"s", name) + b"".join(map(_encode, arguments))
        self.socket.sendall(struct.pack(">i", len(call)) + call)
        answer = self.answers.read(int.from_bytes(self.answers.read(4), "big"))
        if not answer:
            _exit(1)  # Life Studio has gone, and the script must not outlive it.
        results, at = [], 1
        while at < len(answer):
            result, at = _decode(answer, at)
            results.append(result)
        if answer.startswith(b"E"):
            raise KeyboardInterrupt
        if answer.startswith(b"F"):
            raise RuntimeError(results[0])
        if answer.startswith(b"L"):
            raise _Lacking(results[0])
        return results[0] if len(results) == 1 else tuple(results) or None


_link = _Link()


def _function(name: str) -> Callable[..., Any]:
    def function(*arguments: Any) -> Any:
        return _link.call(name, *arguments)

    function.__name__ = function.__qualname__ = name
    return function


def _getclip() -> list[int]:
    """Python gets the width and the height in the same list as the cells."""
    width, height, cells = _link.call("getclip")
    return [width, height, *cells]


def _open(file: Any, *rest: Any) -> None:
    if str(file).lower().endswith(".py"):
        runpy.run_path(str(file), run_name="__main__")
    else:
        _link.call("open", file, *rest)


def _connect() -> None:
    """Connects to Life Studio, and fills this module with Golly's functions."""
    _link.connect()
    functions = {name: _function(name) for name in _link.call("_names")}
    functions.update(setcell=_link.setcell, getcell=_link.getcell, getclip=_getclip, open=_open)
    # Scripts expect these two names to keep their usual meanings in Python.
    globals().update(functions, __all__=[name for name in functions if name not in ("help", "sleep")])


def __getattr__(name: str) -> Any:
    """Refuses a name that `_connect` did not define. It also tells a type checker that there are such names."""
    raise AttributeError(f"Life Studio has no script function called {name}.")
