"""The moderator's commands, whether they come by PM, from `modbot mod` or from the web pages.

Each command is a function that returns its reply, or raises `InputError`.
"""
