"""Units of measurement that keep their form after a number: *5 kg*, *50 hertz*."""

import re

# Each unit has only the prefixes in common use, since *TVs* and *GPs* are no units.
_SI = (
    r"[kdcmµμn]?m|[kmµμ]?g|mcg|[mµμn]?s|[dcmµμh]?[lL]|[kMGTm]?Wh?|[kMm]?V|m?Ah?|[kMGT]?Hz|[kMG]?J|"
    r"k?N|Nm|[hkMG]?Pa|[kKMGTP]i?[Bb](?:it|ps)?|[kMGT]?eV|[kMG]?t|[kM]?Ω|m?Sv|m?mol|kcal|dBm?|[CFK]"
)
_OTHERS = (
    "atm bhp bpm cal cc dpi fps ft gal h ha hp hr in kph kn lb lm lx mb mi min mmHg mpg mph oz ppb "
    "ppi ppm psi pt px qt rpm sec tbsp tsp yd yr AU BTU Btu IU RPM MPH PSI"
)
_SYMBOL = re.compile(
    rf"(?:(?:sq|cu|fl)\.? )?(?:{_SI}|{_OTHERS.replace(' ', '|')})[23]?|\S*(?:[/°%‰²³€£$¥]\S*)"
    r"|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR"
)
_UNCHANGING = re.compile(
    r"per ?cent|\w*hertz|lux|siemens|(?:brake )?horsepower|torr|gauss|pence|rand|won|"
    r"celsius|fahrenheit|centigrade"
)


def is_symbol(unit: str) -> bool:
    """Whether it is a unit's symbol, which takes no ending and no hyphen: *a 5 kg bag*."""
    return bool(_SYMBOL.fullmatch(unit))


def is_unchanging(unit: str) -> bool:
    return is_symbol(unit) or bool(_UNCHANGING.fullmatch(unit.lower()))
