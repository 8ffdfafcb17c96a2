"""Turns the sources into a static site. `site.build_site` puts the steps in order."""


class BuildError(Exception):
    """A problem that the person building can mend; its message is shown without a traceback."""
