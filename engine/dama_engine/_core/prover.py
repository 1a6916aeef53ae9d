"""Proves whether a win in the tables comes before the move limit or a repetition draws it.

It searches the moves that keep the win, with the tables' distance as a lower bound, and stops where no draw rule can
reach the tables' own way any more. Only the positions of the game so far are counted for repetition. A quickest win
comes back to a position only to bring a restarted move count to it, so it passes no new one three times.
"""

import cython
from cython.cimports.dama_engine._core.bits import Bits
from cython.cimports.dama_engine._core.board import Board, Ply, key_of, make_board, play, scramble
from cython.cimports.dama_engine._core.draws import idle_after, idle_limit, is_repeated_out, span_after
from cython.cimports.dama_engine._core.endgame import UNKNOWN, Endgames, probe
from cython.cimports.dama_engine._core.movegen import can_capture, captures, steps
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.libc.stdlib import calloc, free, malloc

from dama_engine._core.searcher import StopFlag

if not cython.compiled:
    from cython.cimports.dama_engine._core.prover import Entry, Node

# What a search finds. They are in the order in which the winner likes them.
_NEVER = cython.declare(cython.int, 0)
_NOT_YET = cython.declare(cython.int, 1)  # not within the plies allowed
_WON = cython.declare(cython.int, 2)

_ENTRIES = cython.declare(cython.int, 1 << 22)  # the system clears only the pages that get used
_ANY_LENGTH = cython.declare(cython.int, 255)
_PAST_MASK = cython.declare(cython.int, 4095)


@cython.final
@cython.cclass
class Prover:
    """For one game. past is its position, then those before it that could come again."""

    endgames: Endgames
    rules: cython.int
    root: Node
    entries: cython.pointer[Entry]
    children: cython.pointer[Node]  # 48 for each number of plies left: too much for a thread's stack
    past_keys = cython.declare(Bits[4096])
    past_counts = cython.declare(uint8_t[4096])
    stop: StopFlag
    nodes_left: cython.longlong
    is_stopped: cython.bint
    length: cython.int  # the plies of the win last found, which may be fewer than were allowed

    def __init__(
        self,
        past: list[tuple[int, int, int, int]],
        idle: cython.int,
        rules: cython.int,
        endgames: Endgames,
        stop: StopFlag,
        nodes: cython.longlong,
    ) -> None:
        self.endgames, self.rules, self.stop, self.nodes_left = endgames, rules, stop, nodes
        self.entries = cython.cast(cython.pointer[Entry], calloc(_ENTRIES, cython.sizeof(Entry)))
        self.children = cython.cast(cython.pointer[Node], malloc(48 * _ANY_LENGTH * cython.sizeof(Node)))
        if not self.entries or not self.children:
            raise MemoryError
        self.root.idle, self.root.has_past, self.root.nearest_barred = idle, is_repeated_out(3, rules), UNKNOWN
        for white, black, kings, turn in reversed(past[: _PAST_MASK // 2]):
            self.root.board = make_board(white, black, kings, turn)
            self.root.value = probe(cython.address(endgames.tables), cython.address(self.root.board))
            key: Bits = key_of(cython.address(self.root.board))
            place: cython.int = self._place(key)
            self.past_keys[place] = key
            self.past_counts[place] = min(self.past_counts[place] + 1, 2)
            if self.past_counts[place] == 2 and self.root.value:
                self.root.nearest_barred = min(self.root.nearest_barred, self.root.value)

    def __dealloc__(self) -> None:
        free(self.entries)
        free(self.children)

    def wins_within(self, line: list[tuple[int, int, int]], plies: cython.int) -> bool | None:
        """Whether the side that the tables favour after line wins in so many more plies; None if in no number.

        Raises InterruptedError once stopped or out of nodes.
        """
        if plies >= _ANY_LENGTH:
            raise ValueError("too many plies")
        node: Node = self.root
        child = cython.declare(Node)
        ply = cython.declare(Ply)
        counts: bytes = self.past_counts[: _PAST_MASK + 1]
        found: cython.int = _WON
        place: cython.int
        for ply.start, ply.end, ply.taken in line:
            self._step(cython.address(node), cython.address(ply), cython.address(child))
            node = child
            place = self._place(key_of(cython.address(node.board)))
            if node.has_past and self.past_counts[place] == 2:
                found = _NEVER
            elif node.has_past and self.past_counts[place]:
                self._bar(cython.address(node), place)
        if found == _WON:
            with cython.nogil:
                found = self._search(cython.address(node), plies)
        for place in range(_PAST_MASK + 1):
            self.past_counts[place] = counts[place]
        if self.is_stopped:
            raise InterruptedError
        return None if found == _NEVER else found == _WON

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _place(self, key: Bits) -> cython.int:
        """Where a position is among the earlier ones, or an empty place."""
        place: cython.int = key & _PAST_MASK
        while self.past_counts[place] and self.past_keys[place] != key:
            place = (place + 1) & _PAST_MASK
        return place

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _bar(self, node: cython.pointer[Node], place: cython.int) -> cython.void:
        self.past_counts[place] = 2
        node.barred ^= scramble(self.past_keys[place])
        node.nearest_barred = min(node.nearest_barred, node.value)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _step(self, node: cython.pointer[Node], ply: cython.pointer[Ply], child: cython.pointer[Node]) -> cython.void:
        child[0] = node[0]
        play(cython.address(node.board), ply, cython.address(child.board))
        child.value = probe(cython.address(self.endgames.tables), cython.address(child.board))
        child.idle = idle_after(cython.address(node.board), ply, node.idle, self.rules)
        child.has_past = node.has_past and span_after(cython.address(node.board), ply, 0) != 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _arrive(self, node: cython.pointer[Node], plies: cython.int) -> cython.int:
        """Search a node that a move has just reached, which may repeat an earlier position."""
        place: cython.int = self._place(key_of(cython.address(node.board))) if node.has_past else 0
        if not node.has_past or not self.past_counts[place]:
            return self._search(node, plies)
        if self.past_counts[place] == 2:
            return _NEVER
        if node.board.kings == node.board.side[0] | node.board.side[1]:
            return self._search(node, plies)  # no man can restart the count, so the winner has no cause to come back
        self._bar(node, place)
        found: cython.int = self._search(node, plies)
        self.past_counts[place] = 1
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self, node: cython.pointer[Node], plies: cython.int) -> cython.int:
        distance: cython.int = node.value - 1
        self.length = distance
        if distance == 0:
            return _WON if plies >= 0 else _NOT_YET
        if distance < 0 or node.idle >= idle_limit(self.rules):
            return _NEVER
        if distance > plies:
            return _NOT_YET
        is_clear: cython.bint = not node.has_past or node.value <= node.nearest_barred
        if is_clear and node.idle + distance <= idle_limit(self.rules):
            return _WON

        key: Bits = key_of(cython.address(node.board)) ^ (~node.barred if node.has_past else 0)
        # One entry serves every count. With it alone, results for different counts would keep replacing each other.
        own_key: Bits = scramble(key + node.idle)
        found: cython.int = self._recall(key, node.idle, plies)
        if found < 0:
            found = self._recall(own_key, node.idle, plies)
        if found >= 0:
            return found
        if self._must_stop():
            return _NOT_YET
        found = self._try_moves(node, plies)
        if not self.is_stopped:
            self._remember(own_key, node.idle, plies, found)
            if found != _NOT_YET:
                self._remember(key, node.idle, plies, found)
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _recall(self, key: Bits, idle: cython.int, plies: cython.int) -> cython.int:
        """What was found before, or -1."""
        entry: cython.pointer[Entry] = self.entries + (key & (_ENTRIES - 1))
        if entry.check == key >> 32:
            if entry.won_plies and idle <= entry.won_idle and plies >= entry.won_plies:
                self.length = entry.won_plies
                return _WON
            if idle >= entry.failed_idle and plies <= entry.failed_plies:
                return _NEVER if entry.failed_plies == _ANY_LENGTH else _NOT_YET
        return -1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _remember(self, key: Bits, idle: cython.int, plies: cython.int, found: cython.int) -> cython.void:
        entry: cython.pointer[Entry] = self.entries + (key & (_ENTRIES - 1))
        if entry.check != key >> 32:
            entry.check, entry.won_plies, entry.failed_plies = key >> 32, 0, 0
        if found == _WON:
            entry.won_idle, entry.won_plies = idle, self.length
        else:
            entry.failed_idle, entry.failed_plies = idle, _ANY_LENGTH if found == _NEVER else plies

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_moves(self, node: cython.pointer[Node], plies: cython.int) -> cython.int:
        board: cython.pointer[Board] = cython.address(node.board)
        moves = cython.declare(Ply[48])  # three kings have 42 steps at most
        children: cython.pointer[Node] = self.children + 48 * plies
        total: cython.int = captures(board, moves, 48) if can_capture(board, board.turn) else steps(board, moves)
        is_winner: cython.bint = not node.value & 1
        left: cython.int = 0
        i: cython.int
        for i in range(min(total, 48)):
            child: cython.pointer[Node] = children + left
            self._step(node, moves + i, child)
            # A defender who hurries towards the limit, or towards a king, leaves the winner the fewest lines to try.
            advances: cython.bint = not span_after(board, moves + i, 0)
            child.order = -child.value - child.idle if is_winner else child.value + 16 * (child.idle + advances)
            if not is_winner or child.value & 1:
                left += 1
        found: cython.int = _NEVER if is_winner else _WON
        longest: cython.int = 0
        while left:
            best: cython.int = 0
            for i in range(1, left):
                if children[i].order > children[best].order:
                    best = i
            result: cython.int = self._arrive(children + best, plies - 1)
            if result == _WON:
                longest = max(longest, self.length + 1)
            self.length = longest
            if (result == _WON) == is_winner or self.is_stopped:
                return result
            if is_winner:
                found = max(found, result)
            left -= 1
            children[best] = children[left]
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _must_stop(self) -> cython.bint:
        self.nodes_left -= 1
        if self.nodes_left < 0:
            self.is_stopped = True
        elif self.nodes_left & 4095 == 4095:
            with cython.gil:
                self.is_stopped |= self.stop.is_set()
        return self.is_stopped
