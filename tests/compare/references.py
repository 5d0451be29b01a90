"""The programs to compare with."""

import json
import sys
from pathlib import Path

FAULTY = Path(__file__).with_name("faulty_engine.py")


def faulty(fault, script=FAULTY):
    return f'"{sys.executable}" "{script}" {fault}'


def compare(cli, reference, options, *more):
    """The exit code and the figures of `topboard compare`, in this process."""
    arguments = [*options.split(), "--workers", 1, "--format", "json", *more]
    done = cli("compare", "--reference", reference, *arguments)
    assert done.out, done.err
    return done.code, json.loads(done.out)


def causes(figures):
    return {(one["kind"], one["better"], one["criterion"]) for one in figures["findings"]}
