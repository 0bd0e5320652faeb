"""Sending a page's form as a browser would, with no browser."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._text_box, self._select = [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form":
            self.forms.append((given.get("action", ""), {}))
        elif (
            tag == "input" and name and (given.get("type") not in ("checkbox", "radio") or "checked" in given)
        ):
            self._add(name, given.get("value", "on" if "checked" in given else "") or "")
        elif tag == "textarea":
            self._text_box = [name, ""]
        elif tag == "select":
            self._select = name
        elif tag == "option" and "selected" in given:
            self._add(self._select, given["value"])

    def handle_data(self, data):
        if self._text_box:
            self._text_box[1] += data

    def handle_endtag(self, tag):
        if tag == "textarea":
            name, text = self._text_box
            self._add(name, text.removeprefix("\n"))
            self._text_box = None

    def _add(self, name, value):
        with_browsers_line_ends = value.replace("\r\n", "\n").replace("\n", "\r\n")
        self.forms[-1][1].setdefault(name, []).append(with_browsers_line_ends)


def submit(client, page, formaction="", **changes):
    """Send the first form in a page's main part, with some fields changed, added or (as None) left out."""
    parser = _Forms()
    parser.feed(page.text.partition("<main")[2])
    action, fields = parser.forms[0]
    fields = {name: value for name, value in (fields | changes).items() if value is not None}
    # The unnamed file makes it a multipart form, as ours are.
    return client.post(formaction or action or page.url, data=fields, files={"": ("", b"")})
