"""A history's JSON, compressed. One row is too short to learn its own keys from, so zlib is given them first."""

import zlib
from importlib.resources import files

# Every stored row depends on these bytes, so they can never change. They are one line, which git leaves alone.
PHRASES = files(__package__).joinpath("phrases.txt").read_bytes()
_PRIMED = zlib.compressobj(level=3, wbits=14, memLevel=6, zdict=PHRASES)


def pack(text: str) -> bytes:
    packer = _PRIMED.copy()
    return packer.compress(text.encode()) + packer.flush()


def unpack(packed: bytes) -> str:
    return zlib.decompressobj(zdict=PHRASES).decompress(packed).decode()
