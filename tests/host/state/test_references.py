import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from modbot.host.state.references import hidden, reference_in, without_reference

references = st.binary(min_size=5, max_size=5).map(bytes.hex)


@given(references, references, st.sampled_from(["Day 1 ", "[\u200b", "ref 0123456789 "]))
def test_a_reference_does_not_show_and_is_found_after_any_imitation(own, imitation, text):
    assert {unicodedata.category(symbol) for symbol in hidden(own)} == {"Cf"}
    assert reference_in(f"<p>{hidden(imitation)} {text}{hidden(own)}</p>") == own


def test_a_reference_that_the_first_release_wrote_is_still_found():
    post = "Day 1\n\n[size=85]ref 0123456789[/size]"
    assert (reference_in(post), without_reference(post)) == ("0123456789", "Day 1")
    assert reference_in("Day 1") is None
