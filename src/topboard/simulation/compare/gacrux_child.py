"""Runs gacrux once for each line of input: its arguments in, its pairs out, both as JSON."""

import importlib
import io
import json
import sys
from contextlib import redirect_stdout

_NO_VALID_PAIRING = 505
_FIRST_ERROR = 400


def _reply(arguments: list[str]) -> dict[str, object]:
    sys.argv = ["pairingchecker", *arguments, "-dT"]
    checker = importlib.import_module("gacrux.pairingchecker").pairingchecker()
    checker.common_main()
    status = checker.resultjson["status"]
    if status["code"] == _NO_VALID_PAIRING and "-p" in arguments:
        return {"rounds": [[]]}
    if status["code"] >= _FIRST_ERROR:
        return {"error": f"status {status['code']}: {status['error']}"}
    result = checker.resultjson["pairingResult"]
    return {"rounds": [round["pairs"] for round in result.get("roundpairing", [result])]}


def main() -> None:
    for line in sys.stdin:
        try:
            with redirect_stdout(io.StringIO()):
                reply = _reply(json.loads(line))
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
