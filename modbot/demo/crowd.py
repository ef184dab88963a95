"""Plays the demo's players. Synths choose their moves, and they break rules as people do."""

from collections import deque
from datetime import datetime, timedelta
from random import Random

from modbot.demo.transcript import Transcript
from modbot.engine import Chat, Event
from modbot.host.flow import chats
from modbot.host.flow.remarks import post_parser
from modbot.host.game import HostedGame
from modbot.orders import spell
from modbot.players.synth import Move, ParsedPost, Synths, Turn, may_hammer, schedule_turns

IMAGE = "[img]https://example.org/suspicious-cat.gif[/img]"
EDIT_NOTE = "\n\nEDIT: typo."
PROD_ANSWERS = (
    "Prod received, sorry. Reading now.",
    "Still here! Work got busy.",
    "Back. Catching up.",
)
ORDER_STYLES = ("{}", "{}", "[b]{}[/b]", "Hi!\n{}\nThanks.")
POSTS_BETWEEN_VIOLATIONS = range(25, 60)


class Crowd:
    """Acts for all the players, who reach the daemon only through the practice board."""

    def __init__(self, hosted: HostedGame, board: Transcript, seed: int) -> None:
        self._hosted = hosted
        self._board = board
        self._seed = f"crowd {seed}"
        self._random = Random(self._seed)
        self._synths = Synths(hosted.state.setup, hosted.settings)
        self._story: list[Event | ParsedPost] = []
        self._events_read = 0
        self._deadline: datetime | None = None
        self._turns: deque[Turn] = deque()
        self._silent_player = self._random.choice(hosted.settings.players)
        """The player who confirms their role and then never posts, and so is replaced."""
        self._replies: list[tuple[str, str]] = []
        self._prodded: list[str] = []
        self._posts = 0
        self._next_violation = self._random.randrange(4, 10)
        self._violations = self._random.randrange(2)
        self._pending_edit: tuple[str, str, str] | None = None

    def catch_up(self) -> None:
        """Read the new posts and PMs, and plan the turns of a stage that has just opened."""
        hosted, state = self._hosted, self._hosted.state
        assert state.thread
        self._board.read_thread(state.thread)
        for name in hosted.settings.players + hosted.settings.replacements:
            for text in self._board.read_pms(name):
                self._read_pm(name, text)
        # The history holds secrets, but each synth reads only the events meant for its seat.
        self._story += state.history[self._events_read :]
        self._events_read = len(state.history)
        if hosted.state.playing and hosted.state.stage.deadline not in (None, self._deadline):
            self._deadline = hosted.state.stage.deadline
            turns = schedule_turns(state.public, self._seed)
            self._turns = deque(turn for turn in turns if self._time_of(turn) >= hosted.now)

    def idle_for(self, now: datetime) -> timedelta:
        """Return how long it is until a player next has something to do."""
        if self._replies or self._pending_edit or not self._hosted.state.playing:
            return timedelta()
        until = self._time_of(self._turns[0]) if self._turns else self._hosted.state.stage.deadline
        return (until or now) - now

    def act(self, now: datetime) -> None:
        """Do what is due, stopping after one move so that the next player sees its result."""
        for name, text in self._replies:
            self._board.message(name, text)
        self._replies = []
        if self._pending_edit:
            self._board.edit(*self._pending_edit)
            self._pending_edit = None
        if not self._hosted.state.playing or self._hosted.state.stage.expired(now):
            self._turns.clear()
            return
        if self._prodded and self._hosted.state.inactive_since is None:
            self._post(self._prodded.pop(), self._random.choice(PROD_ANSWERS))
        while self._turns and self._time_of(self._turns[0]) <= now:
            if self._play_turn(self._turns.popleft()):
                return

    def _read_pm(self, name: str, text: str) -> None:
        player = next((p for p in self._hosted.state.seats if p.name == name), None)
        if player and not player.confirmed:
            self._replies.append((name, self._random.choice(("CONFIRM", "confirm", "Confirmed!"))))
        elif not player and "[b]ACCEPT[/b]" in text:
            self._replies.append((name, "ACCEPT"))
        elif "[b]Prod:[/b]" in text and name != self._silent_player:
            self._prodded.append(name)

    def _time_of(self, turn: Turn) -> datetime:
        stage = self._hosted.state.stage
        assert stage.opened
        assert stage.deadline
        return stage.opened + turn.at * (stage.deadline - stage.opened)

    def _play_turn(self, turn: Turn) -> bool:
        """Play a turn, and return whether the player did anything."""
        hosted, names = self._hosted, self._hosted.state.seating.names
        name = names[turn.seat]
        if name == self._silent_player:
            return False
        waiting = self._silent_player in names and hosted.state.public.phase.number == 1
        synth = self._synths.get(turn.seat, self._seed, self._story)
        move = synth.move(
            turn, names, may_hammer=not waiting and may_hammer(turn, all_have_spoken=True)
        )
        if move.text:
            self._story.append(post_parser(hosted.state).parse(turn.seat, move.text))
            self._post(name, f"{move.text}\n\n{self._command(move)}".strip())
        for order in move.orders:
            self._board.message(name, self._random.choice(ORDER_STYLES).format(spell(order, names)))
        for chat, text in move.chats:
            self._chat(turn.seat, chat, text)
        return bool(move.text or move.orders or move.chats)

    def _chat(self, seat: int, chat: Chat, text: str) -> None:
        state = self._hosted.state
        own = state.chats_of(seat)
        for name, one in own.items():
            if one.id == chat.id and chats.is_open(state, one, self._hosted.now):
                self._story.append(post_parser(state).parse(seat, text, one.members))
                typed = f"CHAT {name}: {text}" if len(own) > 1 else f"CHAT {text}"
                self._board.message(state.seating.names[seat], typed)

    def _command(self, move: Move) -> str:
        hosted, names = self._hosted, self._hosted.state.seating.names
        command = move.command(names, hosted.settings.rules.word)
        if move.vote is None or hosted.state.vote_style == "strict":
            return command and f"[b]{command}[/b]"
        name = names[move.vote]
        return self._random.choice(
            (f"[b]{command}[/b]", f"[b]VOTE: {name}[/b]", f"[b]vote {name.lower()}[/b]")
        )

    def _post(self, name: str, text: str) -> None:
        thread = self._hosted.state.thread
        assert thread
        self._posts += 1
        violates = self._posts == self._next_violation
        if violates:
            self._next_violation += self._random.choice(POSTS_BETWEEN_VIOLATIONS)
            self._violations += 1
        image = violates and self._violations % 2
        post = self._board.post(name, thread, f"{text}\n{IMAGE}" if image else text)
        if violates and not image:
            self._pending_edit = name, post, text + EDIT_NOTE
