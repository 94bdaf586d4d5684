"""The site's two languages and its own words in each."""

import re
from pathlib import Path
from typing import Any

import yaml

WORDS: dict[str, dict[str, Any]] = yaml.load(
    Path(__file__).with_name("words.yaml").read_bytes(), yaml.CSafeLoader
)
LANGUAGES = ("en", "zh")

_SYMBOLS = re.compile(
    r"\b(?:[A-Z]+|S[cy][im]Py|NumPy|exp|log|max|min|var|cov|det|sinh?|cosh?|tanh?|erf)\b"
)


def other(language: str) -> str:
    return LANGUAGES[1 - LANGUAGES.index(language)]


def language_of(prose: str) -> str:
    """For a page that is in neither language's folder."""
    han, words = re.findall("[一-鿿]", prose), re.findall("[A-Za-z]{2,}", prose)
    return "zh" if len(han) > len(words) else "en"


def has_english_words(label: str) -> bool:
    return bool(re.search("[A-Za-z]{3}", _SYMBOLS.sub("", re.sub(r"\$.*?\$", " ", label))))
