"""Starts the game, and turns the ways of leaving it into exit codes."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from order_chaos.console.options import PROGRAM, parse_options
from order_chaos.console.repl import Repl
from order_chaos.console.resume import starting_command
from order_chaos.console.session import Session
from order_chaos.console.terminal import Terminal

EXIT_BAD_STREAM = 1
# Shells report a death by a signal as this plus its number.
EXIT_SIGNALLED = 128
# As for SIGHUP, which Windows cannot name.
EXIT_HUNG_UP = 129


def main(arguments: Sequence[str] | None = None) -> int:
    """With `arguments`, another program is the caller: its signals and name are left alone."""
    _prepare_streams()
    program, is_on_terminal = PROGRAM, sys.stdout.isatty()
    if arguments is None:
        program = starting_command()
        _leave_politely_on_signals(is_on_terminal)
    try:
        try:
            options = parse_options(arguments, program)
            terminal = Terminal(allow_colour=not options.no_color, allow_frame=not options.plain)
            Repl(Session(options, terminal), program).run()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return EXIT_SIGNALLED + signal.SIGINT
    except UnicodeDecodeError:
        print(f"order-chaos: the input is not {sys.stdin.encoding}", file=sys.stderr)
        return EXIT_BAD_STREAM
    except OSError as error:
        # Python flushes again as it exits, and must not complain then.
        with suppress(io.UnsupportedOperation):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_on_terminal and error.errno == errno.EIO:
            return EXIT_HUNG_UP
        # A reader that has gone, such as `head`, is no news. Windows may report it as EINVAL.
        if not (isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL):
            with suppress(OSError):
                os.write(sys.stderr.fileno(), f"order-chaos: {error.strerror}\n".encode())
        return EXIT_BAD_STREAM
    return 0


def _prepare_streams() -> None:
    """A stream that is closed acts as an empty one, and bytes that are not text get refused."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # A stream that the caller has read from can no longer be changed.
            with suppress(io.UnsupportedOperation):
                # Unbuffered, a failed write of the help would be lost: argparse ignores it.
                stream.reconfigure(errors="replace", write_through=False)


def _leave_politely_on_signals(is_on_terminal: bool) -> None:
    """Exiting, rather than dying, prints the resume line. A signal that is ignored stays so."""
    # A window that has gone can show no resume line, and only dying is sure to end the game then:
    # libedit goes on reading a terminal that has hung up, and Python runs no handler meanwhile.
    names = ["SIGTERM"] if is_on_terminal else ["SIGTERM", "SIGHUP"]
    for number in signal.Signals:
        if number.name in names and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(EXIT_SIGNALLED + number))


if __name__ == "__main__":
    sys.exit(main())
