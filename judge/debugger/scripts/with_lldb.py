"""Makes lldb select the user's own frame after a crash."""

import os
from typing import Any

import lldb

USERS_FILES = os.environ["WSJUDGE_FILES"].splitlines()
CRASHES = (lldb.eStopReasonSignal, lldb.eStopReasonException, lldb.eStopReasonInstrumentation)


class SelectUsersFrame:
    """A stop hook."""

    def __init__(self, target: Any, arguments: Any, session: Any) -> None:
        pass

    def handle_stop(self, context: Any, stream: Any) -> bool:
        thread = context.GetThread()
        if thread.GetStopReason() not in CRASHES:
            return True
        for frame in thread:
            if os.path.realpath(frame.GetLineEntry().GetFileSpec().fullpath or "") in USERS_FILES:
                thread.SetSelectedFrame(frame.GetFrameID())
                break
        return True
