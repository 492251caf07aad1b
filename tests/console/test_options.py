import pytest
from helpers import move, unwrapped

from order_chaos import Level, Role, __version__
from order_chaos.console.options import Options, parse_options


def test_no_flags_leave_everything_open():
    assert parse_options([]) == Options(level=Level.HARD)


@pytest.mark.parametrize(
    "moves",
    [
        "c3x,d4o",
        "C3X, D4O",
        "c3x,d4o,",
        "c3x d4o",
        "c3 x,d4 o\r",
        "1. c3x 2. d4o?",
        "  1. c3x?\r\n  2. d4o\r\n",
        "1.c3x, 2.d4o",
        "c3x,\nd4o",
        "3.cx,4.do",
        pytest.param("c3x,d4o".ljust(4000), id="4,000 characters"),
    ],
)
def test_moves_start_with_order_on_the_smallest_grid(moves):
    expected = Options(size=6, first=Role.ORDER, moves=(move("c3x"), move("d4o")))
    assert parse_options(["--moves", moves]) == expected


def test_moves_that_are_too_long_are_refused_before_any_pattern_runs(monkeypatch, capsys):
    monkeypatch.setattr("order_chaos.console.options.re", None)
    monkeypatch.setattr("order_chaos.console.options._REVIEW_TRIMMINGS", None)
    with pytest.raises(SystemExit):
        parse_options(["--moves", f"c3x{' ' * 30_000}d4o,e5x"])
    assert "over 4,000 characters" in capsys.readouterr().err


def test_values_are_read_as_at_a_prompt():
    options = parse_options(["--size", "7x7", "--role", "Chaos", "--level", "EASY"])
    assert options == Options(size=7, role=Role.CHAOS, level=Level.EASY)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--size", "5"], "6 to 9"),
        (["--size", "6" * 5000], "--size: That is over 200 characters"),
        (["--size", "7х7"], "--size: Letters must be Latin"),
        (["--role", "сhaos"], "--role: Letters must be Latin"),
        (["--first", "оrder"], "--first: Letters must be Latin"),
        (["--level", "еasy"], "--level: Letters must be Latin"),
        (["--moves", "с4о"], "move 1, 'с4о': Letters must be Latin"),
        (["--role", "both"], "--role: invalid choice"),
        (["--level", "expert"], "--level: invalid choice"),
        (["--seed", "x"], "--seed: invalid"),
        (["--siz", "6"], "unrecognized"),
        (["\x1b[2J"], "\\x1b[2J"),
        (["--moves", "c3x,d4"], "move 2, 'd4': Which symbol goes on d4? Type d4x or d4o.\n"),
        (["--moves", "c3x,help"], "a column and X or O, like c4x.\n"),
        (["--moves", "c3x,,d4o"], "move 2, ''"),
        (["--moves", "c3x,c3o"], "move 2, 'c3o': c3 is taken. Pick an empty square, like c4o."),
        (["--moves", "g1x"], "move 1, 'g1x': That square is off the grid"),
        (["--moves", "c3x,\x1b[2J"], "move 2, '\\x1b[2J'"),
        (["--moves", "c" + "3" * 200], "move 1, 'c3333333333333333333': That is over 200"),
        (["--moves", "c" + "3" * 5000], "--moves: That is over 4,000 characters"),
        (["--moves", "c3x,d4o".ljust(4001)], "--moves: That is over 4,000 characters"),
        (["--moves", "a1x,a2x,a3x,a4x,a5x,f6o"], "move 6, 'f6o': The game is already over"),
    ],
)
def test_a_bad_flag_exits_with_its_reason(capsys, arguments, reason):
    with pytest.raises(SystemExit) as exit_:
        parse_options(arguments)
    output, errors = capsys.readouterr()
    assert (exit_.value.code, output) == (2, "")
    assert reason in errors
    assert len(errors) < 300
    assert "\x1b" not in errors


@pytest.mark.parametrize(("flag", "said"), [("--version", __version__), ("--help", "--moves")])
def test_version_and_help(capsys, flag, said):
    with pytest.raises(SystemExit) as exit_:
        parse_options([flag])
    assert exit_.value.code == 0
    assert said in capsys.readouterr().out


def test_help_fits_a_screen_and_says_which_defaults_moves_changes(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    with pytest.raises(SystemExit):
        parse_options(["--help"])
    page = capsys.readouterr().out
    assert "these moves, by default on 6x6 with Order first" in unwrapped(page)
    assert len(page.splitlines()) < 24


def test_a_level_flag_takes_a_number():
    assert parse_options(["--level", "3"]).level is Level.TRICKY


def test_help_has_no_colour_even_if_that_is_forced(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    with pytest.raises(SystemExit):
        parse_options(["--no-color", "--help"])
    assert "\x1b" not in capsys.readouterr().out
