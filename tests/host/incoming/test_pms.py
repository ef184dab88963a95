"""PMs from strangers, and from players who send too many."""


def test_a_look_alike_changes_nothing_and_learns_nothing(night):
    night.board.register("B0b")
    reply = night.send("B0b", "kill Ann\nstatus")
    assert reply == night.send("Ned", "hello")
    assert night.state.engine.standing(1) == []


def test_another_bot_cannot_start_a_loop(day):
    for _ in range(10):
        day.send("Ned", "I am out of the office")
    assert len(day.inbox("Ned")) == 1


def test_replies_stop_at_the_limit_and_orders_still_count(night):
    before = len(night.inbox("Bob"))
    for _ in range(45):
        night.send("Bob", "status")
    night.send("Bob", "kill Eve")
    assert len(night.inbox("Bob")) - before <= 31
    night.deadline()
    assert "Eve" not in night.living


def test_nobody_can_flood_a_partner_who_still_hears_the_last_word(night):
    for target in ("Eve", "Fay") * 40:
        night.send("Bob", f"kill {target}")
    night.send("Bob", "kill Gus")
    assert len(night.inbox("Dee")) < 40
    night.wait(minutes=11)
    assert night.inbox("Dee")[-1].endswith("Bob has ordered KILL Gus for your team.")
