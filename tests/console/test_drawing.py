import io
import os
import sys

import pytest

from order_chaos.console.drawing import SYMBOL_STYLES
from order_chaos.console.terminal import Terminal


def luminance(colour):
    """Of a colour in the 6x6x6 cube of the 256 standard ones, by the WCAG formula."""
    levels = [(0, 95, 135, 175, 215, 255)[(colour - 16) // 6**n % 6] / 255 for n in (2, 1, 0)]
    red, green, blue = (((level + 0.055) / 1.055) ** 2.4 if level else 0 for level in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("style", SYMBOL_STYLES.values())
def test_symbols_have_a_contrast_of_three_on_black_and_on_white(style):
    light = luminance(int(style.partition("38;5;")[2])) + 0.05
    assert min(light / 0.05, 1.05 / light) >= 3


@pytest.mark.parametrize(
    ("system", "environment", "has_colour"),
    [("nt", {}, False), ("nt", {"WT_SESSION": "1"}, True), ("posix", {}, True)],
)
def test_on_windows_only_windows_terminal_gets_colour(monkeypatch, system, environment, has_colour):
    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "isatty", lambda: True)
        patch.setattr(sys, "stdin", io.StringIO())
        patch.setattr(os, "environ", environment)
        patch.setattr(os, "name", system)
        terminal = Terminal(allow_colour=True)
    assert terminal.has_colour == has_colour
