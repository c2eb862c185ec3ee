"""What `wsjudge trace` and `wsjudge debug` need of lldb."""

from __future__ import annotations

import codecs
import functools
import os
import re
from typing import Any, Iterator

import lldb

import recorder
from recorder import LONGEST_TEXT, Frame, Function, Place, Row, Shape, Stop, Value

STRING_TYPE = re.compile(r"std::(\w+::)?(basic_string(_view)?<char\b.*>|string)")
CLOSURE_TYPE = re.compile(r"(^|::)(\((unnamed|anonymous|lambda)[^:]*|<lambda.*>)?$")
FLOAT_TYPES = (lldb.eBasicTypeFloat, lldb.eBasicTypeDouble, lldb.eBasicTypeLongDouble)
CRASHES = (lldb.eStopReasonSignal, lldb.eStopReasonException, lldb.eStopReasonInstrumentation)


@functools.cache
def is_users(file: str | None) -> bool:
    return file is not None and os.path.realpath(file) in recorder.users_files()


def type_of(value: Value) -> Any:
    return value.GetType().GetCanonicalType().GetUnqualifiedType()


def length_of(code: Any) -> int:
    return int(code.GetEndAddress().GetOffset() - code.GetStartAddress().GetOffset())


def children_of(value: Value) -> Iterator[Value]:
    return (value.GetChildAtIndex(i) for i in range(value.GetNumChildren()))


def fields_of(value: Value) -> Iterator[tuple[str, Value]]:
    kind = type_of(value)
    bases = {kind.GetDirectBaseClassAtIndex(i).GetName()
             for i in range(kind.GetNumberOfDirectBaseClasses())}
    for child in children_of(value):
        if child.GetName() in bases:
            yield from fields_of(child)
        else:
            yield child.GetName() or "", child


def string_shape(value: Value) -> Shape:
    """lldb gives libc++'s strings as C literals, but does not always know libstdc++'s."""
    for pointer, length in (("._M_dataplus._M_p", "._M_string_length"), ("._M_str", "._M_len")):
        size = value.GetValueForExpressionPath(length)
        if size.IsValid():
            count = min(size.GetValueAsUnsigned(), LONGEST_TEXT)
            letters = value.GetValueForExpressionPath(pointer).GetPointeeData(0, count)
            return recorder.text_shape(bytes(letters.uint8s) if count else b"")
    summary = value.GetSummary()
    literal = summary[summary.index('"') + 1:summary.rindex('"')]
    literal = re.sub(r"\\.", lambda escape: r"\033" if escape[0] == r"\e" else escape[0], literal)
    data = codecs.decode(literal.encode("utf-8", "replace"), "unicode_escape").encode("latin-1")
    return recorder.text_shape(data)


def class_shape(value: Value) -> Shape:
    name = type_of(value).GetName() or ""
    if STRING_TYPE.fullmatch(name):
        return string_shape(value)
    if value.IsSynthetic():
        # lldb 14 takes a hash table that g++ compiled to be empty.
        size = value.GetNonSyntheticValue().GetValueForExpressionPath("._M_h._M_element_count")
        if size.IsValid() and size.GetValueAsUnsigned() != value.GetNumChildren():
            raise ValueError(name)
        return Shape("items", children_of(value))
    return Shape("closure" if CLOSURE_TYPE.search(name) else "struct", fields_of(value))


def stop_of(thread: Any) -> Stop | None:
    reason, number, frame = thread.GetStopReason(), thread.GetIndexID(), thread.GetFrameAtIndex(0)
    if reason == lldb.eStopReasonBreakpoint:
        return Stop("breakpoint", number, frame)
    if reason == lldb.eStopReasonPlanComplete:
        result = thread.GetStopReturnValue()
        return Stop("return", number, frame, result if result.IsValid() else None)
    if reason in CRASHES:
        signal = thread.GetStopReasonDataAtIndex(0) if reason == lldb.eStopReasonSignal else 0
        return Stop("signal", number, frame, signal=signal)
    return None


class Lldb:
    def __init__(self, debugger: Any) -> None:
        debugger.SetAsync(False)
        self.target = debugger.GetSelectedTarget()
        self.process: Any = None
        self.stepping_out: Any = None
        self.globals: list[Value] | None = None

    def start(self) -> None:
        if self.process is not None:
            self.process.Kill()
        self.target.DeleteAllBreakpoints()
        self.stepping_out = self.globals = None
        launch = self.target.GetLaunchInfo()
        launch.SetLaunchFlags(launch.GetLaunchFlags() | lldb.eLaunchFlagStopAtEntry)
        launch.SetEnvironment(self.target.GetEnvironment(), False)
        error = lldb.SBError()
        self.process = self.target.Launch(launch, error)
        if error.Fail():
            raise RuntimeError(error.GetCString())

    def functions(self) -> Iterator[Function]:
        for symbol in self.target.GetModuleAtIndex(0):
            address = symbol.GetStartAddress()
            file = address.GetLineEntry().GetFileSpec()
            function = address.GetFunction()
            if function.IsValid() and is_users(file.fullpath):
                rows = list(self.rows_of(function))
                yield Function(function.GetName(), os.path.realpath(file.fullpath), rows)

    def rows_of(self, function: Any) -> Iterator[Row]:
        address = function.GetStartAddress().GetLoadAddress(self.target)
        end = address + length_of(function)
        while address < end:
            entry = self.target.ResolveLoadAddress(address).GetLineEntry()
            if entry.GetLine() > 0:
                yield Row(address, entry.GetLine())
            address += max(length_of(entry), 1)

    def global_variables(self) -> Iterator[tuple[str, Value]]:
        if self.globals is None:
            everything = self.target.FindGlobalVariables(".", 2**31, lldb.eMatchTypeRegex)
            self.globals = [value for value in everything
                            if is_users(value.GetDeclaration().GetFileSpec().fullpath)]
        return ((value.GetName().removeprefix("::"), value) for value in self.globals)

    def break_at(self, address: int) -> None:
        self.target.BreakpointCreateByAddress(address)

    def break_at_return(self, frame: Frame) -> None:
        self.stepping_out = frame.GetThread()

    def resume(self) -> list[Stop]:
        # A step out that a breakpoint interrupts stays pending, so they nest as the calls do.
        thread, self.stepping_out = self.stepping_out, None
        if thread is None:
            self.process.Continue()
        else:
            thread.StepOut()
        if self.process.GetState() != lldb.eStateStopped:
            return [Stop("exit")]
        stops = [stop for stop in map(stop_of, self.process) if stop is not None]
        return [stop for stop in stops if stop.reason == "signal"] or stops

    def caller(self, frame: Frame) -> Frame:
        older = frame.GetThread().GetFrameAtIndex(frame.GetFrameID() + 1)
        return older if older.IsValid() else None

    def program_counter(self, frame: Frame) -> int:
        return int(frame.GetPC())

    def stack_pointer(self, frame: Frame) -> int:
        return int(frame.GetSP())

    def place(self, frame: Frame) -> Place:
        entry = frame.GetFunction().GetStartAddress().GetLoadAddress(self.target)
        return Place(entry, frame.GetLineEntry().GetLine())

    def arguments(self, frame: Frame) -> Iterator[tuple[str, Value]]:
        options = lldb.SBVariablesOptions()
        options.SetIncludeArguments(True)
        options.SetIncludeRuntimeSupportValues(True)  # Such as g++'s __closure.
        return ((value.GetName(), value) for value in frame.GetVariables(options))

    def local_variables(self, frame: Frame) -> Iterator[Value]:
        return iter(frame.GetVariables(False, True, False, True))

    def storage(self, value: Value) -> range:
        address = value.GetLoadAddress()
        if address == lldb.LLDB_INVALID_ADDRESS:
            return range(0)
        return range(address, address + value.GetByteSize())

    def memory(self, storage: range) -> bytes:
        return bytes(self.process.ReadMemory(storage.start, len(storage), lldb.SBError()))

    def referent(self, value: Value) -> Value:
        if not value.GetType().IsReferenceType():
            return value
        referent = value.GetNonSyntheticValue().Dereference()
        referent.SetPreferSyntheticValue(True)
        return referent

    def shape(self, value: Value) -> Shape:
        if value.GetError().Fail():
            raise ValueError(value.GetError().GetCString())
        kind = type_of(value)
        basic, flags = kind.GetBasicType(), kind.GetTypeFlags()
        if basic == lldb.eBasicTypeBool:
            return Shape("plain", value.GetValueAsUnsigned() != 0)
        if kind.GetName() == "char":
            return Shape("plain", {"char": value.GetValueAsUnsigned() % 256})
        if basic in FLOAT_TYPES:
            return recorder.number_shape(float(value.GetValue()))
        if flags & (lldb.eTypeIsInteger | lldb.eTypeIsEnumeration):
            is_signed = flags & (lldb.eTypeIsSigned | lldb.eTypeIsEnumeration)
            return Shape("plain",
                         value.GetValueAsSigned() if is_signed else value.GetValueAsUnsigned())
        if flags & lldb.eTypeIsArray:
            return Shape("array", children_of(value))
        if flags & (lldb.eTypeIsClass | lldb.eTypeIsStructUnion):
            return class_shape(value)
        if not flags & lldb.eTypeIsPointer:
            raise TypeError(kind.GetName())
        if value.GetValueAsUnsigned() == 0:
            return Shape("plain", None)
        if kind.GetPointeeType().GetUnqualifiedType().GetName() == "char":
            return string_shape(value)
        return Shape("pointer", value.Dereference())


def trace(debugger: Any) -> None:
    recorder.record(Lldb(debugger))


class SelectUsersFrame:
    """A stop hook."""

    def __init__(self, target: Any, arguments: Any, session: Any) -> None:
        pass

    def handle_stop(self, context: Any, stream: Any) -> bool:
        thread = context.GetThread()
        if thread.GetStopReason() not in CRASHES:
            return True
        for frame in thread:
            if is_users(frame.GetLineEntry().GetFileSpec().fullpath):
                thread.SetSelectedFrame(frame.GetFrameID())
                break
        return True
