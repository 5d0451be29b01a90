import pytest

from tests.cli.running import SETTINGS, Run
from topboard.cli import dropin, main


@pytest.fixture(autouse=True)
def _english_in_an_empty_folder(monkeypatch, tmp_path):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save(tmp_path):
    def write(text, name="event.trf"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


def _in_process(program, capsys):
    def call(*arguments):
        code = program([str(argument) for argument in arguments])
        return Run(code, *(text.replace("\r\n", "\n") for text in capsys.readouterr()))

    return call


@pytest.fixture
def cli(capsys):
    return _in_process(main.main, capsys)


@pytest.fixture
def engine(capsys):
    return _in_process(dropin.main, capsys)
