"""Whole games straight on the engine, with no forum or clock."""

from modbot.engine import Game, KeyedRng
from modbot.players.synth import PostParser, Synth, may_hammer, timetable

NAMES = (
    *("Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal"),
    *("Ivy", "Jon", "Kim", "Lou", "Max", "Nan", "Oz", "Pam"),
)


class Table:
    """A refused vote or order raises. `seating` makes each seat's player from the table."""

    def __init__(self, setup, seed, deal=None, word="lynch", seating=None):
        self.setup, self.seed, self.word = setup, str(seed), word
        self.game = Game(setup, KeyedRng(self.seed))
        deal = deal or setup.deal(setup.default_size, self.game.rng)
        self.names = NAMES[: len(deal)]
        self.ear = PostParser(setup, {name: seat for seat, name in enumerate(self.names)})
        self.story = list(self.game.start(deal))
        self.players = [(seating or Table.synth)(self, seat) for seat in range(len(deal))]
        self.moves = []
        """Each as (length of the story then, turn, move)."""

    def synth(self, seat):
        return Synth(self.setup, seat, self.seed, self.word)

    def play(self):
        while not self.game.outcome:
            self.play_stage()
        return self

    def play_stage(self):
        for turn in timetable(self.game, self.seed):
            self.carry_out(turn.seat, self.ask(turn))
            if self.game.outcome or self.game.decided:
                break
        if not self.game.outcome:
            self.story += self.game.advance()

    def ask(self, turn):
        player = self.players[turn.seat]
        player.follow(self.story)
        move = player.move(turn, self.names, may_hammer=may_hammer(turn, all_have_spoken=True))
        self.moves.append((len(self.story), turn, move))
        return move

    def carry_out(self, seat, move):
        if move.text:
            self.say(seat, move.text)
        if move.vote is not None:
            self.story += self.game.vote(seat, move.vote)
        for order in filter(None, (move.public_order, *move.orders)):
            self.story += self.game.order(seat, order)

    def say(self, seat, text):
        self.story.append(self.ear.hear(seat, text))
