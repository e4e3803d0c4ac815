"""Text as Markdown, in which whatever a user wrote stays text."""

import re

from .names import split_at_names


class Markdown(str):
    """Text that a template has made, and that is not to be escaped again."""


def escape_markdown(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"([\\`*_\[\]|#~$>@]|:(?=//)|(?<=www)\.)", r"\\\1", text)


def name_in_markdown(name: str) -> str:
    """Nothing can be escaped between backticks, so an unusual name goes between tags."""
    if re.fullmatch(r"[\w .,:+=/-]+", name):
        return f"`{name}`"
    return f"<code>{escape_markdown(name)}</code>"


def as_markdown(value: object) -> str:
    if isinstance(value, Markdown):
        return value
    pieces = split_at_names(" ".join(str(value).split()))
    return "".join(name_in_markdown(t) if is_name else escape_markdown(t) for t, is_name in pieces)
