"""The evaluation: a small quantised network whose first layer is updated move by move."""

import cython
from cython.cimports.dama_engine._core.bits import Bits, aligned, first
from cython.cimports.dama_engine._core.board import Board, make_board
from cython.cimports.dama_engine._core.facts import find_facts
from cython.cimports.libc.string import memcpy, memset

if not cython.compiled:
    from cython.cimports.dama_engine._core.network import (
        FACTS,
        ONE,
        SEEN_BY,
        WIDTH,
        Accumulator,
        Change,
        Evaluator,
        Weights,
        fastest_kernel,
        portable_kernel,
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def clear_accumulator(
    evaluator: cython.pointer[cython.const[Evaluator]], accumulator: cython.pointer[Accumulator]
) -> cython.void:
    """Set accumulator to that of an empty board."""
    memset(accumulator, 0, cython.sizeof(Accumulator))
    views: cython.p_short = cython.cast(cython.p_short, cython.address(accumulator.sums))
    view: cython.int
    for view in range(4):
        memcpy(views + view * WIDTH, evaluator.weights.input_bias, 2 * WIDTH)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def evaluate(
    evaluator: cython.pointer[cython.const[Evaluator]],
    board: cython.pointer[cython.const[Board]],
    near: cython.pointer[cython.const[Accumulator]],
    own: cython.pointer[Accumulator],
) -> cython.int:
    """The side to move's lead in hundredths of a man. Fills own from near, which may be any board's, or own itself."""
    change = cython.declare(Change)
    change.adds = change.removes = 0
    find_facts(board, change.facts)
    worth: cython.p_int = cython.cast(cython.pointer[Weights], evaluator.weights).worth
    white: cython.int = near.worth[0]
    black: cython.int = near.worth[1]
    kind: cython.int
    feature: cython.int
    for kind in range(4):
        present: Bits = board.side[kind >> 1] & (board.kings if kind & 1 else ~board.kings)
        added: Bits = present & ~near.kinds[kind]
        removed: Bits = near.kinds[kind] & ~present
        own.kinds[kind] = present
        while added:
            feature = change.added[change.adds] = kind * 64 + first(added)
            change.adds += 1
            white += worth[feature]
            black += worth[SEEN_BY(1, 0, feature)]
            added &= added - 1
        while removed:
            feature = change.removed[change.removes] = kind * 64 + first(removed)
            change.removes += 1
            white -= worth[feature]
            black -= worth[SEEN_BY(1, 0, feature)]
            removed &= removed - 1
    own.worth[0] = white
    own.worth[1] = black
    total: cython.int = evaluator.kernel(
        evaluator.weights, cython.address(near.sums), cython.address(change), cython.address(own.sums), board.turn
    )
    static_eval: cython.int = (total // ONE + own.worth[board.turn]) // 16
    return max(-9000, min(static_eval, 9000))


def facts_of(boards: bytes) -> bytearray:
    """The ints that `find_facts` gives for each of these boards: 64-bit white, black, kings and turn."""
    words: cython.pointer[Bits] = cython.cast(cython.pointer[Bits], cython.cast(cython.p_char, boards))
    total: cython.longlong = len(boards) // 32
    facts = bytearray(total * FACTS * cython.sizeof(cython.int))
    rows: cython.p_int = cython.cast(cython.p_int, cython.cast(cython.p_char, facts))
    i: cython.longlong
    for i in range(total):
        board: Board = make_board(words[4 * i], words[4 * i + 1], words[4 * i + 2], words[4 * i + 3] != 0)
        find_facts(cython.address(board), rows + i * FACTS)
    return facts


@cython.cclass
class Network:
    """Weights ready for the search, which may share them between threads."""

    if not cython.compiled:
        evaluator: Evaluator

    def __init__(self, weights: bytes, portable: bool = False) -> None:
        if len(weights) != cython.sizeof(Weights):
            raise ValueError("the weights do not fit this engine's network")
        self.memory = bytearray(len(weights) + 64)
        copy: cython.p_char = aligned(self.memory)
        memcpy(copy, cython.cast(cython.p_char, weights), len(weights))
        self.evaluator.weights = cython.cast(cython.pointer[Weights], copy)
        self.evaluator.kernel = portable_kernel if portable else fastest_kernel()

    def static_eval(self, white: Bits, black: Bits, kings: Bits, turn: cython.int) -> int:
        board: Board = make_board(white, black, kings, turn)
        accumulator = cython.declare(Accumulator)
        own: cython.pointer[Accumulator] = cython.address(accumulator)
        clear_accumulator(cython.address(self.evaluator), own)
        return evaluate(cython.address(self.evaluator), cython.address(board), own, own)
