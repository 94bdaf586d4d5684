"""Tell the reader when a translation is missing or out of date."""

from notekit.languages import WORDS
from notekit.links import relative
from notekit.site import Note


def with_notice(html: str, note: Note, twin: Note) -> str:
    words = WORDS[note.language]
    if note.stands_in:
        return _notice(words["untranslated"]) + f'<div lang="{note.written_in}">{html}</div>'
    if twin.stands_in:
        return html + _notice(words["no_twin"])
    if note.document.outdated:
        link = f'<a href="{relative(twin.url, note)}">{words["other_version"]}</a>'
        return _notice(words["outdated"].format(link=link)) + html
    if twin.document.outdated:
        return html + _notice(words["twin_outdated"])
    return html


def _notice(text: str) -> str:
    return f'<p class="translation-notice" role="note">{text}</p>'
