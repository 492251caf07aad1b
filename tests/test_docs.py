"""The docs' examples are real."""

import doctest
import io
import re
from pathlib import Path

from helpers import board_with, move
from pseudo_terminal import on_terminal, posix_only

from order_chaos.__main__ import main
from order_chaos.ai.heuristic import heat_and_appeal, tension, tensions_after
from order_chaos.ai.position import Position, code_of
from order_chaos.console.commands import COMMANDS

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
MANUAL = (ROOT / "docs" / "manual.md").read_text(encoding="utf-8")
GUIDE = (ROOT / "docs" / "strategy.md").read_text(encoding="utf-8")


def test_the_python_example():
    example = doctest.DocTestParser().get_doctest(MANUAL, {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert failed == 0 < attempted


@posix_only
def test_the_picture():
    picture = re.search(r"```text\n(.*?)```", README, re.DOTALL)[1].splitlines()
    with on_terminal("--size 6 --role order --first order --seed 1") as screen:
        for keys in ("", "c3x\n", "d4x\n"):
            screen.type(keys)
    assert screen.visible()[-len(picture) :] == picture


def test_the_transcript(monkeypatch, capsys):
    pattern = r"```console\n\$ python -m order_chaos (.*?)\n(.*?)```"
    flags, transcript = re.search(pattern, README, re.DOTALL).groups()
    typed = re.compile(r"(?<=\): ).*")
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed.findall(transcript))))
    main(flags.split())
    output = capsys.readouterr().out
    for part in re.split(r"(?m)^\.\.\.\n", typed.sub("", transcript)):
        assert part in output


def test_the_guides_worked_example():
    position = Position.of(board_with(x="c3 c4"))
    heat, _ = heat_and_appeal(position)
    assert f"whose tension is {tension(heat):,}." in GUIDE
    for text in ("c5x", "a1x", "c5o"):
        code = code_of(move(text))
        after = tensions_after(position, [code])[code]
        assert f"| `{text}` | {heat[code]} | {heat[code ^ 1]} | {after:,} |" in GUIDE


def test_the_readme_lists_every_command():
    assert all(re.search(rf"^\| `{name}\b", README, re.MULTILINE) for name in COMMANDS)


def test_every_link_leads_to_a_page_and_to_its_heading():
    links = [
        (page, name, anchor)
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for name, anchor in re.findall(r"\]\(([^#)]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    for page, name, anchor in links:
        target = (page.parent / name if name else page).read_text(encoding="utf-8")
        headings = re.findall(r"(?m)^#+ (.*)", target.lower())
        anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
        assert anchor in ["", *anchors]
