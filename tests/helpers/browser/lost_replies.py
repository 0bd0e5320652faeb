"""Losing a reply on its way to a page."""


def lose_next_reply(page, url):
    """The server gets the request and carries it out."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(url, lose, times=1)
