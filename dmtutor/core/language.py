"""What differs between languages besides the words: plurals, lists and the decimal mark."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Literal

from dmtutor.core.numbers import Number
from dmtutor.core.precompiled import precompiled

_FORMS = ("zero", "one", "two", "few", "many", "other")


class Language:
    """`code` names its catalogues, and `locale` is what Babel knows it as."""

    def __init__(self, code: str, locale: str) -> None:
        self.code, self._locale = code, locale

    def plural(self, n: Number, forms: Sequence[str]) -> str:
        """The form for n, of those in CLDR's order: "row|rows", or "řádek|řádky|řádku|řádků"."""
        return forms[self._form(int(n) if -1e15 < n < 1e15 and n == int(n) else 0.5)]

    def listed(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        patterns: dict[str, str] = self._facts["lists"][style]
        if len(items) < 3:
            return patterns["2"].format(*items) if len(items) == 2 else "".join(items)
        text = patterns["start"].format(*items[:2])
        for item in items[2:-1]:
            text = patterns["middle"].format(text, item)
        return patterns["end"].format(text, items[-1])

    def numeral(self, text: str) -> str:
        """A number that is written with a point, as this language writes it."""
        return text.replace(".", self._facts["decimal"]) if "." in text else text

    def grouped(self, n: int) -> str:
        return f"{n:,}".replace(",", self._facts["group"])

    @cached_property
    def _form(self) -> Callable[[float], int]:
        from babel.plural import PluralRule

        rule = PluralRule(self._facts["plurals"])
        forms = [form for form in _FORMS if form in (*rule.tags, "other")]
        return cache(lambda n: forms.index(rule(n)))

    @cached_property
    def _facts(self) -> dict[str, Any]:
        return precompiled(__file__, f"language-{self._locale}", self._from_babel)

    def _from_babel(self) -> dict[str, Any]:
        from babel import Locale
        from babel.numbers import get_decimal_symbol, get_group_symbol

        locale = Locale.parse(self._locale)
        return {
            "plurals": dict(locale.plural_form.rules),
            "lists": {style: dict(locale.list_patterns[style]) for style in ("standard", "or")},
            "decimal": get_decimal_symbol(locale),
            "group": get_group_symbol(locale),
        }


LANGUAGE = Language("en", "en_GB")
