"""A house style: the choices of a text that its language's grammar leaves open."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

from treesay.core.checks import wrong_type
from treesay.core.errors import TreeError, warn


@dataclass(frozen=True, slots=True)
class Style:
    """What `Realiser.with_style` was asked for."""

    locale: str | None = None
    """A CLDR identifier, such as `en_GB`. None is the language's usual one."""
    serial_comma: bool = False
    contractions: bool = False

    @property
    def region(self) -> str | None:
        """The locale's country or area, such as `GB` or `419`."""
        if self.locale is None:
            return None
        subtags = self.locale.split("_")[1:]
        return next((subtag for subtag in subtags if len(subtag) < 4), None)

    def with_locale(self, locale: str, language: str | None) -> Self:
        """The style with a locale, which must be of this language, if there is one."""
        from babel import Locale, UnknownLocaleError

        if not isinstance(locale, str | Locale):
            raise wrong_type("locale=", "a string such as 'en_GB'", locale)
        try:
            found = Locale.parse(str(locale).replace("-", "_"))
        except (ValueError, UnknownLocaleError):
            remedy = "give a language and a country, such as 'en_GB' or 'pt_PT'"
            raise TreeError("locale=", f"{locale!r:.40} is not a known locale", remedy) from None
        if language not in (None, found.language):
            fault = f"{locale!r} is not a locale of the model's language, {language!r}"
            raise TreeError("locale=", fault, "load a model of that language")
        return replace(self, locale=str(found))

    def with_switch(self, name: str, value: bool, offered: Collection[str]) -> Self:
        """The style with a switch set. One that the language does not offer stays off."""
        if not isinstance(value, bool):
            raise wrong_type(f"{name}=", "True or False", value)
        if value and name not in offered:
            warn(f"{name}=True changes nothing: the model's language has no such choice")
            return self
        changes: dict[str, Any] = {name: value}
        return replace(self, **changes)
