from tests.cli.conftest import _english_in_an_empty_folder, cli  # noqa: F401
