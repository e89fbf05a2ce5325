"""A page that was opened before an upgrade."""

from tests.web.felt import await_controls, heads_up, sit


def test_a_page_that_asks_for_a_moved_script_reloads_and_keeps_its_seat(server, new_page):
    table, seat = heads_up(server)
    page = sit(new_page, table, seat)
    await_controls(page, table)
    with page.expect_navigation():
        page.evaluate("() => { import('/static/js/poker/replay.js'); }")
    await_controls(page, table)


def test_a_page_whose_bundle_is_gone_reloads_and_keeps_its_seat(server, new_page):
    def of_another_version(route):
        route.continue_(url=f"{server.url}/static/bundles/js-replay.000000000000.js")

    table, seat = heads_up(server)
    page = sit(new_page, table, seat)
    page.route("**/bundles/js-replay.*", of_another_version)
    await_controls(page, table)
    with page.expect_navigation():
        page.evaluate("() => { cardtable.load('js/replay/history.js'); }")
    await_controls(page, table)
