# The transposition table. Threads share it without locks: a slot's check is its key XOR its data, so a slot
# torn by two writers matches no position.
from dama_engine._core.bits cimport Bits, prefetch

cdef enum:
    UPPER = 1
    LOWER = 2
    EXACT = 3
    BUCKET = 4  # slots in a cache line
    CLAIMS = 1 << 12

cdef struct Entry:
    short score
    short choice  # the best move's index in the order of generation, or -1
    unsigned char depth
    unsigned char flags  # the bound, plus 4 times the age

cdef union Packed:
    Entry entry
    Bits word

cdef struct Slot:
    Bits check
    Bits data

cdef struct Table:
    Slot* slots
    Bits buckets
    int age
    Bits claims[CLAIMS]  # see claims.pxd

cdef class HashTable:
    cdef Table table
    cdef char* memory

cdef inline Slot* bucket_of(const Table* table, Bits key) noexcept nogil:
    return table.slots + BUCKET * (((key >> 32) * table.buckets) >> 32)

cdef inline void prefetch_entry(const Table* table, Bits key) noexcept nogil:
    prefetch(bucket_of(table, key))

cdef inline bint look_up(const Table* table, Bits key, Entry* entry) noexcept nogil:
    cdef Slot* bucket = bucket_of(table, key)
    cdef Packed packed
    cdef int i
    for i in range(BUCKET):
        packed.word = bucket[i].data
        if bucket[i].check ^ packed.word == key:
            entry[0] = packed.entry
            return True
    return False

cdef inline void store(const Table* table, Bits key, int score, int choice, int depth, int bound) noexcept nogil:
    cdef Slot* bucket = bucket_of(table, key)
    cdef Packed packed
    cdef int i, value, victim = 0, least = 1 << 20
    for i in range(BUCKET):
        packed.word = bucket[i].data
        if bucket[i].check ^ packed.word == key:
            if bound != EXACT and depth + 3 < packed.entry.depth and packed.entry.flags >> 2 == table.age:
                return
            if choice < 0:
                choice = packed.entry.choice
            victim = i
            break
        value = packed.entry.depth - 4 * ((table.age - (packed.entry.flags >> 2)) & 63)
        if value < least:
            least = value
            victim = i
    packed.entry.score = score
    packed.entry.choice = choice
    packed.entry.depth = depth
    packed.entry.flags = bound + 4 * table.age
    bucket[victim].check = key ^ packed.word
    bucket[victim].data = packed.word
