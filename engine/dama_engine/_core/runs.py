"""A stream of codes, compressed so that any thread can read one of them with no cache and no lock.

The codes are cut into blocks, and each block into runs. A run repeats one code, or copies those a fixed way back, such
as a row or a board. A code that is never looked up (NO_POSITION) fits any run. A run's symbol has a Huffman code for
each code before it, and its length has one for each kind of symbol.

A stream is: where each Huffman code starts, where each block starts, the Huffman codes, the blocks. A Huffman code is
its greatest length, how many symbols have each length from 1, and the symbols, shortest first.
"""

import cython
from cython.cimports.dama_engine._core.bits import first, flip, last
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import DRAWN, NO_POSITION
from cython.cimports.libc.stdint import int32_t, uint8_t, uint16_t, uint32_t, uint64_t

if not cython.compiled:
    from cython.cimports.dama_engine._core.runs import (
        AS_BEFORE,
        BLOCK,
        BLOCK_ROOM,
        CONTEXTS,
        COPIES,
        FIRST_COPY,
        SHORT,
        Reader,
        Run,
        Writer,
        load,
        number_at,
        store,
    )

_COPY_DISTANCES = cython.declare(int32_t[11], [8, 16, 24, 32, 56, 64, 72, 128, 192, 256, 512])
_EACH_BYTE = cython.declare(uint64_t, 0x0101010101010101)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_copy(symbol: cython.int) -> cython.bint:
    return FIRST_COPY <= symbol < FIRST_COPY + COPIES


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _length_context(symbol: cython.int) -> cython.int:
    return 258 + symbol - FIRST_COPY if _is_copy(symbol) else 256 + (symbol == AS_BEFORE)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _length_symbol(length: cython.int) -> cython.int:
    return length if length < SHORT else SHORT + last(length)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _next_bits(reader: cython.pointer[Reader]) -> uint64_t:
    return flip(load(reader.block + (reader.bit >> 3))) << (reader.bit & 7)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _read_symbol(reader: cython.pointer[Reader], context: cython.int) -> cython.int:
    start: cython.int = load(reader.stream + 2 * context) & 0xFFFF
    huffman: cython.pointer[cython.const[uint8_t]] = reader.huffman + 2 * start
    bits: uint64_t = _next_bits(reader)
    passed: cython.int = 0
    place: cython.int = 0  # among the words of this length
    length: cython.int
    for length in range(1, huffman[0] + 1):
        place = 2 * place + (bits >> 63)
        if place < huffman[length]:
            reader.bit += length
            break
        place -= huffman[length]
        passed += huffman[length]
        bits <<= 1
    return huffman[1 + huffman[0] + passed + place]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _read_length(reader: cython.pointer[Reader], context: cython.int) -> cython.int:
    symbol: cython.int = _read_symbol(reader, context)
    if symbol < SHORT:
        return symbol or BLOCK
    bits: uint64_t = _next_bits(reader)
    reader.bit += symbol - SHORT
    return 1 << (symbol - SHORT) | bits >> (64 - symbol + SHORT)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_block(
    stream: cython.pointer[cython.const[uint8_t]],
    block: cython.longlong,
    codes: cython.pointer[uint8_t],
    size: cython.int,
) -> cython.void:
    """Its first `size` codes. Up to 7 bytes after them are overwritten."""
    starts: cython.pointer[cython.const[uint8_t]] = stream + 2 * CONTEXTS
    reader = cython.declare(Reader)
    reader.stream, reader.huffman = stream, stream + number_at(starts, 0)
    reader.block, reader.bit = stream + number_at(starts, 1 + block), 0
    code: cython.int = NO_POSITION
    before: cython.int = NO_POSITION
    done: cython.int = 0
    i: cython.int
    while done < size:
        symbol: cython.int = _read_symbol(cython.address(reader), code)
        end: cython.int = min(done + _read_length(cython.address(reader), _length_context(symbol)), size)
        if _is_copy(symbol):
            for i in range(done, end, 8):
                store(codes + i, load(codes + i - _COPY_DISTANCES[symbol - FIRST_COPY]))
        else:
            for i in range(done, end, 8):
                store(codes + i, _EACH_BYTE * (before if symbol == AS_BEFORE else symbol))
        before = before if codes[end - 1] == code else code
        code, done = codes[end - 1], end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def code_at(stream: cython.pointer[cython.const[uint8_t]], index: cython.longlong) -> cython.int:
    codes = cython.declare(uint8_t[BLOCK_ROOM])
    _read_block(stream, index // BLOCK, codes, index % BLOCK + 1)
    return codes[index % BLOCK]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def decode(
    stream: cython.pointer[cython.const[uint8_t]], codes: cython.pointer[uint8_t], total: cython.longlong
) -> cython.void:
    """codes must have room for 7 more."""
    block: cython.longlong
    for block in range((total + BLOCK - 1) // BLOCK):
        _read_block(stream, block, codes + block * BLOCK, min(total - block * BLOCK, BLOCK))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _fitting(wanted: uint64_t, offered: uint64_t) -> cython.int:
    """How many of eight offered codes fit, from the first."""
    low: uint64_t = _EACH_BYTE * 127
    is_wanted: uint64_t = ((~wanted & low) + low) | ~wanted  # in each byte's top bit
    differs: uint64_t = (((wanted ^ offered) & low) + low) | (wanted ^ offered)
    misfits: uint64_t = is_wanted & differs & ~low
    return first(misfits) >> 3 if misfits else 8


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _extend(
    wanted: cython.pointer[cython.const[uint8_t]], codes: cython.pointer[uint8_t], most: cython.int, symbol: cython.int
) -> cython.int:
    """Write a run into codes for as long as it fits, and return its length."""
    length: cython.int = 0
    while True:
        offered: uint64_t = (
            load(codes + length - _COPY_DISTANCES[symbol - FIRST_COPY]) if _is_copy(symbol) else _EACH_BYTE * symbol
        )
        store(codes + length, offered)
        fitting: cython.int = _fitting(load(wanted + length), offered)
        length += fitting
        if fitting < 8 or length >= most:
            return min(length, most)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _cut_block(
    wanted: cython.pointer[cython.const[uint8_t]], size: cython.int, runs: cython.pointer[Run]
) -> cython.int:
    """Store a block's runs, each the longest that fits, and return how many they are."""
    codes = cython.declare(uint8_t[BLOCK_ROOM])
    code: cython.int = NO_POSITION
    before: cython.int = NO_POSITION
    run: cython.pointer[Run] = runs
    done: cython.int = 0
    copy: cython.int
    while done < size:
        best: cython.int = wanted[done]
        if best == NO_POSITION:  # only at a block's start, as the run before would have taken it
            best = wanted[min(_extend(wanted, codes, size, NO_POSITION), size - 1)]
            best = DRAWN if best == NO_POSITION else best
        longest: cython.int = _extend(wanted + done, codes + done, size - done, best)
        for copy in range(COPIES):
            if _COPY_DISTANCES[copy] > done or done + longest == size:
                break
            length: cython.int = _extend(wanted + done, codes + done, size - done, FIRST_COPY + copy)
            best = FIRST_COPY + copy if length > longest else best
            longest = max(length, longest)
        done += _extend(wanted + done, codes + done, size - done, best)
        run.context, run.symbol, run.length = code, AS_BEFORE if best == before else best, longest if done < size else 0
        before = before if codes[done - 1] == code else code
        code = codes[done - 1]
        run += 1
    return run - runs


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find_lengths(
    weights: cython.pointer[uint64_t], symbols: cython.int, lengths: cython.pointer[int32_t]
) -> cython.void:
    """Huffman's method. It uses up the weights."""
    trees = cython.declare(int32_t[256])
    i: cython.int
    for i in range(symbols):
        trees[i], lengths[i] = i, 0
    for _ in range(symbols - 1):
        lightest: cython.int = -1
        second: cython.int = -1
        for i in range(symbols):
            if trees[i] != i:
                continue
            if lightest < 0 or weights[i] < weights[lightest]:
                lightest, second = i, lightest
            elif second < 0 or weights[i] < weights[second]:
                second = i
        weights[lightest] += weights[second]
        for i in range(symbols):
            if trees[i] in (lightest, second):
                trees[i] = lightest
                lengths[i] += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _write_huffman(writer: cython.pointer[Writer], words: cython.pointer[uint64_t]) -> cython.void:
    """words holds how often each symbol comes, and afterwards 64 times its word, plus the word's length."""
    symbols = cython.declare(int32_t[256])
    weights = cython.declare(uint64_t[256])
    lengths = cython.declare(int32_t[256])
    used: cython.int = 0
    longest: cython.int = 0
    i: cython.int
    for i in range(256):
        symbols[used], weights[used] = i, words[i]
        used += words[i] != 0
    if not used:
        return
    _find_lengths(weights, used, lengths)
    for i in range(used):
        longest = max(longest, lengths[i])
    huffman: cython.pointer[uint8_t] = writer.end
    huffman[0] = longest
    writer.end += 1 + longest
    word: uint64_t = 0
    length: cython.int
    for length in range(longest + 1):
        for i in range(used):
            if lengths[i] == length:
                huffman[length] += length > 0
                writer.end[0] = symbols[i]
                writer.end += 1
                words[symbols[i]] = word << 6 | length
                word += 1
        word <<= 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _write(writer: cython.pointer[Writer], word: uint64_t) -> cython.void:
    writer.pending = writer.pending << (word & 63) | word >> 6
    writer.bits += word & 63
    store(writer.end, flip(writer.pending << 1 << (63 - writer.bits)))
    writer.end += writer.bits >> 3
    writer.bits &= 7


@cython.cfunc
def encode(codes: cython.pointer[cython.const[uint8_t]], total: cython.longlong) -> bytes:
    """It reads up to 7 bytes past the codes."""
    blocks: cython.longlong = (total + BLOCK - 1) // BLOCK
    run_memory: Buffer = Buffer(total * cython.sizeof(Run))
    word_memory: Buffer = Buffer(CONTEXTS * 256 * cython.sizeof(uint64_t))
    runs: cython.pointer[Run] = cython.cast(cython.pointer[Run], run_memory.data)
    words: cython.pointer[uint64_t] = cython.cast(cython.pointer[uint64_t], word_memory.data)
    found: cython.longlong = 0
    i: cython.longlong
    if _has_copy_symbol(codes, total):
        raise OverflowError("a distance does not fit a byte")
    with cython.nogil:
        for i in range(blocks):
            found += _cut_block(codes + i * BLOCK, min(total - i * BLOCK, BLOCK), runs + found)
        for i in range(found):
            words[runs[i].context * 256 + runs[i].symbol] += 1
            words[_length_context(runs[i].symbol) * 256 + _length_symbol(runs[i].length)] += 1

    stream: Buffer = Buffer(CONTEXTS * 324 + 5 * blocks + 4 * found + 12)  # no Huffman code is worse than plain bytes
    huffman_starts: cython.pointer[uint16_t] = cython.cast(cython.pointer[uint16_t], stream.data)  # in pairs of bytes
    starts: cython.pointer[uint32_t] = cython.cast(cython.pointer[uint32_t], stream.data + 2 * CONTEXTS)
    starts[0] = 2 * CONTEXTS + 4 * (1 + blocks)
    writer = cython.declare(Writer)
    writer.end, writer.pending, writer.bits = stream.data + starts[0], 0, 0
    with cython.nogil:
        for i in range(CONTEXTS):
            writer.end += (writer.end - stream.data) & 1
            huffman_starts[i] = (writer.end - stream.data - starts[0]) >> 1
            _write_huffman(cython.address(writer), words + i * 256)
        for i in range(blocks):
            starts[1 + i] = writer.end - stream.data
            runs = _write_block(cython.address(writer), runs, words)
    return cython.cast(cython.p_char, stream.data)[: writer.end - stream.data + 8]  # a reader looks 8 bytes ahead


@cython.cfunc
def _has_copy_symbol(codes: cython.pointer[cython.const[uint8_t]], total: cython.longlong) -> cython.bint:
    found: uint8_t = 0
    i: cython.longlong
    with cython.nogil:
        for i in range(total):
            found |= cython.cast(uint8_t, codes[i] - FIRST_COPY) < COPIES
    return found != 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _write_block(
    writer: cython.pointer[Writer], run: cython.pointer[Run], words: cython.pointer[uint64_t]
) -> cython.pointer[Run]:
    """Returns the next block's first run."""
    while True:
        symbol: cython.int = _length_symbol(run.length)
        _write(writer, words[run.context * 256 + run.symbol])
        _write(writer, words[_length_context(run.symbol) * 256 + symbol])
        if symbol >= SHORT:
            _write(writer, (run.length ^ 1 << (symbol - SHORT)) << 6 | (symbol - SHORT))
        if not run.length:
            writer.end += writer.bits > 0
            writer.bits = 0
            return run + 1
        run += 1
