"""The text of a file. Bytes don't say which code page they are in, so a doubt is put to the designer."""

import codecs
import re
import unicodedata
from itertools import pairwise
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import table_lines, visible
from rulesdsl.tools.authoring.importer.hints import Hint, Unsettled, answer
from rulesdsl.tools.authoring.importer.sheets import SAVE_AS

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = {
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Mac",
    "cp850": "DOS",
    "cp852": "DOS, Central European",
    "iso8859-2": "ISO, Central European",
    "cp1251": "Cyrillic",
    "cp866": "DOS, Cyrillic",
    "koi8-r": "Russian",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gbk": "Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
}
# Letters of Windows-1252 where its languages put them. Elsewhere they are likely another page's: ò for the ň of Plzeň.
_WESTERN = re.compile(
    r"[äöüßéáíóúçâôå]|(?<![a-z])[ÄÖÜÉÁÓÚÇÅ]|(?<![a-z])Î(?=le)|(?<![aeiouy])[øæØÆ](?![aeiouáéíú])|ã(?=o|es)|õ(?=es)"
    r"|(?<=[aeiou])ñ(?=[aeiouó])|(?<![aeo])è(?=[b-df-hj-np-tv-z]+(e|on|ia|ue))|(?<![aeou])[àìòù]\b|(?<=[aeiou])[ëï]"
    r"|î(?=me)|ê(?=[mnt]e)|(?<=[ldLD])’|’(?=s\b)|(?<!\w)[–—“‘]|[”’…–—](?!\w)|(?<=\d)°|\xa0(?![a-z])(?<![a-z]\xa0)"
    r"|(?<=\w)[\xa0–](?=[A-Z\d])"
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_SIGNS = frozenset("\xa0’‘“”–—°…")
_SAMPLES = 4


def decoded(path: Path, data: bytes, told: Hint | None) -> tuple[str, str]:
    """The text, and the name of its encoding. What is `told` applies only to a file that is not Unicode."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data.count(0) * 8 > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if (text := _attempt(data, encoding or "utf-8")) is not None:
        return text, (encoding or "utf-8")[:6].removesuffix("-").upper()
    if told:
        if (text := _attempt(data, told.meaning)) is None:
            raise CannotRun(f"{told}: {path} is not text in that encoding, or no encoding has that name; {SAVE_AS}")
        return text, f'{told.meaning} (as in "{_sample(text, 1)}")'
    is_partly_utf8 = re.search(rb"[a-z][\xc3-\xc5][\x80-\xbf]", data)
    texts = {} if encoding or is_partly_utf8 else {page: _attempt(data, page) for page in _CODE_PAGES}
    western = texts.get("cp1252")
    if western and _WESTERN.sub("", western).isascii() and _is_spelt(western):
        return western, f'Windows-1252 (as in "{_sample(western, 1)}")'
    readings: dict[str, str] = {}
    for page, text in texts.items():
        if text and _is_spelt(text):
            readings.setdefault(text, page)
    if not readings:
        raise CannotRun(f"{path} is not text in UTF-8, UTF-16 or a code page that import can tell; {SAVE_AS}")
    if western and list(readings) == [western]:
        return western, f'Windows-1252 (as in "{_sample(western, 1)}")'
    lines = table_lines(
        [(page, _CODE_PAGES[page], _sample(text, _SAMPLES)) for text, page in readings.items()], 3, "    "
    )
    raise Unsettled(
        "\n".join(["it is not text in UTF-8. In which code page are these names right?", *lines]),
        [answer("encoding", path.name, page) for page in readings.values()],
        SAVE_AS,
    )


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (ValueError, LookupError):
        return None


def _foreign_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_WORD.findall(text[:200_000])) if not word.isascii()]


def _sample(text: str, count: int) -> str:
    """Words that differ in their foreign letters, the least usual first."""
    by_letters: dict[str, str] = {}
    for word in _foreign_words(text):
        by_letters.setdefault(re.sub("[A-Za-z]", "", word), word)
    ranked = sorted(by_letters.values(), key=lambda word: re.sub("[äöüéß]", "", word).isascii())
    return ", ".join(visible(word[:30]) for word in ranked[:count])


def _is_spelt(text: str) -> bool:
    """Whether it reads as words. A stray sign, such as a currency in a note, is let by among many that do."""
    found = _foreign_words(text)
    return sum(not _is_word(word) for word in found if len(word) > 1) * 10 <= len(found) - 1


def _is_word(word: str) -> bool:
    if re.search(r"\w[“”‘…°]\w|\xa0[a-z]", word):
        return False
    for part in filter(None, re.split(f"[{''.join(_SIGNS)}]", word)):
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in part}
        is_cased = part.isupper() or part[1:] == part[1:].lower() or re.fullmatch(r"([A-Z]?[^A-ZÀ-ÞŠŽŸŒ]+)+", part)
        if "LATIN" in scripts:
            is_one_script = len(scripts) == 1 and not re.search(r"[^\x00-\x7f]{5}|^[^\x00-\x7f]{4}", part)
            is_cased = is_cased and not any(a.islower() and b.isupper() and b > "~" for a, b in pairwise(part))
        else:
            is_one_script = len(scripts) == 1 or scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}
            is_cased = part.isupper() or part[1:] == part[1:].lower()
        if not (part.isalpha() and is_one_script and is_cased and "HALFWIDTH" not in scripts):
            return False
    return True
