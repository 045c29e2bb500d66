"""An X server of our own, and xdotool on it."""
import os
import subprocess
import time

PATIENCE_S = 60


def until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return result


class Display:
    def __init__(self, screen="1024x768", repeat_after_ms=PATIENCE_S * 1000):
        """By default no key repeats, however long a slow machine takes to let go of it."""
        readable, writable = os.pipe()
        command = ["Xvfb", "-displayfd", str(writable), "-screen", "0", f"{screen}x24", "-noreset", "-nolisten", "tcp",
                   "-ardelay", str(repeat_after_ms)]
        self.server = subprocess.Popen(command, pass_fds=[writable], stderr=subprocess.DEVNULL)
        os.close(writable)
        with os.fdopen(readable) as number:
            self.env = {**os.environ, "DISPLAY": f":{int(number.readline())}", "SDL_VIDEODRIVER": "x11",
                        "SDL_AUDIODRIVER": "dummy", "XMODIFIERS": "@im=none"}

    def close(self):
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, stdout=subprocess.PIPE,
                              encoding="utf-8", timeout=PATIENCE_S).stdout

    def focus(self, title):
        """Waits for the window whose title matches, gives it the keyboard and returns its id."""
        window = self.xdotool("search", "--sync", "--name", title).split()[0]
        self.xdotool("windowfocus", "--sync", window)
        return window
