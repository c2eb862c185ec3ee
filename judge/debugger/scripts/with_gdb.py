"""Makes gdb select the user's own frame after a crash."""

import os
from typing import Any

import gdb

USERS_FILES = os.environ["WSJUDGE_FILES"].splitlines()


def select_users_frame(event: Any) -> None:
    if not hasattr(event, "stop_signal"):
        return
    frame: Any = gdb.newest_frame()
    while frame is not None:
        table = frame.find_sal().symtab
        if table is not None and os.path.realpath(table.fullname()) in USERS_FILES:
            frame.select()
            gdb.execute("frame")
            return
        frame = frame.older()


gdb.events.stop.connect(select_users_frame)
