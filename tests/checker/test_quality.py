"""The measures of a round and the comparison of two, against exhaustion on small fields."""

import random
from functools import cache
from itertools import pairwise

from tests.oracle import Oracle, order_key
from tests.positions import random_position
from topboard.dutch.field import Field
from topboard.dutch.quality import assess, compare, look_ahead

SEEDS = range(150)


@cache
def oracle_of(seed):
    return Oracle(Field(random_position(seed, players=(5, 9))))


def some_rounds(seed, count):
    rounds = oracle_of(seed).rounds
    return random.Random(seed).sample(rounds, min(count, len(rounds)))


def expected_values(oracle, answer, index):
    """The oracle's values in the form of `Measure.value`."""
    values = oracle.quality(answer, index)
    score = oracle.scores[index]
    values["C8"] = values["C8"] and values["C8"][1]
    for code in ("C18", "C20"):
        values[code] = tuple(score + gap for unpaired, gap in values[code] if unpaired)
    return values


def test_every_bracket_of_any_round_is_measured_as_by_exhaustion():
    for seed in SEEDS:
        oracle = oracle_of(seed)
        for answer in some_rounds(seed, 3):
            quality = assess(oracle.field, answer)
            for index, bracket in enumerate(quality.brackets):
                parts = (bracket.mdps, bracket.residents, bracket.pairs, bracket.downfloaters)
                assert (bracket.score, *parts) == oracle.candidate(answer, index)
                values = {code: measure.value for code, measure in bracket.measures.items()}
                if "C8" in values:
                    values["C8"] = look_ahead(oracle.field, quality, index).value
                assert {"C8": (), "C9": 0} | values == expected_values(oracle, answer, index), seed


def test_c5_and_then_the_first_bracket_that_differs_decide_between_two_rounds():
    for seed in SEEDS:
        oracle = oracle_of(seed)
        rounds = some_rounds(seed, 4)
        for both in pairwise(rounds):
            assert both[compare(oracle.field, *both).better] == oracle.best(both), seed


def test_the_order_key_sorts_the_candidates_of_a_bracket_as_article_4_does():
    oracle = Oracle(Field(random_position(0, players=(8, 8), rounds=(0, 0))))

    def key(answer):
        return list(assess(oracle.field, answer).brackets[0].order.key().values())

    expected = sorted(oracle.rounds, key=lambda answer: order_key(oracle.candidate(answer, 0)))
    assert len(expected) > 20
    assert sorted(oracle.rounds, key=key) == expected


def test_a_round_does_not_differ_from_itself():
    oracle = oracle_of(1)
    assert compare(oracle.field, oracle.rounds[0], oracle.rounds[0]) is None
