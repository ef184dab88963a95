"""The status report gives no secret away."""

from modbot.forums.protocol import RejectedError


def test_status_does_not_say_who_could_not_be_written_to(night, faults, caplog):
    faults.refuses["Cal"] = RejectedError("Cal does not accept messages")
    night.send("Cal", "check Bob")
    reply = night.mod("status")
    assert "Stuck: a private message" in reply
    assert "Cal" not in reply + caplog.text
