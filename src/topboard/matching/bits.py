"""Sets of vertices as integers: bit `v` is set if vertex `v` belongs to the set."""

from collections.abc import Iterable
from itertools import compress, count

_DIGIT_VALUES = bytes.maketrans(b"01", b"\x00\x01")


def members(mask: int) -> list[int]:
    """The vertices of a set, in ascending order."""
    if mask.bit_count() > 12:  # one pass over the digits beats taking many bits one by one
        return list(compress(count(), bin(mask)[:1:-1].encode().translate(_DIGIT_VALUES)))
    found = []
    while mask:
        vertex = mask.bit_length() - 1
        found.append(vertex)
        mask ^= 1 << vertex
    found.reverse()
    return found


def first(mask: int) -> int:
    """The smallest vertex of a set, or -1 if it is empty."""
    return (mask & -mask).bit_length() - 1


def mask_of(vertices: Iterable[int]) -> int:
    mask = 0
    for vertex in vertices:
        mask |= 1 << vertex
    return mask
