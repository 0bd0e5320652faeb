"""From a theme to a reviewed board. The search itself is in `crumble.generator`."""
