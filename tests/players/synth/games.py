"""Plays whole synth games on the engine alone, with no forum or clock."""

from modbot.engine import Game, KeyedRng
from modbot.players.synth import PostParser, Synth, may_hammer, schedule_turns

NAMES = (
    *("Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal"),
    *("Ivy", "Jon", "Kim", "Lou", "Max", "Nan", "Oz", "Pam"),
)


class SynthGame:
    """Plays one game, and raises on a refused move. `make_player` fills each seat."""

    def __init__(self, setup, seed, deal=None, word="lynch", make_player=None, people=()):
        """With `people`, the synths take the game for a live one with people in those seats."""
        self.people = people
        self.setup, self.seed, self.word = setup, str(seed), word
        self.game = Game(setup, KeyedRng(self.seed))
        deal = deal or setup.deal(setup.default_size, self.game.rng)
        self.names = NAMES[: len(deal)]
        self.parser = PostParser(setup, {name: seat for seat, name in enumerate(self.names)})
        self.history = list(self.game.start(deal))
        self.players = [(make_player or SynthGame.synth)(self, seat) for seat in range(len(deal))]
        self.moves = []
        """Each as (length of the story then, turn, move)."""

    def synth(self, seat):
        return Synth(self.setup, seat, self.seed, self.word, live=bool(self.people))

    def play(self):
        while not self.game.outcome:
            self.play_stage()
        return self

    def play_stage(self):
        for turn in schedule_turns(self.game, self.seed):
            self.carry_out(turn.seat, self.ask(turn))
            if self.game.outcome or self.game.decided:
                break
        if not self.game.outcome:
            self.history += self.game.advance()

    def ask(self, turn):
        player = self.players[turn.seat]
        player.follow(self.history)
        hammer = may_hammer(turn, all_have_spoken=True)
        move = player.move(turn, self.names, may_hammer=hammer, people=self.people)
        self.moves.append((len(self.history), turn, move))
        return move

    def carry_out(self, seat, move):
        if move.text:
            self.say(seat, move.text)
        for chat, text in move.chats:
            self.say(seat, text, chat.members)
        if move.vote is not None:
            self.history += self.game.vote(seat, move.vote)
        for order in filter(None, (move.public_order, *move.orders)):
            self.history += self.game.order(seat, order)

    def say(self, seat, text, readers=()):
        self.history.append(self.parser.parse(seat, text, readers))
