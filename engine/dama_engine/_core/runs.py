"""A stream of codes, compressed so that any thread can read one of them with no cache and no lock.

The codes are cut into blocks, and each block into runs. A run's code has a Huffman code for each code before it, and
its length has one for each of loss, draw and win. A code that is never looked up (NO_POSITION) lengthens a run.

A stream is: where each Huffman code starts, where each block starts, the Huffman codes, the blocks. A Huffman code is
its greatest length, how many symbols have each length from 1, and the symbols, shortest first.
"""

import cython
from cython.cimports.dama_engine._core.bits import flip, last
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import DRAWN, NO_POSITION
from cython.cimports.libc.stdint import int16_t, int32_t, uint8_t, uint32_t, uint64_t
from cython.cimports.libc.string import memcpy, memset

if not cython.compiled:
    from cython.cimports.dama_engine._core.runs import Reader, Run, Writer, number_at

_BLOCK = cython.declare(cython.int, 1024)
_CONTEXTS = cython.declare(cython.int, 259)  # the code before, then the three for lengths
_SHORT = cython.declare(cython.int, 64)  # a longer run's symbol gives its highest bit, and the other bits follow
_AS_BEFORE = cython.declare(cython.int, 255)  # the symbol for the code of the run before last


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _length_context(code: cython.int) -> cython.int:
    return 256 + (code >= DRAWN) + (code > DRAWN)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _length_symbol(length: cython.int) -> cython.int:
    return length if length < _SHORT else _SHORT + last(length)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _next_bits(reader: cython.pointer[Reader]) -> uint64_t:
    bits: uint64_t = 0
    memcpy(cython.address(bits), reader.block + (reader.bit >> 3), 8)
    return flip(bits) << (reader.bit & 7)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _read_symbol(reader: cython.pointer[Reader], context: cython.int) -> cython.int:
    huffman: cython.pointer[cython.const[uint8_t]] = reader.stream + number_at(reader.stream, context)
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
def _read_run(reader: cython.pointer[Reader]) -> cython.int:
    """Its length; its code is then the reader's."""
    symbol: cython.int = _read_symbol(reader, reader.code)
    reader.code, reader.code_before = reader.code_before if symbol == _AS_BEFORE else symbol, reader.code
    symbol = _read_symbol(reader, _length_context(reader.code))
    if symbol < _SHORT:
        return symbol or _BLOCK
    bits: uint64_t = _next_bits(reader)
    reader.bit += symbol - _SHORT
    return 1 << (symbol - _SHORT) | bits >> (64 - symbol + _SHORT)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _reader_at(stream: cython.pointer[cython.const[uint8_t]], index: cython.longlong) -> Reader:
    reader = cython.declare(Reader)
    reader.stream, reader.block = stream, stream + number_at(stream, _CONTEXTS + index // _BLOCK)
    reader.bit = 0
    reader.code = reader.code_before = NO_POSITION
    return reader


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def code_at(stream: cython.pointer[cython.const[uint8_t]], index: cython.longlong) -> cython.int:
    reader: Reader = _reader_at(stream, index)
    left: cython.int = index % _BLOCK
    while left >= 0:
        left -= _read_run(cython.address(reader))
    return reader.code


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def decode(
    stream: cython.pointer[cython.const[uint8_t]], codes: cython.pointer[uint8_t], total: cython.longlong
) -> cython.void:
    index: cython.longlong = 0
    while index < total:
        reader: Reader = _reader_at(stream, index)
        end: cython.longlong = min(index + _BLOCK, total)
        while index < end:
            length: cython.longlong = min(_read_run(cython.address(reader)), end - index)
            memset(codes + index, reader.code, length)
            index += length


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _cut_block(codes: cython.pointer[cython.const[uint8_t]], size: cython.int, runs: cython.pointer[Run]) -> cython.int:
    """Store a block's runs, and return how many they are."""
    starts = cython.declare(int16_t[1025])
    total: cython.int = 0
    code: cython.int = NO_POSITION
    i: cython.int
    for i in range(size):  # with no branch: it could not be predicted
        here: cython.int = codes[i]
        starts[total] = i
        here += (code - here) & -((here + 1) >> 8)
        total += here != code
        code = here
    if not total:
        runs.length, runs.code, runs.symbol = 0, DRAWN, DRAWN
        return 1
    for i in range(total):
        runs[i].code = codes[starts[i]]
        runs[i].symbol = _AS_BEFORE if i > 1 and runs[i].code == runs[i - 2].code else runs[i].code
        runs[i].length = starts[i + 1] - (starts[i] if i else 0) if i + 1 < total else 0
    return total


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
    ordered: uint64_t = flip(writer.pending << 1 << (63 - writer.bits))
    memcpy(writer.end, cython.address(ordered), 8)
    writer.end += writer.bits >> 3
    writer.bits &= 7


@cython.cfunc
def encode(codes: cython.pointer[cython.const[uint8_t]], total: cython.longlong) -> bytes:
    blocks: cython.longlong = (total + _BLOCK - 1) // _BLOCK
    run_memory: Buffer = Buffer(total * cython.sizeof(Run))
    word_memory: Buffer = Buffer(_CONTEXTS * 256 * cython.sizeof(uint64_t))
    runs: cython.pointer[Run] = cython.cast(cython.pointer[Run], run_memory.data)
    words: cython.pointer[uint64_t] = cython.cast(cython.pointer[uint64_t], word_memory.data)
    found: cython.longlong = 0
    context: cython.int = NO_POSITION
    i: cython.longlong
    with cython.nogil:
        for i in range(blocks):
            found += _cut_block(codes + i * _BLOCK, min(total - i * _BLOCK, _BLOCK), runs + found)
        for i in range(found):
            words[context * 256 + runs[i].symbol] += 1
            words[_length_context(runs[i].code) * 256 + _length_symbol(runs[i].length)] += 1
            context = runs[i].code if runs[i].length else NO_POSITION

    stream: Buffer = Buffer(_CONTEXTS * 324 + 5 * blocks + 4 * found + 8)  # no Huffman code is worse than plain bytes
    starts: cython.pointer[uint32_t] = cython.cast(cython.pointer[uint32_t], stream.data)
    writer = cython.declare(Writer)
    writer.end, writer.pending, writer.bits = stream.data + 4 * (_CONTEXTS + blocks), 0, 0
    with cython.nogil:
        for i in range(_CONTEXTS):
            starts[i] = writer.end - stream.data
            _write_huffman(cython.address(writer), words + i * 256)
        for i in range(blocks):
            starts[_CONTEXTS + i] = writer.end - stream.data
            runs = _write_block(cython.address(writer), runs, words)
    return cython.cast(cython.p_char, stream.data)[: writer.end - stream.data + 8]  # a reader looks 8 bytes ahead


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _write_block(
    writer: cython.pointer[Writer], run: cython.pointer[Run], words: cython.pointer[uint64_t]
) -> cython.pointer[Run]:
    """Returns the next block's first run."""
    context: cython.int = NO_POSITION
    while True:
        symbol: cython.int = _length_symbol(run.length)
        _write(writer, words[context * 256 + run.symbol])
        _write(writer, words[_length_context(run.code) * 256 + symbol])
        if symbol >= _SHORT:
            _write(writer, (run.length ^ 1 << (symbol - _SHORT)) << 6 | (symbol - _SHORT))
        if not run.length:
            writer.end += writer.bits > 0
            writer.bits = 0
            return run + 1
        context = run.code
        run += 1
