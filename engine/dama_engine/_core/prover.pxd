from dama_engine._core.bits cimport Bits
from dama_engine._core.board cimport Board

cdef struct Node:
    Board board
    int value  # the tables' byte
    int idle
    int order  # among its siblings: the highest is tried first
    bint has_past  # whether the game's earlier positions can still come again
    Bits barred  # a hash of the earlier positions that this line has brought to their second occurrence
    int nearest_barred  # the least byte of any position that has stood twice

# A win also holds with a lower count or more plies, and a failure with a higher count or fewer.
cdef struct Entry:
    unsigned int check
    unsigned char won_idle
    unsigned char won_plies
    unsigned char failed_idle
    unsigned char failed_plies
