"""Records a program's calls, in the same way under either debugger.

It reads the request that ../debugger.cc writes, and writes the events that ../recording.h
describes. What is shown of them is decided there, in C++.
"""

from __future__ import annotations

import itertools
import json
import math
import os
import re
from dataclasses import dataclass
from typing import Any, Iterable, Iterator, NamedTuple, Protocol

Json = Any
Frame = Any  # The debugger's own object, as is a Value.
Value = Any

UNKNOWN: Json = {}
OBJECT_NAMES = ("this", "__this", "__closure")
DEEPEST_OBJECT = 3  # A lambda may capture another, which captures `this`.
REGISTER_PAIR_BYTES = 16
WHOLE_ARRAY_ITEMS = 49
LARGEST_ARRAY_BYTES = 1 << 18
LONGEST_TEXT = 200
MOST_FRAMES_SEARCHED = 200


class Row(NamedTuple):
    """Of the line table."""
    address: int
    line: int


class Function(NamedTuple):
    symbol: str
    file: str
    rows: list[Row]  # By address, so the first is the entry.


class Stop(NamedTuple):
    reason: str  # "breakpoint", "return", "signal" or "exit"
    thread: int = 0
    frame: Frame = None
    result: Value = None  # Of a return, unless it is void.
    signal: int = 0


class Place(NamedTuple):
    entry: int  # Of the frame's function.
    line: int


class Shape(NamedTuple):
    """One level of a value, whose references have been followed."""
    kind: str
    # "plain": its JSON. "array" and "items": the values in a built-in array or a container.
    # "pairs": keys and values by turns. "struct" and "closure": names with values. "pointer": the
    # value that it points to.
    content: Any


class Debugger(Protocol):
    def start(self) -> None:
        """Starts the program afresh, with no breakpoints, and stops before it has run."""

    def functions(self) -> Iterable[Function]:
        """Those in the user's files."""

    def global_variables(self) -> Iterable[tuple[str, Value]]:
        """Those in the user's files."""

    def break_at(self, address: int) -> None: ...
    def break_at_return(self, frame: Frame) -> None: ...
    def resume(self) -> list[Stop]: ...
    def caller(self, frame: Frame) -> Frame: ...
    def program_counter(self, frame: Frame) -> int: ...
    def stack_pointer(self, frame: Frame) -> int: ...
    def place(self, frame: Frame) -> Place: ...
    def arguments(self, frame: Frame) -> Iterable[tuple[str, Value]]: ...
    def local_variables(self, frame: Frame) -> Iterable[Value]: ...
    def storage(self, value: Value) -> range: ...
    def memory(self, storage: range) -> bytes: ...
    def referent(self, value: Value) -> Value: ...

    def shape(self, value: Value) -> Shape:
        """This, or a walk of its content, raises an exception if the memory is not sound."""


def users_files() -> list[str]:
    """The real paths of the solution and its own headers."""
    files = (os.environ.get(f"WSJUDGE_FILE_{index}", "") for index in itertools.count())
    return [os.path.realpath(file) for file in itertools.takewhile(bool, files)]


def text_shape(data: bytes) -> Shape:
    return Shape("plain", data.decode("utf-8", "replace"))


def number_shape(number: float) -> Shape:
    return Shape("plain", number if math.isfinite(number) else {"word": str(number)})


def bare_name(symbol: str) -> str:
    """Of `auto A::f(int)::{lambda(int)#1}::operator()<T>(int) const`, it is `operator`."""
    name = re.sub(r"\boperator\s*(\(\)|\[\]|[^\w\s(]+)", "operator", symbol)
    groups = 1
    while groups:
        name, groups = re.subn(r"\([^()]*\)|<[^<>]*>|\{[^{}]*\}|\[[^][]*\]", "", name)
    words = [word for word in re.split(r"::|[\s&*]", name) if word not in ("", "const")]
    return words[-1] if words else ""


class Reader:
    """Turns the debugger's values into JSON."""

    def __init__(self, debugger: Debugger, most_items: int) -> None:
        self.debugger = debugger
        self.most_items = most_items

    def read(self, value: Value) -> Json:
        try:
            return self.walk(value, iter(range(self.most_items)))
        except Exception:  # It is too large, or not yet made, or of no kind that can be shown.
            return UNKNOWN

    def walk(self, value: Value, allowance: Iterator[int]) -> Json:
        next(allowance)
        kind, content = self.debugger.shape(self.debugger.referent(value))
        if kind == "plain":
            return content
        if kind == "pointer":
            return {"node": self.walk(dict(self.debugger.shape(content).content)["val"], allowance)}
        if kind == "struct":
            fields = [self.walk(field, allowance) for _, field in content]
            return fields[0] if len(fields) == 1 else fields  # As std::array wraps an array.
        if kind == "closure":
            raise TypeError(kind)
        items = [self.walk(item, allowance) for item in content]
        return list(zip(items[::2], items[1::2])) if kind == "pairs" else items

    def first(self, array: Value, count: int) -> list[Value]:
        return list(itertools.islice(self.debugger.shape(array).content, count))

    def corner(self, value: Value) -> Json:
        """Of a large built-in array of one or two dimensions, the part outside which all is zero.
        None for any other value, or if that part is the whole."""
        storage = self.debugger.storage(value)
        if self.debugger.shape(value).kind != "array" or len(storage) > LARGEST_ARRAY_BYTES:
            return None
        is_grid = self.debugger.shape(self.first(value, 1)[0]).kind == "array"
        row = self.first(value, 1)[0] if is_grid else value
        row_bytes, item_bytes = (len(self.debugger.storage(part))
                                 for part in (row, self.first(row, 1)[0]))
        if len(storage) // item_bytes <= WHOLE_ARRAY_ITEMS:
            return None
        data = self.debugger.memory(storage).rstrip(b"\0")
        widths = [math.ceil(len(data[at:at + row_bytes].rstrip(b"\0")) / item_bytes)
                  for at in range(0, len(data), row_bytes)]
        width = max(widths, default=0)
        if width * len(widths) * item_bytes == len(storage):
            return None
        if width * len(widths) > self.most_items:
            return UNKNOWN
        rows = [[self.read(item) for item in self.first(part, width)]
                for part in (self.first(value, len(widths)) if is_grid else [value])]
        return rows if is_grid else rows[0]

    def variable(self, name: str, value: Value) -> Json:
        try:
            referent = self.debugger.referent(value)
            address, corner = self.debugger.storage(referent).start, self.corner(referent)
        except Exception:  # It is a reference to nothing, or of no kind that can be shown.
            address, corner = 0, UNKNOWN
        return {"name": name, "address": address, "is_corner": corner is not None,
                "value": self.read(value) if corner is None else corner}

    def fields(self, name: str, value: Value) -> list[tuple[str, Value]] | None:
        """The members of `this`, or what a lambda captured. None for any other variable."""
        try:
            kind, content = self.debugger.shape(self.debugger.referent(value))
            if name in OBJECT_NAMES and kind == "pointer":
                return list(self.debugger.shape(content).content)
            return list(content) if kind == "closure" else None
        except Exception:  # It is not yet made.
            return None

    def members(self, variables: Iterable[tuple[str, Value]], depth: int = 0) -> Iterator[Json]:
        """Of the objects among the variables."""
        for name, value in variables:
            fields = self.fields(name, value)
            if fields is None and depth > 0:
                yield self.variable(name.removeprefix("__"), value)  # g++ marks its captures so.
            elif fields is not None and depth < DEEPEST_OBJECT:
                yield from self.members(fields, depth + 1)


@dataclass
class Traced:
    definitions: list[int]  # Several lambdas may share a line.
    rows: list[Row]
    body: int  # The first row at which the arguments can be read.
    is_body_certain: bool


class Recorder:
    def __init__(self, debugger: Debugger, request: Json) -> None:
        self.debugger = debugger
        self.request = request
        self.reader = Reader(debugger, request["most_items"])
        self.traced: dict[int, Traced] = {}  # By entry.
        self.entered: dict[int, Traced] = {}  # By thread: a call that is still in its prologue.
        self.stacks: dict[int, list[int]] = {}  # By thread: the frames of its latest calls.
        self.calls = 0
        self.has_more_calls = False

    def find_functions(self) -> None:
        """Leaves out what the compiler wrote, such as a copy constructor."""
        files = users_files()
        self.traced.clear()
        for symbol, file, rows in self.debugger.functions():
            name = bare_name(symbol)
            is_mangled = symbol.startswith("_Z")  # Older debuggers do not know `this auto`.
            matches = {
                index: definition for index, definition in enumerate(self.request["definitions"])
                if (is_mangled or definition["symbol"] == name)
                and files[definition["file"]] == file
                and definition["first_line"] <= rows[0].line <= definition["brace_line"]}
            if not matches or len(rows) < 2:
                continue
            traced = Traced(list(matches), rows, 1, not self.request["copies_arguments_late"])
            head = max(definition["last_head_line"] for definition in matches.values())
            below = [index for index, row in enumerate(rows) if index > 0 and row.line > head]
            if not traced.is_body_certain and below and all(
                    definition["head_stands_alone"] for definition in matches.values()):
                traced.body, traced.is_body_certain = below[0], True
            self.traced[rows[0].address] = traced

    def frame_top(self, frame: Frame) -> int:
        return self.debugger.stack_pointer(self.debugger.caller(frame))

    def late_copies(self, frame: Frame) -> int:
        """After its prologue, g++ copies each argument whose address is taken to the frame that
        AddressSanitizer keeps off the stack. Each copy has a row of its own."""
        stack = range(self.debugger.stack_pointer(frame), self.frame_top(frame) + 1)
        homes = [self.debugger.storage(value) for _, value in self.debugger.arguments(frame)
                 if self.debugger.referent(value) is value]
        return sum(0 < len(home) <= REGISTER_PAIR_BYTES and home.start not in stack
                   for home in homes)

    def frames_from(self, frame: Frame) -> Iterator[Frame]:
        for _ in range(MOST_FRAMES_SEARCHED):
            if frame is None:
                return
            yield frame
            frame = self.debugger.caller(frame)

    def undecayed(self, argument: Value, frame: Frame) -> Value:
        """A built-in array is passed as a pointer, so only the caller that made it has its size."""
        try:
            kind, target = self.debugger.shape(argument)
            if kind != "pointer" or self.debugger.shape(target).kind not in ("array", "plain"):
                return argument
            address = self.debugger.storage(target).start
            return next(local for caller in self.frames_from(frame)
                        if self.debugger.place(caller).entry in self.traced
                        for local in self.debugger.local_variables(caller)
                        if self.debugger.storage(local).start == address)
        except Exception:  # It is no pointer to a caller's variable.
            return argument

    def call(self, traced: Traced, thread: int, frame: Frame) -> Json:
        arguments = list(self.debugger.arguments(frame))
        globals_ = itertools.starmap(self.reader.variable, self.debugger.global_variables())
        return {"thread": thread, "frame": self.frame_top(frame),
                "definitions": traced.definitions,
                "arguments": [self.reader.variable(name, self.undecayed(value, frame))
                              for name, value in arguments if name and name not in OBJECT_NAMES],
                "surroundings": [*self.reader.members(arguments), *globals_]}

    def on_entry(self, stop: Stop, traced: Traced) -> None:
        frame = self.debugger.stack_pointer(stop.frame)
        callers = [caller for caller in self.stacks.get(stop.thread, []) if caller > frame]
        self.stacks[stop.thread] = [*callers, frame]
        if self.calls == self.request["calls_counted"] or len(callers) == self.request["deepest"]:
            self.has_more_calls = True
            return
        self.calls += 1
        if self.calls <= self.request["calls_recorded"]:
            self.entered[stop.thread] = traced

    def on_breakpoint(self, stop: Stop) -> Iterator[Json]:
        address = self.debugger.program_counter(stop.frame)
        if address in self.traced:
            self.on_entry(stop, self.traced[address])
            return
        traced = self.entered.get(stop.thread)
        if traced is None or address != traced.rows[traced.body].address:
            return
        if not traced.is_body_certain:
            traced.is_body_certain = True
            traced.body = min(1 + self.late_copies(stop.frame), len(traced.rows) - 1)
            if address != traced.rows[traced.body].address:
                self.debugger.break_at(traced.rows[traced.body].address)
                return
        del self.entered[stop.thread]
        yield {"event": "call", **self.call(traced, stop.thread, stop.frame)}
        self.debugger.break_at_return(stop.frame)

    def on_return(self, stop: Stop) -> Json:
        event = {"event": "return", "thread": stop.thread,
                 "frame": self.debugger.stack_pointer(stop.frame)}
        return event if stop.result is None else {**event, "result": self.reader.read(stop.result)}

    def on_signal(self, stop: Stop) -> Json:
        event: Json = {"event": "signal", "signal": stop.signal}
        for frame in self.frames_from(stop.frame):
            entry, line = self.debugger.place(frame)
            traced = self.traced.get(entry)
            if traced is not None:
                call = self.call(traced, stop.thread, frame)
                if self.debugger.program_counter(frame) >= traced.rows[traced.body].address:
                    return {**event, "line": line, "call": call}
                # A stack overflow may come in a prologue, where there are no arguments yet.
                event.update(line=traced.rows[0].line, call={**call, "arguments": []})
        return event

    def events(self) -> Iterator[Json]:
        self.debugger.start()
        self.find_functions()
        if not self.traced:
            raise LookupError("the debug information has no function of the solution")
        for entry, traced in self.traced.items():
            self.debugger.break_at(entry)
            self.debugger.break_at(traced.rows[traced.body].address)
        yield {"event": "start"}

        stops: list[Stop] = []
        while not stops or stops[0].reason in ("breakpoint", "return"):
            if self.has_more_calls:
                # Breakpoints are slow, so the end of a long search is reached without them.
                self.debugger.start()
                self.find_functions()
                stops = self.debugger.resume()
                break
            stops = self.debugger.resume()
            for stop in stops:
                if stop.reason == "breakpoint":
                    yield from self.on_breakpoint(stop)
                elif stop.reason == "return":
                    yield self.on_return(stop)
        yield {"event": "end", "calls": self.calls, "has_more_calls": self.has_more_calls}
        if stops[0].reason == "signal":
            yield self.on_signal(stops[0])


def record(debugger: Debugger) -> None:
    with open(os.environ["WSJUDGE_REQUEST"], encoding="utf-8") as file:
        request = json.load(file)
    with open(os.environ["WSJUDGE_EVENTS"], "w", encoding="utf-8") as file:
        for event in Recorder(debugger, request).events():
            print(json.dumps(event), file=file, flush=True)
