"""Drives a built Muster through scripted play. The environment variable MUSTER names the program."""
import json
import math
import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

MUSTER = os.environ.get("MUSTER", str(Path(__file__).resolve().parents[2] / "build/bin/muster"))
MUSTER_SERVER = str(Path(MUSTER).with_name("muster-server"))
END_MARK = "-- done --"
DEADLINE_S = 300
NO_DOUBLE_TAP_MS = 600


class Game:
    """One running game. `map_name=None` leaves out --map, and `mode="--stdin"` opens a window."""

    def __init__(self, *options, map_name="sandbox", home=None, mode="--headless", env=None, program=MUSTER):
        self.own_home = None if home else tempfile.TemporaryDirectory()
        self.home = Path(home or self.own_home.name)
        command = [program, mode, "--config-dir", str(self.home), *(["--map", map_name] if map_name else []), *options]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8",
                                        env=env)
        self.watchdog = threading.Timer(DEADLINE_S, self.process.kill)
        self.watchdog.daemon = True
        self.watchdog.start()
        self.expected_status = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        """Ends the game, and fails unless it ends cleanly: a sanitizer's report shows in the exit status."""
        if self.process.stdout.closed:
            return
        self.process.communicate()
        self.watchdog.cancel()
        if self.own_home:
            self.own_home.cleanup()
        assert self.process.returncode == self.expected_status, f"exit status {self.process.returncode}"

    def kill(self):
        self.process.kill()
        self.expected_status = -9
        self.close()

    def attempt(self, *commands):
        """The lines that the commands print, errors among them."""
        self.process.stdin.write("".join(f"{command}\n" for command in (*commands, f"echo {END_MARK}")))
        self.process.stdin.flush()
        printed = []
        while (line := self.process.stdout.readline()) != END_MARK + "\n":
            assert line, f"the game ended during {commands!r:.200}, after printing {printed[-3:]!r:.600}"
            printed.append(line.rstrip("\n"))
            if line.startswith("error:"):
                self.expected_status = 1
        return printed

    def run(self, *commands):
        printed = self.attempt(*commands)
        assert not any(line.startswith("error:") for line in printed), printed
        return printed

    def wait(self, duration_ms):
        self.run(f"wait {duration_ms}")

    def wait_for(self, condition, most_ms=120_000, step_ms=500):
        """Lets time pass until the condition gives something true, and returns that."""
        for _ in range(0, most_ms + 1, step_ms):
            if result := condition():
                return result
            self.wait(step_ms)
        raise AssertionError(f"still not so after {most_ms} ms")

    def lua(self, code):
        """Runs the code and lets its effect reach the client. Returns what it printed."""
        return self.run(f"lua {code}", "wait 100")

    def value(self, expression):
        """A Lua number or boolean."""
        return json.loads(self.run(f"lua print({expression})")[-1])

    def spawn(self, rawcode, x=0, y=0, player=0):
        """Creates a unit and returns its id. Lua knows it as U[id]."""
        return self.squad(rawcode, 1, x, y, player)[0]

    def squad(self, rawcode, count, x=0, y=0, player=0):
        create = f'CreateUnit(Player({player}), FourCC("{rawcode}"), {x} + i % 10 * 128, {y} - i // 10 * 128, 270)'
        code = (f"U = U or {{}} for i = 0, {count - 1} do local u = {create} "
                "U[GetHandleId(u)] = u print(GetHandleId(u)) end")
        return [int(line) for line in self.lua(code)[-count:]]

    def select(self, *units):
        self.run(" ".join(map(str, ("select", *units))), "wait 100")

    def keys(self, *strokes, gap_ms=NO_DOUBLE_TAP_MS):
        self.run(*(command for stroke in strokes for command in (f"key {stroke}", f"wait {gap_ms}")))

    def click_at(self, pixel, stroke="MOUSE1", gap_ms=NO_DOUBLE_TAP_MS):
        self.run(f"click {pixel[0]} {pixel[1]} {stroke}", f"wait {gap_ms}")

    def click(self, button, stroke="MOUSE1", gap_ms=NO_DOUBLE_TAP_MS):
        x, y, width, height = button["rect"]
        self.click_at((x + width // 2, y + height // 2), stroke, gap_ms)

    def click_unit(self, unit, stroke="MOUSE1", gap_ms=NO_DOUBLE_TAP_MS):
        """Looks at the unit first, if it is off screen."""
        if not self.unit(unit)["pixel"]:
            self.look_at(self.unit(unit)["at"])
        self.click_at(self.unit(unit)["pixel"], stroke, gap_ms)

    def press(self, layer, command, stroke="MOUSE1"):
        """Clicks the one button of the layer that has exactly this command."""
        found = [button for button in self.buttons(layer) if button["command"] == command]
        assert len(found) == 1, f"{command!r} is not once in {self.commands(layer)}"
        self.click(found[0], stroke)

    def look_at(self, point):
        self.run(f"camera {point[0]} {point[1]}", "wait 50")

    def state(self):
        return json.loads(self.run("state")[-1])

    def selection(self):
        """What seat and authority agree on."""
        state = self.state()
        assert state["server_selection"] in (None, state["selection"]), (state["selection"], state["server_selection"])
        return state["selection"]

    def group(self, digit):
        return self.state()["groups"][digit]

    def units(self, rawcode=None, owner=None):
        return [u for u in self.state()["units"] if rawcode in (None, u["type"]) and owner in (None, u["owner"])]

    def unit(self, unit):
        """None for a unit that the client does not know of."""
        return next((known for known in self.state()["units"] if known["unit"] == unit), None)

    def buttons(self, layer, command=""):
        return [b for b in self.state()["buttons"] if b["layer"] == layer and b["command"].startswith(command)]

    def commands(self, layer):
        return [button["command"] for button in self.buttons(layer)]

    def heroes(self):
        return self.buttons("shortcuts", "herobutton")

    def idle_count(self):
        return sum(button["badge"] for button in self.buttons("shortcuts", "idleworker"))


class PlayTest(unittest.TestCase):
    def start(self, *options, **named):
        """A game that is closed when the test ends."""
        game = Game(*options, **named)
        self.addCleanup(game.close)
        return game

    def assert_near(self, point, expected, reach=16):
        self.assertLessEqual(math.dist(point, expected), reach, f"{point} is not near {expected}")
