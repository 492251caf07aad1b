"""What decides colour on Windows. A stand-in plays its console, so these run anywhere."""

import ctypes
import io
import os
import sys
from types import SimpleNamespace

import pytest

from order_chaos.console.terminal import Terminal

# Console modes without and with ENABLE_VIRTUAL_TERMINAL_PROCESSING.
PRINTS_CODES, OBEYS_CODES = 3, 7


class Kernel32:
    """It has no SetConsoleMode, for the game must only read. With no mode, the call fails."""

    OUTPUT = 40

    def __init__(self, mode):
        self.mode = mode

    def GetStdHandle(self, stream):  # noqa: N802
        return self.OUTPUT if stream == -11 else -1

    def GetConsoleMode(self, handle, mode):  # noqa: N802
        if self.mode is None or handle.value != self.OUTPUT:
            return 0
        ctypes.cast(mode, ctypes.POINTER(ctypes.c_ulong))[0] = self.mode
        return 1


@pytest.fixture
def has_colour(monkeypatch):
    def run(mode, platform="win32", is_terminal=True, allow_colour=True, **environment):
        with monkeypatch.context() as patch:
            patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=Kernel32(mode)), raising=False)
            patch.setattr(sys.stdout, "isatty", lambda: is_terminal)
            patch.setattr(sys, "stdin", io.StringIO())
            patch.setattr(os, "environ", environment)
            patch.setattr(sys, "platform", platform)
            return Terminal(allow_colour=allow_colour, allow_frame=True).has_colour

    return run


@pytest.mark.parametrize("environment", [{}, {"WT_SESSION": "1"}])
@pytest.mark.parametrize(
    ("mode", "is_coloured"), [(OBEYS_CODES, True), (PRINTS_CODES, False), (None, False)]
)
def test_on_windows_the_consoles_mode_decides(has_colour, environment, mode, is_coloured):
    assert has_colour(mode, **environment) is is_coloured


@pytest.mark.parametrize(
    "cause", [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"allow_colour": False}, {"is_terminal": False}]
)
def test_colour_can_be_turned_off_on_a_console_that_obeys_codes(has_colour, cause):
    assert not has_colour(OBEYS_CODES, **cause)


def test_other_systems_have_no_console_to_ask(has_colour):
    assert has_colour(None, platform="linux")
