"""Builds HTML and SVG. Whatever is not `Markup` already is escaped here."""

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
    pairs = {"class": kind, **others} if kind else others
    return "".join([f' {name.replace("_", "-")}="{escape(x)}"' for name, x in pairs.items()])
