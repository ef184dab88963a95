"""The rules that all setups share. Orders in, events out; no forum, clock or file."""
