"""Drives the game in a real window with xdotool, waiting on its state and never on time."""

import json
import os
import subprocess
import time
from pathlib import Path

PATIENCE = int(os.environ.get("PATIENCE", 120))  # seconds; only a failure waits this long


def wait_until(ask, what):
    """Returns the first answer that is true."""
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        answer = ask()
        if answer:
            return answer
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what()}")


class Screen:
    """An X server of its own, on a display that is free."""

    def __init__(self, size="1400x900", dpi=96):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", str(dpi),
             "-screen", "0", f"{size}x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = ":" + self.server.stdout.readline().strip()

    def close(self):
        self.server.terminate()
        self.server.communicate()


def environment(folder, **changes):
    """Keeps the game away from the tester's own settings, display and speakers."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("LC_", "SDL_", "BIDAMA_", "WAYLAND_", "DISPLAY"))}
    # Graphics drivers leak on exit; the tests with no window check the game for leaks.
    kept["ASAN_OPTIONS"] = kept.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
    return {**kept, "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", "XDG_RUNTIME_DIR": str(folder),
            "XDG_CONFIG_HOME": f"{folder}/config", "XDG_STATE_HOME": f"{folder}/state", **changes}


class Window:
    """`bidama play ARGUMENTS`, run in `folder`."""

    def __init__(self, bidama, screen, folder, *arguments, **changes):
        self.folder = Path(folder)
        self.state_file = self.folder / "state.json"
        self.state_file.unlink(missing_ok=True)
        self.env = environment(folder, DISPLAY=screen.display,
                               BIDAMA_TEST_STATE=str(self.state_file), **changes)
        self.process = subprocess.Popen(
            [bidama, "play", *map(str, arguments)], cwd=folder, env=self.env, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        try:
            self.wait()
            self.id = wait_until(self.find, lambda: "a window whose title starts with bidama")
            self.xdotool("windowfocus", "--sync", self.id)
            self.move(1, 1)
        except BaseException:
            self.close()
            raise

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, text=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def find(self):
        """The window's id. A search fails if another window goes away while it looks."""
        try:
            return self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                "--name", "^bidama").split()[0]
        except subprocess.CalledProcessError:
            return None

    def state(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the game ended: {self.process.communicate()[1]}")
        return json.loads(self.state_file.read_bytes()) if self.state_file.exists() else None

    def wait(self, holds=lambda state: True, **fields):
        """Returns the first state that has these fields and passes the test."""
        def ask():
            state = self.state()
            fits = state and all(state[name] == value for name, value in fields.items())
            return state if fits and holds(state) else None
        return wait_until(ask, lambda: f"{fields} in {self.state()}")

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def press(self, x, y):
        self.move(x, y)
        self.xdotool("mousedown", 1)

    def release(self, x, y):
        self.move(x, y)
        self.xdotool("mouseup", 1)

    def key(self, *names):
        self.xdotool("key", *names)

    def spot(self, control, across=0.5, down=0.5):
        """A point in a control, once that can be used."""
        x, y, width, height = self.wait(lambda s: control in s["controls"])["controls"][control]
        return x + across * width, y + down * height

    def click(self, control, across=0.5, down=0.5):
        self.move(*self.spot(control, across, down))
        self.xdotool("click", 1)

    def screenshot(self, path):
        subprocess.run(["import", "-window", self.id, str(path)], env=self.env, check=True)

    def pixel(self, x, y):
        return tuple(subprocess.run(
            ["import", "-window", self.id, "-crop", f"1x1+{round(x)}+{round(y)}", "-depth", "8",
             "rgb:-"], env=self.env, check=True, stdout=subprocess.PIPE).stdout)

    def wakeups(self):
        """How often the game's threads have been given a CPU."""
        statuses = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        return sum(int(line.split()[1]) for status in statuses
                   for line in status.read_text().splitlines() if "ctxt_switches" in line)

    def quit(self, key="q"):
        """Returns the exit status, the output and the messages."""
        self.key(key)
        output, messages = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output, messages

    def close(self):
        if self.process.poll() is None:
            self.process.kill()
            self.process.communicate()
