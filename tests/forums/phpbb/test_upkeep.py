"""What the host does to topics between posts, and to topics that others started."""


def test_team_topic_is_locked_and_unlocked(board):
    moderator, goon = board.cast.players[:2]
    den = board.topic(moderator)
    board.bot.set_locked(den, True)
    assert board.bot.read(den, None).locked is True
    board.bot.set_locked(den, False)
    assert board.crowd.post(goon, den, "Who tonight?")


def test_adopted_topic_keeps_its_title_and_opening_post(board):
    moderator, ann = board.cast.players[:2]
    thread = board.topic(moderator)
    first = board.crowd.post(moderator, thread, "Day 2")
    vote = board.crowd.post(ann, thread, "A vote")
    earlier = board.bot.read(thread, None)
    assert [post.id for post in earlier.posts[1:]] == [first, vote]

    overview = board.bot.reply(thread, "Alive: 5")
    board.crowd.post(ann, thread, "Hello, bot")
    board.bot.edit(thread, overview.post, "Alive: 4")
    texts = [post.html for post in board.bot.read(thread, None).posts]
    assert texts == ["Welcome", "Day 2", "A vote", "Alive: 4", "Hello, bot"]
    assert board.crowd.title(ann, thread) == "A game"


def test_opening_post_is_rewritten_under_the_nights_lock(board):
    ann = board.cast.players[0]
    opening = board.bot.start_thread(board.cast.section, "Day 1", "Alive: 5")
    board.crowd.post(ann, opening.thread, "A vote")
    board.bot.set_locked(opening.thread, True)
    board.bot.edit(opening.thread, opening.post, "Alive: 4", title="Night 1")
    reading = board.bot.read(opening.thread, None)
    assert [post.html for post in reading.posts] == ["Alive: 4", "A vote"]
    assert reading.locked is True
    assert board.crowd.title(ann, opening.thread) == "Night 1"
