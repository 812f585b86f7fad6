#!/usr/bin/env python3
"""Times a first launch, from the start of the process until live cells are on the screen. Needs Xvfb.

Usage: first-frame.py PATH-OF-LIFE [RUNS]
"""
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time

WIDTH, HEIGHT = 1280, 800
CYAN = re.compile(rb"(?:[\x70-\xff][\x58-\xff][\x00-\x50].){10}", re.DOTALL)


def shows_cells(screen):
    """Looks for Neon's cyan, bright or dimmed, in a few rows. The file ends with the pixels, each as blue, green, red and a spare byte."""
    for rows_from_bottom in range(300, 500, 50):
        screen.seek(-4 * WIDTH * rows_from_bottom, os.SEEK_END)
        if CYAN.search(screen.read(4 * WIDTH)):
            return True
    return False


def first_frame(life):
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
            environment = dict(os.environ, DISPLAY=":" + xvfb.stdout.readline().strip(), LIFE_STUDIO_HOME=folder)
            started = time.monotonic()
            with subprocess.Popen([life], env=environment) as app, open(folder + "/Xvfb_screen0", "rb", 0) as screen:
                try:
                    while not shows_cells(screen):
                        if app.poll() is not None or time.monotonic() - started > 30:
                            sys.exit("No cells appeared.")
                        time.sleep(0.01)
                    return time.monotonic() - started
                finally:
                    app.kill()
                    xvfb.terminate()


seconds = sorted(first_frame(sys.argv[1]) for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 9))
print(f"median {statistics.median(seconds):.2f} s, from {seconds[0]:.2f} to {seconds[-1]:.2f} s")
