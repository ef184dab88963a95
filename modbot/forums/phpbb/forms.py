"""Works out what a browser would send for a form.

Sending every field back is what keeps a topic locked through a reply, and a poll or a private
topic's members through an edit.
"""

from bs4 import Tag

Fields = dict[str, list[str]]
"""An empty list leaves the field out, as for a box that is not ticked."""

_BUTTONS = {"submit", "button", "reset", "image", "file"}


def filled_in(form: Tag) -> Fields:
    """Return the form's fields with the values that the page gave them."""
    fields: Fields = {}
    for control in form.select(":is(input, select, textarea)[name]:not([disabled])"):
        if values := _values(control):
            fields.setdefault(str(control["name"]), []).extend(values)
    return fields


def pressing(form: Tag, button: str) -> Fields:
    """Return the field for a button. Its value is its label, which depends on the language."""
    control = form.select_one(f"[name='{button}']")
    return {button: [str(control.get("value", "1")) if control else "1"]}


def _values(control: Tag) -> list[str]:
    if control.name == "textarea":
        return [control.get_text()]
    if control.name == "select":
        chosen = list(control.select("option[selected]"))
        if not control.has_attr("multiple"):
            chosen = chosen[-1:] or control.select("option", limit=1)
        return [str(option.get("value", option.get_text())) for option in chosen]
    kind = str(control.get("type", "text")).lower()
    if kind in {"checkbox", "radio"}:
        return [str(control.get("value", "on"))] if control.has_attr("checked") else []
    return [] if kind in _BUTTONS else [str(control.get("value", ""))]
