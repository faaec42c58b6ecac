"""A set of bits gives the same moves from the interpreter's tables as from the loop that machine code uses."""

import random

import pytest

from rulesdsl.kernel.fast.move_tables import MoveTable


@pytest.mark.parametrize("size", [0, 1, 8, 28, 56, 57, 60, 61, 63, 64, 130, 400])
def test_both_ways_list_the_members_in_order(size):
    moves, dice = [object() for _ in range(size)], random.Random(size)
    table = MoveTable(moves)
    for members in [
        0,
        (1 << size) - 1,
        *(1 << bit for bit in range(size)),
        *(dice.getrandbits(size) for _ in range(20)),
    ]:
        for add in (table.add, table.add_bit_by_bit):
            add(members, listed := [])
            assert listed == [move for bit, move in enumerate(moves) if members >> bit & 1]
