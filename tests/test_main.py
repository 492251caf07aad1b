"""The real process: through pipes, and on a pseudo-terminal."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import BARREN_MOVES
from pseudo_terminal import GAME, PATIENCE, ROOT, on_terminal, posix_only, run_command, run_script

from order_chaos.console.resume import quoted_for_windows, starting_command
from order_chaos.console.terminal import CHUNK

TWO = "--two-players --size 6 --first order"
EXE = ".exe" if os.name == "nt" else ""


def run(flags, typed=b"", **environment):
    result = run_command(GAME + flags.split(), typed, **environment)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode("ascii").replace("\r\n", "\n")


def test_a_whole_game_repeats_exactly_with_the_same_seed():
    lines = ["6", *BARREN_MOVES, "resign", "swap", *BARREN_MOVES]
    flags, typed = "--seed 5 --level medium", "\n".join(lines).encode()
    output = run(flags, typed, PYTHONHASHSEED="1")
    assert re.search(r"^Game over: (Order|Chaos) wins", output, re.MULTILINE)
    assert "\x1b" not in output
    assert run(flags, typed, PYTHONHASHSEED="2") == output


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_bytes_that_are_not_text_are_refused_in_any_encoding(encoding):
    output = run(TWO, b"\xff\x81\xfe\n\xc3\xa9\nc4o\r\n", PYTHONIOENCODING=encoding)
    assert output.count("A move is a row") == 2
    assert "--moves c4o\n" in output


def after_a_line_was_read(typed):
    script = "input(); from order_chaos.__main__ import main; raise SystemExit(main([]))"
    return run_script(script, typed, PYTHONIOENCODING="utf-8")


def test_a_program_that_has_read_a_piped_line_hands_the_next_to_the_game():
    result = after_a_line_was_read(b"x\n7\n")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"python -m order_chaos --size 7 " in result.stdout


def test_bytes_that_such_a_programs_stream_cannot_decode_end_the_game_with_the_cause():
    result = after_a_line_was_read(b"x\n7\n" + b" " * CHUNK + b"\xff\n")
    assert (result.returncode, result.stderr.strip()) == (1, b"order-chaos: the input is not utf-8")
    assert b"python -m order_chaos --size 7 " in result.stdout


@posix_only
@pytest.mark.parametrize(
    ("redirection", "last_line"), [("<&-", [b"Goodbye."]), ("2>&-", [b"Goodbye."]), (">&-", [])]
)
def test_a_closed_stream_ends_the_game_quietly(redirection, last_line):
    result = run_command(["sh", "-c", f'"$@" {redirection}', "sh", *GAME])
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.splitlines()[-1:] == last_line


@pytest.mark.parametrize("flags", [TWO, "--help"])
def test_output_that_nobody_reads_is_silent(flags):
    reader, writer = os.pipe()
    os.close(reader)
    result = run_command(GAME + flags.split(), b"c4o\n", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("flags", [TWO, "--help"])
def test_a_full_disk_is_reported(flags):
    with open("/dev/full", "w") as full:
        result = run_command(GAME + flags.split(), stdout=full)
    assert (result.returncode, result.stderr) == (1, b"order-chaos: No space left on device\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
def test_a_line_of_100_megabytes_is_refused_in_constant_memory():
    typing = "head -c 100000000 /dev/zero | tr '\\0' a; printf '\\nc4o\\n'"
    command = ["sh", "-c", f'({typing}) | (ulimit -v 150000; "$@" {TWO})', "sh", *GAME]
    result = run_command(command)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(b"over 200 characters") == 1
    assert b"--moves c4o\n" in result.stdout


def test_the_line_after_a_long_one_is_read_whole():
    lengths = {"a1x": CHUNK - 1, "a2o": CHUNK, "a3x": CHUNK + 1, "a4o": 2 * CHUNK - 1}
    output = run(TWO, "".join(f"{'a' * n}\n{move}\n" for move, n in lengths.items()).encode())
    assert (output.count("over 200"), output.count(" to move: ")) == (4, 9)
    assert "--moves a1x,a2o,a3x,a4o\n" in output


def install(folder, python_flags=""):
    """A Python and the game's script, as in the `bin` of a virtual environment."""
    folder.mkdir()
    (folder / "python3").symlink_to(os.path.realpath(sys.executable))
    (folder / "order-chaos").write_text(
        f"#!{folder}/python3 {python_flags}\nimport sys\nsys.path.insert(0, {str(ROOT)!r})\n"
        "from order_chaos.__main__ import main\nmain()"
    )
    (folder / "order-chaos").chmod(0o755)
    return folder


def check_the_start(typed, printed, folder, path):
    """Typed in this folder, with this PATH, the game gives a usage and a resume line that runs."""

    def shell(line):
        environment = {"PATH": str(path), "PYTHONPATH": str(ROOT)}
        return subprocess.check_output(
            line, shell=True, input="", text=True, cwd=folder, env=environment, timeout=PATIENCE
        )

    resume = shell(f"{typed} {TWO} --moves c4o").splitlines()[-2]
    assert resume == f"{printed} --size 6 --two-players --first order --moves c4o"
    assert shell(resume).splitlines()[-2] == resume
    assert shell(f"{typed} --help").startswith(f"usage: {printed} ")


@posix_only
@pytest.mark.parametrize("python_flags", ["", "-E"])
@pytest.mark.parametrize(
    "command",
    ["python3 -m order_chaos", "order-chaos", "'{folder}/off path/order-chaos'", "./order-chaos"],
)
def test_the_resume_line_and_the_usage_start_with_the_command_that_was_run(
    tmp_path, command, python_flags
):
    on_path = install(tmp_path / "bin", python_flags)
    off_path = shutil.copytree(on_path, tmp_path / "off path", symlinks=True)
    command = command.format(folder=tmp_path)
    check_the_start(command, command, folder=off_path, path=on_path)


@posix_only
@pytest.mark.parametrize("path", ["nothing", "other"])
def test_a_script_that_its_name_would_not_start_keeps_its_python(tmp_path, path):
    folder = install(tmp_path / "bin")
    install(tmp_path / "other")
    printed = f"{folder}/python3 order-chaos"
    check_the_start("./python3 order-chaos", printed, folder, tmp_path / path)


@posix_only
def test_a_script_that_is_not_executable_keeps_its_python(tmp_path):
    folder = install(tmp_path / "bin")
    (folder / "order-chaos").chmod(0o644)
    check_the_start("python3 ./order-chaos", "python3 ./order-chaos", folder, path=folder)


@pytest.mark.parametrize("executable", ["", None])
def test_a_python_that_does_not_know_its_own_path_plays_and_resumes_as_a_module(executable):
    script = f"""
import runpy, sys
sys.executable, sys.orig_argv = {executable!r}, ["python3", "-m", "order_chaos"]
runpy.run_module("order_chaos", run_name="__main__")
"""
    result = run_script(script, b"7\n")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"\npython -m order_chaos --size 7 " in result.stdout


@posix_only
def test_arrow_keys_edit_the_line():
    pytest.importorskip("readline")
    with on_terminal(TWO) as screen:
        screen.type("", until="Order to move")
        assert "[O]" in screen.type("co\x1b[D4\n", until="Chaos to move")


def test_a_pipe_that_is_closed_in_the_manner_of_windows_is_silent():
    script = """
import errno, unittest.mock, order_chaos.__main__ as game
game.Terminal.say = unittest.mock.Mock(side_effect=OSError(errno.EINVAL, "Invalid argument"))
raise SystemExit(game.main([]))
"""
    result = run_script(script)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.fixture(params=["my games", "R&D"])
def environment(monkeypatch, tmp_path, request):
    """The folder of the programs of a virtual environment that is not active."""
    folder = tmp_path / request.param
    folder.mkdir()
    python = folder / f"python{EXE}"
    python.touch(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setenv("PATH", str(tmp_path))
    return folder


def quoted(path):
    return f'"{path}"' if os.name == "nt" else f"'{path}'"


@pytest.mark.parametrize(
    "base", ["C:/Python311/python.exe", "/Library/Python.app/Contents/MacOS/Python"]
)
def test_a_launcher_of_another_python_resumes_with_its_own(monkeypatch, environment, base):
    monkeypatch.setattr(sys, "orig_argv", [base, "-m", "order_chaos", "--plain"])
    monkeypatch.setattr(sys, "argv", ["__main__.py", "--plain"])
    assert starting_command() == f"{quoted(sys.executable)} -m order_chaos"
    monkeypatch.setenv("PATH", str(environment))
    assert starting_command() == "python -m order_chaos"


def test_the_installed_command_resumes_as_itself_although_pip_drops_its_exe(
    monkeypatch, environment
):
    command = environment / "order-chaos.exe"
    command.touch(0o755)
    monkeypatch.setattr(sys, "orig_argv", ["C:/Python311/python.exe", str(command)])
    monkeypatch.setattr(sys, "argv", [str(environment / "order-chaos")])
    assert starting_command() == quoted(command)


def test_a_name_is_short_only_if_the_path_finds_this_very_program(monkeypatch, environment):
    monkeypatch.setattr(sys, "orig_argv", ["python", "-m", "order_chaos"])
    monkeypatch.setattr(sys, "argv", ["__main__.py"])
    (environment.parent / f"python{EXE}").touch(0o755)
    assert starting_command() == f"{quoted(sys.executable)} -m order_chaos"


@pytest.mark.parametrize("word", ["-m", "order_chaos", r"C:\Zoë\PROGRA~1\c++/3.11\python.exe"])
def test_on_windows_a_plain_word_has_no_quotes(word):
    assert quoted_for_windows(word) == word


@pytest.mark.parametrize("mark", " &^()<>|,;=!'")
def test_on_windows_a_word_with_any_other_mark_is_quoted(mark):
    assert quoted_for_windows(rf"C:\R{mark}D\python.exe") == rf'"C:\R{mark}D\python.exe"'


AWKWARD_WORDS = {"": '""', "R&D\\": r'"R&D\\"', 'a="R&D"': '"a=""R&D"""', r"a\"b": r'"a\\""b"'}


@pytest.mark.parametrize(("word", "expected"), AWKWARD_WORDS.items())
def test_on_windows_nothing_in_a_word_ends_its_quotes_or_escapes_them(word, expected):
    assert quoted_for_windows(word) == expected


@pytest.mark.skipif(os.name != "nt", reason="needs cmd")
def test_cmd_hands_each_quoted_word_to_python_unchanged():
    words = ["R&D", "a^b (c)", *AWKWARD_WORDS]
    command = [sys.executable, "-c", "import sys; print(sys.argv[1:])", *words]
    line = " ".join(map(quoted_for_windows, command))
    assert subprocess.check_output(line, shell=True, text=True, timeout=PATIENCE) == f"{words}\n"


IDLE = ["python3", "-c", "__import__('idlelib.run').run.main(False)", "50123"]


@pytest.mark.parametrize(
    ("process", "game"),
    [
        (IDLE, ["/games/order_chaos/__main__.py"]),
        (IDLE, ["/games/order_chaos/__main__.py", "--size", "7"]),
        (IDLE, ["/games/order_chaos/__main__.py", "--size", "7", "--role", "chaos"]),
        (IDLE, [""]),
        (["python3", "-m", "idlelib", "-n"], ["/games/order_chaos/__main__.py"]),
        (["/order-chaos/.venv/bin/python"], [""]),
        (["python3", "/order-chaos/.venv/bin/ipython"], ["/games/order_chaos/__main__.py"]),
    ],
)
def test_inside_another_programs_process_the_game_resumes_as_a_module(monkeypatch, process, game):
    monkeypatch.setattr(sys, "orig_argv", process)
    monkeypatch.setattr(sys, "argv", game)
    assert starting_command() == "python -m order_chaos"


def test_a_script_of_any_name_resumes_as_itself(monkeypatch):
    monkeypatch.setattr(sys, "executable", "python3")
    monkeypatch.setattr(sys, "orig_argv", ["python3", "play.py", "--plain"])
    monkeypatch.setattr(sys, "argv", ["play.py", "--plain"])
    assert starting_command() == "python3 play.py"


def test_an_older_python_is_told_what_it_needs_before_it_reads_any_newer_code():
    script = """
import runpy, sys
sys.version, sys.version_info = "3.9.6 (default)", (3, 9, 6)
sys.modules["order_chaos.board"] = None
runpy.run_module("order_chaos", run_name="__main__")
"""
    result = run_script(script)
    assert (result.returncode, result.stdout) == (1, b"")
    assert re.fullmatch(r".*3\.10 or later.*3\.9\.6\.\s*", result.stderr.decode())


def test_the_check_of_the_version_has_no_syntax_that_an_older_python_lacks():
    tree = ast.parse((ROOT / "order_chaos" / "__init__.py").read_text(encoding="ascii"))
    assert not any(isinstance(node, ast.JoinedStr | ast.AnnAssign) for node in ast.walk(tree))
