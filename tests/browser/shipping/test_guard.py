"""The guard that every other browser test relies on."""

import pytest


@pytest.mark.parametrize(
    ("script", "event", "complaint"),
    [
        ("console.error('oh')", "console", "console error: oh"),
        ("setTimeout(() => { throw new Error('oh') })", "weberror", "page error: oh"),
        ("void fetch('/elsewhere')", "request", "outside request: http.*/elsewhere"),
    ],
)
def test_the_guard_complains(page, guard, site_url, script, event, complaint):
    blank = '<link rel="icon" href="data:,">'
    page.route("**/*", lambda route: route.fulfill(body=blank, content_type="text/html"))
    page.goto(site_url)
    with page.context.expect_event(event):
        page.evaluate(script)
    with pytest.raises(AssertionError, match=complaint):
        guard.check()


def test_an_expected_error_must_happen(guard):
    guard.expect("oh")
    with pytest.raises(AssertionError, match="no error matched"):
        guard.check()
