"""What `wsjudge trace` and `wsjudge debug` need of gdb."""

from __future__ import annotations

import functools
import os
import signal
from typing import Any, Iterator

import gdb

import recorder
from recorder import LONGEST_TEXT, Frame, Function, Place, Row, Shape, Stop, Value


@functools.cache
def is_users(file: str) -> bool:
    return os.path.realpath(file) in recorder.users_files()


def function_at(address: int) -> Any:
    """The block of the whole function, or None."""
    block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    return block


def fields_of(value: Value) -> Iterator[tuple[str, Value]]:
    for field in value.type.strip_typedefs().fields():
        is_static = not hasattr(field, "bitpos")
        if field.is_base_class:
            yield from fields_of(value[field])
        elif not is_static:
            yield field.name or "", value[field]


def string_shape(pointer: Value, length: int) -> Shape:
    data = gdb.selected_inferior().read_memory(pointer, min(length, LONGEST_TEXT))
    return recorder.text_shape(bytes(data))


def class_shape(value: Value) -> Shape:
    printer = gdb.default_visualizer(value)
    if printer is None:
        name = value.type.strip_typedefs().unqualified().name
        is_closure = name is None or recorder.bare_name(name) == ""
        return Shape("closure" if is_closure else "struct", fields_of(value))
    hint = printer.display_hint() if hasattr(printer, "display_hint") else None
    if hint == "string":
        text = printer.to_string()
        return string_shape(text.address, text.length) if text.length else Shape("plain", "")
    items = (gdb.Value(item) for _, item in printer.children())
    return Shape("pairs" if hint == "map" else "items", items)


class Return(gdb.FinishBreakpoint):  # type: ignore[misc]
    def __init__(self, frame: Frame, results: list[Value]) -> None:
        super().__init__(frame, internal=True)
        self.results = results

    def stop(self) -> bool:
        self.results.append(self.return_value)
        return True


class Gdb:
    def __init__(self) -> None:
        self.breakpoints: list[Any] = []
        self.results: list[Value] = []
        self.symbols: list[Any] = []  # The user's, outside any function.
        self.last_stop: Any = None
        gdb.events.stop.connect(lambda event: setattr(self, "last_stop", event))
        for setting in ("startup-with-shell off", "confirm off", "print frame-arguments none",
                        "print frame-info short-location", "breakpoint always-inserted on"):
            gdb.execute("set " + setting)

    def start(self) -> None:
        for point in self.breakpoints:
            if point.is_valid():
                point.delete()
        self.breakpoints.clear()
        gdb.execute("starti", to_string=True)
        unit = gdb.lookup_global_symbol("wsjudge_types").symtab  # Only the call stub has it.
        self.symbols = [symbol for block in (unit.global_block(), unit.static_block())
                        for symbol in block if symbol.symtab and is_users(symbol.symtab.fullname())]

    def functions(self) -> Iterator[Function]:
        for file, table in {s.symtab.fullname(): s.symtab for s in self.symbols}.items():
            found: dict[int, Function] = {}
            for address, line in sorted({row.pc: row.line for row in table.linetable()
                                         if row.line > 0}.items()):
                block = function_at(address)
                if block is not None and block.start == address:
                    found[address] = Function(block.function.name, os.path.realpath(file), [])
                if block is not None and block.start in found:
                    found[block.start].rows.append(Row(address, line))
            yield from found.values()

    def global_variables(self) -> Iterator[tuple[str, Value]]:
        return ((symbol.name, symbol.value()) for symbol in self.symbols
                if symbol.addr_class == gdb.SYMBOL_LOC_STATIC)

    def break_at(self, address: int) -> None:
        self.breakpoints.append(gdb.Breakpoint(f"*{address}", internal=True))

    def break_at_return(self, frame: Frame) -> None:
        self.breakpoints.append(Return(frame, self.results))

    def resume(self) -> list[Stop]:
        self.results.clear()
        gdb.execute("continue", to_string=True)
        if not gdb.selected_inferior().pid:
            return [Stop("exit")]
        thread, frame = gdb.selected_thread().num, gdb.newest_frame()
        if isinstance(self.last_stop, gdb.SignalEvent):
            number = getattr(signal, self.last_stop.stop_signal, 0)
            return [Stop("signal", thread, frame, signal=number)]
        if self.results:
            return [Stop("return", thread, frame, self.results[-1])]
        return [Stop("breakpoint", thread, frame)]

    def caller(self, frame: Frame) -> Frame:
        return frame.older()

    def program_counter(self, frame: Frame) -> int:
        return int(frame.pc())

    def stack_pointer(self, frame: Frame) -> int:
        return int(frame.read_register("sp"))

    def place(self, frame: Frame) -> Place:
        function = frame.function()
        return Place(int(function.value().address) if function else 0, frame.find_sal().line)

    def arguments(self, frame: Frame) -> Iterator[tuple[str, Value]]:
        block = frame.block()
        while block.function is None:
            block = block.superblock
        return ((symbol.name, symbol.value(frame)) for symbol in block if symbol.is_argument)

    def local_variables(self, frame: Frame) -> Iterator[Value]:
        block = frame.block()
        while not block.is_static:
            yield from (symbol.value(frame) for symbol in block if symbol.is_variable)
            block = block.superblock

    def storage(self, value: Value) -> range:
        if value.address is None:
            return range(0)
        return range(int(value.address), int(value.address) + value.type.sizeof)

    def memory(self, storage: range) -> bytes:
        return bytes(gdb.selected_inferior().read_memory(storage.start, len(storage)))

    def referent(self, value: Value) -> Value:
        code = value.type.strip_typedefs().code
        is_reference = code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
        return value.referenced_value() if is_reference else value

    def shape(self, value: Value) -> Shape:
        kind = value.type.strip_typedefs().unqualified()
        if kind.code == gdb.TYPE_CODE_BOOL:
            return Shape("plain", bool(value))
        if kind.name == "char":
            return Shape("plain", {"char": int(value) % 256})
        if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
            return Shape("plain", int(value))
        if kind.code == gdb.TYPE_CODE_FLT:
            return recorder.number_shape(float(value))
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return Shape("array", (value[i] for i in range(kind.range()[1] + 1)))
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return class_shape(value)
        if kind.code != gdb.TYPE_CODE_PTR:
            raise TypeError(kind)
        if int(value) == 0:
            return Shape("plain", None)
        if kind.target().unqualified().name == "char":
            return Shape("plain", value.string("utf-8", "replace")[:LONGEST_TEXT])
        return Shape("pointer", value.dereference())


def trace() -> None:
    recorder.record(Gdb())


def select_users_frame(event: Any) -> None:
    if not isinstance(event, gdb.SignalEvent):
        return
    frame = gdb.newest_frame()
    while frame is not None:
        table = frame.find_sal().symtab
        if table is not None and is_users(table.fullname()):
            frame.select()
            gdb.execute("frame")
            return
        frame = frame.older()


def debug() -> None:
    gdb.events.stop.connect(select_users_frame)
