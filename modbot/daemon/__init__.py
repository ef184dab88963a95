"""The process that keeps the host going: its accounts, their polls and sends, and its faults."""
