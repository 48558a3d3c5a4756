#!/usr/bin/env python3
"""Compiles each program in fixtures/recorded, and the COBOL example, and records what it writes
to an 80x24 pty before it first waits. Needs gnucobol and libncurses-dev."""
import fcntl, os, pty, select, struct, subprocess, tempfile, termios
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORDED = HERE.parent / "fixtures/recorded"
EXAMPLE = HERE.parents[4] / "examples/cobol-cashpoint"
ENVIRONMENT = {"TERM": "linux", "LANG": "C.UTF-8", "NCURSES_NO_UTF8_ACS": "1"}


def record(folder, command, into):
    with tempfile.TemporaryDirectory() as scratch:
        program = f"{scratch}/program"
        subprocess.run([*command, "-o", program], cwd=folder, check=True)
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        modes = termios.tcgetattr(theirs)
        modes[1] &= ~termios.OPOST
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
        child = subprocess.Popen(program, stdin=theirs, stdout=theirs, env=ENVIRONMENT)
        written = b""
        while select.select([ours], [], [], 0.25 if written else 5)[0]:
            written += os.read(ours, 65536)
        child.kill()
        into.write_bytes(written)


for folder in sorted(path for path in RECORDED.iterdir() if path.is_dir()):
    is_c = (folder / "main.c").exists()
    command = ["cc", "main.c", "-lncursesw"] if is_c else ["cobc", "-x", "main.cob"]
    record(folder, command, folder.with_suffix(".bytes"))
record(EXAMPLE, ["cobc", "-x", "CASHPOINT.cbl", "BANNER.cbl"], RECORDED / "example.bytes")
