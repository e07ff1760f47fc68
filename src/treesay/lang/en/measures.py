"""English quantities, money and dates."""

from treesay.compose.measures import DATE, Measures
from treesay.compose.phrase import Phrase
from treesay.compose.values import Day
from treesay.core.wording import Wording

_WITH_DATE = (
    "await be become celebrate choose commemorate confirm fix follow forget mark mean mention "
    "name pick precede prefer propose recall remain remember select set specify suggest target"
)


class EnglishMeasures(Measures):
    wording = Wording(of="of", on="on")

    def attribute(self, value: Phrase) -> Phrase:
        """A measure stays before its noun: *an 8-minute delay*."""
        return super().attribute(value) if DATE in value.flags else value

    def in_clause(self, clause: Phrase) -> Phrase:
        """A date is the object or the predicate of a few verbs: *we chose March 14*."""
        is_object = clause.word in _WITH_DATE.split() and self.has_only_date(clause)
        return clause if is_object else super().in_clause(clause)

    def date(self, written: Phrase, day: Day) -> Phrase:
        """A year that has a comma before it has one after it too."""
        is_set_off = self.date_pattern(day).endswith(", y")
        return written.with_flags("comma after") if is_set_off else written
