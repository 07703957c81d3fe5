"""A printable web page that needs no other file."""

from html import escape

from markdown_it import MarkdownIt

STYLE = """
body { font: 11pt/1.45 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em; color: #111 }
section, table, img, svg { break-inside: avoid }
h2 { font-size: 1.1em; margin-top: 1.6em; break-after: avoid }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: #f4f4f4; padding: .6em; font-size: 9pt }
img, svg { max-width: 100% } table { border-collapse: collapse }
th, td { border-bottom: 1px solid #ccc; padding: .2em .7em }
.space { height: 9em }
"""


def rendered(markdown: str) -> str:
    """Our own Markdown as HTML. Anything in it that looks like a tag, such as <s>, stays text."""
    return MarkdownIt("js-default").render(markdown)


def preformatted(text: str) -> str:
    """Anyone's text, exactly as typed."""
    return f"<pre>{escape(text)}</pre>"


def page(title: str, sections: list[str]) -> str:
    """The whole document."""
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{STYLE}</style>'
    body = "\n".join(f"<section>{section}</section>" for section in sections)
    body = f"<h1>{escape(title)}</h1>\n{body}"
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>{body}</body></html>\n'
