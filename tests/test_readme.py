"""The README's examples are real."""

import doctest
import io
import re
from pathlib import Path

from order_chaos.__main__ import main

README = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")


def test_the_python_example():
    example = doctest.DocTestParser().get_doctest(README, {}, "README", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert failed == 0 < attempted


def test_the_transcript(monkeypatch, capsys):
    pattern = r"```console\n\$ python -m order_chaos (.*?)\n(.*?)```"
    flags, transcript = re.search(pattern, README, re.DOTALL).groups()
    typed = re.compile(r"(?<=\): ).*")
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed.findall(transcript))))
    main(flags.split())
    output = capsys.readouterr().out
    for part in re.split(r"(?m)^\.\.\.\n", typed.sub("", transcript)):
        assert part in output
