"""What `Draft.transform` asks of a sentence's clauses, in any language."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from treesay.compose.arguments import check_choice
from treesay.compose.phrase import Tense
from treesay.core.ud import TENSE_NAMES

_ASPECTS = ("Perf", "Prog", "Perf,Prog")


class Transformation(NamedTuple):
    """The switches that clauses are to have. None leaves one as it is, and "" is no modal."""

    tense: Tense | None = None
    negated: bool | None = None
    passive: bool | None = None
    question: bool | None = None
    perfect: bool | None = None
    progressive: bool | None = None
    modal: str | None = None
    word: int | None = None
    """The id of a verb or predicate of the one clause that is meant. None is every main clause."""

    @classmethod
    def of_features(cls, features: Mapping[str, str | None], word: int) -> Self:
        """What `Tense`, `Voice`, `Polarity` and `Aspect` ask for. None takes a feature away."""
        switches: dict[str, Any] = {}
        for name, value in features.items():
            if name == "Tense":
                switches["tense"] = TENSE_NAMES[
                    check_choice("Tense=", value or "Pres", (*TENSE_NAMES,))
                ]
            elif name == "Voice":
                voice = check_choice("Voice=", value or "Act", ("Act", "Pass"))
                switches["passive"] = voice == "Pass"
            elif name == "Polarity":
                polarity = check_choice("Polarity=", value or "Pos", ("Pos", "Neg"))
                switches["negated"] = polarity == "Neg"
            elif name == "Aspect":
                aspect = check_choice("Aspect=", value, _ASPECTS) if value else ""
                switches |= {"perfect": "Perf" in aspect, "progressive": "Prog" in aspect}
        return cls(**switches, word=word)

    @property
    def switches(self) -> dict[str, Any]:
        """Those that are given, by name."""
        given = self._asdict().items()
        return {name: value for name, value in given if value is not None and name != "word"}

    def __str__(self) -> str:
        return f"transform({', '.join(f'{k}={v!r}' for k, v in self.switches.items())})"
