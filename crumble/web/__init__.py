"""The site over HTTP. Routes only translate: the work is done in `crumble.services`."""
