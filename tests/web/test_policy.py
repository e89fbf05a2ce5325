"""The page under its content security policy."""

from playwright.sync_api import expect

from tests.room import until
from tests.web.felt import sit

NOTE = """window.blocked = [];
  addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));"""


def test_the_policy_blocks_an_injected_script_and_nothing_of_the_pages_own(server, new_page):
    def watched_page(*arguments, **options):
        page = new_page(*arguments, **options)
        page.add_init_script(NOTE)
        return page

    table = server.table(language="fa")
    table.join("Ada")
    table.start(fill="casual")
    page = sit(watched_page, table, 0)
    until(lambda: page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')"))
    assert page.evaluate("blocked") == []
    page.evaluate("""document.head.append(
      Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }))""")
    assert until(lambda: page.evaluate("blocked")) == ["script-src-elem"]
    expect(page).not_to_have_title("ran")
