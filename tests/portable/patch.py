"""Stands in for `patch -p1 --fuzz=0` on Windows: applies the unified diff on standard input, or fails."""

import re
import sys
from pathlib import Path


def side(hunk: bytes, left_out: bytes) -> bytes:
    lines = re.findall(rb'(.)(.*)(\n)(\\ .*\n)?', hunk)
    return b''.join(text + (b'' if note else end) for mark, text, end, note in lines if mark != left_out)


files = re.split(rb'(?m)^--- .*\n\+\+\+ "?b/([^\t"\n]*).*\n', sys.stdin.buffer.read())[1:]
if not files:
    sys.exit('There is no diff.')
for name, hunks in zip(files[::2], files[1::2]):
    path = Path(name.decode())
    old = re.findall(rb'.*\n|.+', path.read_bytes())
    parts = re.split(rb'(?m)^@@ -(\d+),(\d+) .*\n', hunks)[1:]
    for start, count, hunk in reversed(list(zip(parts[::3], parts[1::3], parts[2::3]))):
        span = slice(int(start) - 1, int(start) - 1 + int(count))
        if b''.join(old[span]) != side(hunk, b'+'):
            sys.exit(f'The hunk at line {int(start)} does not fit.')
        old[span] = [side(hunk, b'-')]
    path.write_bytes(b''.join(old))
