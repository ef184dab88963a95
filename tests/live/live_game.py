"""Hosts a game on a real board with the `modbot` command, and acts as its players."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from modbot.host.state.references import reference_in

GAME = "live-1"
MODBOT = (sys.executable, "-m", "modbot")
# A backlog of messages goes out at one a flood interval.
TIMEOUT = 600


class LiveGame:
    """Runs the daemon as a process, and sees only what the operator and the players can."""

    def __init__(self, cast, crowd, proxy, folder):
        self.cast, self.crowd, self.proxy = cast, crowd, proxy
        *self.people, self.moderator = cast.players
        self.file, self.log = folder / f"{GAME}.toml", folder / "daemon.log"
        self.data = folder / "data"
        self.thread = None
        older = crowd.topics(cast.bot, cast.private_section) if cast.private_section else {}
        self._older_topic = max(map(int, older), default=0)
        self._daemon = None
        self._daemon_lock = threading.RLock()
        self._began = time.monotonic()
        self._environment = os.environ | {
            "MODBOT_DATA": str(self.data),
            "MODBOT_PASSWORD": cast.password,
        }
        if proxy.in_use:
            self._environment |= {"http_proxy": proxy.address, "no_proxy": ""}

    # The operator

    def host(self, game_file):
        """Write the game file, have `doctor` pass it, and start the daemon."""
        self.file.write_text(
            f'forum = "phpbb"\nurl = "{self.cast.url}"\naccount = "{self.cast.bot}"\n'
            f'moderators = ["{self.moderator}"]\npoll = "5 seconds"\nsweep = "10 seconds"\n'
            f"digest = false\n{game_file}",
            encoding="utf-8",
        )
        assert "Ready to run." in self.modbot("doctor", self.file)
        self.start()
        address = self.until("a thread", lambda: self.status().get("thread"))
        self.thread = httpx.URL(address).params["t"]

    def modbot(self, *arguments):
        done = self._run(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def status(self):
        games = json.loads(self._run("status", "--json").stdout or "[]")
        return games[0] if games else {}

    def start(self):
        with self._daemon_lock, self.log.open("a") as log:
            command = (*MODBOT, "run", "--debug", self.file)
            self._daemon = subprocess.Popen(command, env=self._environment, stderr=log)

    def stop(self):
        """Stop the daemon, and return its exit status."""
        with self._daemon_lock:
            if self._daemon:
                self._daemon.terminate()
                return self._daemon.wait(60)
        return None

    def crash(self):
        """Kill the daemon where it stands, and start another."""
        with self._daemon_lock:
            self._daemon.kill()
            self._daemon.wait()
            self.start()

    def finish(self):
        """Check that the daemon ends by itself, with nothing unsent, doubled or failed."""
        self.until("the daemon's end", self._has_ended)
        assert self._daemon.returncode == 0
        status = self.status()
        assert (status["outbox"], status["waiting"]) == (0, [])
        assert "ERROR" not in self.log.read_text()
        references = [reference_in(post.text) for post in self.bot_posts()]
        assert len(references) == len(set(references))

    # The players

    def say(self, player, text):
        return self.crowd.post(player, self.thread, text)

    def send(self, player, text):
        self.crowd.message(player, self.cast.bot, text)

    def each(self, players, action):
        """Have all the players act at once, and return each one's result."""
        with ThreadPoolExecutor(4) as pool:
            return dict(zip(players, pool.map(action, players), strict=True))

    def vote(self, target, voters):
        return self.each(voters, lambda voter: self.say(voter, f"[b]LYNCH {target}[/b]"))

    def confirm_roles(self, players):
        """Confirm every role, and return each player's card as their role PM gives it."""
        cards = {}
        for player in players:
            role = self.told(player, "This is your role")
            cards[player] = re.search(r"keep it to yourself\.\s*(.+)", role)[1]
        self.each(players, lambda player: self.send(player, "Confirm"))
        return cards

    # Waiting, and looking

    def announced(self, pattern, after=0):
        """Wait for the bot's first post that matches, past the post with the id `after`."""

        def find():
            own = (post for post in self.bot_posts() if int(post.id) > int(after))
            return next((post for post in own if re.search(pattern, post.text, re.MULTILINE)), None)

        return self.until(f"a post with {pattern!r}", find)

    def day(self, number):
        """Wait for a day to open, and return the post that starts it."""
        post = self.announced(f"^Day {number}$")
        self.unlocked(self.thread)
        return post

    def unlocked(self, *threads):
        self.until("the unlock", lambda: not any(map(self.is_locked, threads)))

    def told(self, player, words):
        """Wait for the first PM to the player with these words."""
        return self.until(
            f"{words!r} in {player}'s inbox",
            lambda: next((text for text in self.inbox(player) if words in text), None),
        )

    def bot_posts(self):
        posts = self.crowd.posts(self.moderator, self.thread)
        return [post for post in posts if post.author == self.cast.bot]

    def inbox(self, player):
        return [text for _, text in self.crowd.pms(player)]

    def opening_post(self):
        return self.crowd.opening_post(self.moderator, self.thread).text

    def is_locked(self, thread):
        return self.crowd.is_locked(self.moderator, thread)

    def private_topics(self):
        """Return the title of each topic that this game has made in the private forum, by id."""
        listed = self.crowd.topics(self.cast.bot, self.cast.private_section)
        return {topic: title for topic, title in listed.items() if int(topic) > self._older_topic}

    def titled(self, words):
        [topic] = [topic for topic, title in self.private_topics().items() if words in title]
        return topic

    def readable(self, reader):
        """Return the private topics that a player, or for None a guest, can read."""
        return {topic for topic in self.private_topics() if self.crowd.can_read(reader, topic)}

    def linked_topics(self, player, count=1):
        """Wait for PMs that link to so many private topics which the player can read."""

        def find():
            links = {httpx.URL(link).params.get("t") for link in self.crowd.pm_links(player)}
            found = sorted(links & self.readable(player), key=int)
            return len(found) == count and found

        return self.until(f"{player}'s links to private topics", find)

    def until(self, what, look):
        give_up = time.monotonic() + TIMEOUT
        while True:
            ended = self._has_ended()
            if found := look():
                print(f"{time.monotonic() - self._began:4.0f} s  {what}", flush=True)
                return found
            assert not ended, f"the daemon ended before {what}:\n{self.log.read_text()}"
            assert time.monotonic() < give_up, f"no sign of {what}:\n{self.log.read_text()}"
            time.sleep(2)

    def _has_ended(self):
        with self._daemon_lock:
            return self._daemon.poll() is not None

    def _run(self, *arguments):
        command = (*MODBOT, *arguments)
        return subprocess.run(command, env=self._environment, capture_output=True, text=True)
