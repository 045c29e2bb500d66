"""Chromium's DevTools protocol over a pipe, for the input that X11 cannot give: fingers, dragged files, a full disk."""
import itertools
import json
import os
import queue
import threading

from display import PATIENCE_S


class DevTools:
    def __init__(self):
        orders, self.orders = os.pipe()
        self.answers, answers = os.pipe()
        self.browsers_ends = orders, answers
        self.numbers, self.session = itertools.count(1), {}
        self.results, self.events = queue.Queue(), []

    def launcher(self):
        """Words before the browser's command, which wants the pipes as descriptors 3 and 4."""
        return ["bash", "-c", 'exec "$@" --remote-debugging-pipe 3<&{} 4>&{}'.format(*self.browsers_ends), "-"]

    def listen(self):
        """Once the browser has been started."""
        for end in self.browsers_ends:
            os.close(end)
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        rest = b""
        while piece := os.read(self.answers, 1 << 16):
            *messages, rest = (rest + piece).split(b"\0")
            for message in map(json.loads, messages):
                (self.results.put if "id" in message else self.events.append)(message)
        os.close(self.answers)

    def close(self):
        os.close(self.orders)

    def attach(self, url):
        """Later calls go to the page with that address."""
        target = next(found for found in self.call("Target.getTargets")["targetInfos"] if found["url"].startswith(url))
        self.session = self.call("Target.attachToTarget", targetId=target["targetId"], flatten=True)

    def call(self, method, **parameters):
        order = {"id": next(self.numbers), "method": method, "params": parameters, **self.session}
        os.write(self.orders, json.dumps(order).encode() + b"\0")
        answer = self.results.get(timeout=PATIENCE_S)
        assert answer["id"] == order["id"] and "error" not in answer, answer
        return answer["result"]
