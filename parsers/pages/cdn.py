"""Recognises a CDN's challenge page, and undoes what a CDN rewrites in a forum's pages."""

import re

from bs4 import BeautifulSoup

_CHALLENGE = (
    "#challenge-form, #challenge-running, #cf-wrapper, .cf-turnstile, #anubis_challenge,"
    " script[src*='challenge-platform'], .g-recaptcha, .h-captcha"
)
_CHALLENGE_TITLE = re.compile(r"just a moment|attention required|not a bot|ddos|captcha", re.I)
_HIDDEN_LINK = re.compile(r"/cdn-cgi/l/email-protection#")


def is_challenge(soup: BeautifulSoup) -> bool:
    """Return whether a page that is not the forum's own asks for proof of a person."""
    title = soup.title.get_text()[:200] if soup.title else ""
    return bool(soup.select_one(_CHALLENGE) or _CHALLENGE_TITLE.search(title))


def undo_rewrites(soup: BeautifulSoup) -> None:
    """Put back the e-mail addresses and images that Cloudflare has replaced.

    It scrambles each address with a new key at every view, which would look like an edit.
    """
    for hidden in soup.find_all(None, {"data-cfemail": True}):
        hidden.replace_with(_unscrambled(str(hidden["data-cfemail"])))
    for link in soup.find_all("a", href=_HIDDEN_LINK):
        link["href"] = "mailto:" + _unscrambled(str(link["href"]).partition("#")[2])
    for image in soup.find_all("img", {"data-cfsrc": True}):
        image["src"] = image.attrs.pop("data-cfsrc")
        del image["style"]
        if (copy := image.find_next_sibling()) and copy.name == "noscript":
            copy.decompose()


def _unscrambled(digits: str) -> str:
    """Decode hex digits in which the first byte is the XOR key of the others."""
    try:
        key, *scrambled = bytes.fromhex(digits)
    except ValueError:
        return "[email protected]"
    return bytes(byte ^ key for byte in scrambled).decode(errors="replace")
