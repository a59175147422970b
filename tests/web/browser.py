"""Headless Chromium, driven through the DevTools protocol on a pair of pipes."""

import base64
import fcntl
import json
import os
import select
import subprocess

# WebGL goes through Mesa, as the desktop does: two rasterisers would round the edges in 3D differently.
FLAGS = """--headless --remote-debugging-pipe --use-gl=angle --use-angle=gl-egl
    --ignore-gpu-blocklist --enable-gpu
    --no-first-run --disable-quic --disable-background-networking --disable-component-update
    --disable-sync --disable-dev-shm-usage --force-color-profile=srgb --hide-scrollbars""".split()
PATIENCE = 90  # seconds


class Browser:
    def __init__(self, profile):
        commands, self.to_browser = os.pipe()
        self.from_browser, replies = os.pipe()

        def lay_pipes():
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (commands, replies)]
            for number, spare in enumerate(spares, 3):
                os.dup2(spare, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [os.environ.get("CHROMIUM", "chromium"), *FLAGS, *as_root, f"--user-data-dir={profile}"],
            preexec_fn=lay_pipes, close_fds=False, stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL, env={**os.environ, "EGL_PLATFORM": "surfaceless"})
        os.close(commands)
        os.close(replies)
        self.unread, self.last_id, self.events, self.session = b"", 0, [], None
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        for domain in "Page", "Runtime", "Log":
            self.call(f"{domain}.enable")

    def close(self):
        self.session = None
        self.send("Browser.close", {})
        self.process.wait(PATIENCE)

    def send(self, method, parameters):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": parameters}
        if self.session:
            message["sessionId"] = self.session
        os.write(self.to_browser, json.dumps(message).encode() + b"\0")

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.from_browser], [], [], PATIENCE)[0]
            more = ready and os.read(self.from_browser, 1 << 20)
            if not more:
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **parameters):
        self.send(method, parameters)
        while (message := self.receive()).get("id") != self.last_id:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def open(self, path, script="", size=(800, 600), density=1, phone=False):
        """Loads the file, with `script` ahead of its own."""
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=density, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)
        added = self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not any(event["method"] == "Page.loadEventFired" for event in self.events):
            self.receive()
        self.call("Page.removeScriptToEvaluateOnNewDocument", **added)

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                          returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def key(self, code, down, letter=None):
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code,
                  key=letter or code,
                  windowsVirtualKeyCode={"Space": 32, "ArrowDown": 40}.get(code, 0))

    def mouse(self, kind, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **more)

    def touch(self, kind, *places):
        self.call("Input.dispatchTouchEvent", type=kind,
                  touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(places)])

    def photograph(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def console(self, *kinds):
        return [" ".join(str(part.get("value")) for part in event["params"]["args"])
                for event in self.events
                if event["method"] == "Runtime.consoleAPICalled" and event["params"]["type"] in kinds]

    def complaints(self):
        """Since the page was opened. A driver's remarks on its own speed are not among them."""
        found = self.console("error", "warning")
        for event in self.events:
            entry = event["params"].get("entry", {})
            if event["method"] == "Runtime.exceptionThrown":
                found.append(json.dumps(event["params"]["exceptionDetails"])[:500])
            elif entry.get("level") in ("error", "warning") and "Performance" not in entry["text"]:
                found.append(entry["text"])
        return found
