"""Builds HTML and SVG. Whatever is not `Markup` already is escaped here."""

from functools import lru_cache

from markupsafe import Markup, escape


def element(name: str, /, *content: object, kind: str = "", **attributes: object) -> Markup:
    """`kind` is its class in the style sheet."""
    return Markup(f"<{name}{_attributes(kind, attributes)}>{_escaped(content)}</{name}>")


def void(name: str, /, kind: str = "", **attributes: object) -> Markup:
    """An element with no content."""
    return Markup(f"<{name}{_attributes(kind, attributes)}/>")


def joined(*content: object) -> Markup:
    return Markup(_escaped(content))


def _escaped(content: tuple[object, ...]) -> str:
    return "".join([each if isinstance(each, Markup) else escape(each) for each in content])


def _attributes(kind: str, others: dict[str, object]) -> str:
    named = [_attribute(name, str(value)) for name, value in others.items()]
    return (_attribute("class", kind) if kind else "") + "".join(named)


@lru_cache(maxsize=4096)
def _attribute(name: str, value: str) -> str:
    return f' {name.replace("_", "-")}="{escape(value)}"'
