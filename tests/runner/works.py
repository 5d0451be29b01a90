"""Small kinds of work. They live in a module of their own so that workers can import them."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Residues:
    modulus: int = 7

    def settings(self):
        return {"modulus": self.modulus}

    def do(self, number, batch):
        batch.tally[f"residue {number * number % self.modulus}"] += 1
        batch.tally["sum"] += number
        if number % 100 == 0:
            batch.findings.append(number)


@dataclass(frozen=True)
class FailsAt(Residues):
    number: int = 0
    error: type = KeyboardInterrupt

    def do(self, number, batch):
        super().do(number, batch)
        if number == self.number:
            raise self.error


class Dies(Residues):
    def do(self, number, batch):
        os._exit(9)
