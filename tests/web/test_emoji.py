"""Avatars and quick reactions on the page."""

from playwright.sync_api import expect

from cardtable.table.emoji import AVATARS, REACTIONS
from tests.room import until
from tests.web.test_night import choose
from tests.web.test_room import button, heads_up


def test_chosen_avatar_is_on_the_felt_and_follows_its_player_to_another_table(server, new_page):
    _, link = heads_up(server)
    page = new_page()
    page.goto(link)
    own = page.locator('.seat[data-seat="0"] .avatar')
    expect(own).to_have_text(AVATARS[0])
    choose(page, "Preferences")
    expect(page.locator(".avatars button")).to_have_text(list(AVATARS))
    button(page, "🎩").click()
    expect(own).to_have_text("🎩")
    until(lambda: "🎩" in page.evaluate("Object.values(localStorage).join()"))
    other, link = heads_up(server)
    page.goto(link)
    expect(own).to_have_text("🎩")
    assert other.view()["seats"][0]["avatar"] == "🎩"


def test_reaction_shows_at_its_seat_and_stays_out_of_the_chat(server, new_page):
    table, link = heads_up(server)
    page = new_page()
    page.goto(link)
    expect(page.locator(".seat .avatar")).to_have_count(2)
    page.locator(".to-chat").click()
    expect(page.locator(".chat .emoji-row button")).to_have_text(list(REACTIONS))
    button(page, "🔥").click()
    expect(page.locator('.reaction[data-from="0"]')).to_have_text("🔥")
    expect(page.get_by_role("dialog")).to_have_count(0)
    table.command(table.tokens[1], "react", emoji="😮")
    expect(page.locator('.reaction[data-from="1"]')).to_have_text("😮")
    expect(page.locator(".chat li, .to-chat.unread")).to_have_count(0)


def test_a_system_without_emoji_gets_a_font_that_has_them_all(server, new_page):
    _, link = heads_up(server)
    page = new_page()
    page.add_init_script("CanvasRenderingContext2D.prototype.measureText = () => ({ width: 6 })")
    page.goto(link)
    expect(page.locator(".seat .avatar").first).to_have_css("font-family", '"Spare Emoji"')
    session = page.context.new_cdp_session(page)
    choose(page, "Preferences")
    page.locator(".avatars button").first.evaluate(
        """async (button, all) => {
          button.textContent = all;
          await document.fonts.load('1em "Spare Emoji"', all);
          await new Promise(requestAnimationFrame);
        }""",
        "".join(AVATARS + REACTIONS),
    )
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": ".avatars button"})
    session.send("CSS.enable")
    fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
    drawn = sum(font["glyphCount"] for font in fonts if font["isCustomFont"])
    assert drawn == len(AVATARS + REACTIONS)


def test_reactions_spend_the_allowance_of_chat(server):
    table, _ = heads_up(server)
    body = {"type": "react", "emoji": "👍"}
    sent = (table.request("POST", "/commands", table.tokens[0], json=body) for _ in range(60))
    refused = next(answer for answer in sent if answer.is_error)
    assert (refused.status_code, "chat messages" in refused.text) == (429, True)


def test_preferences_at_a_match_are_all_in_words(server, new_page):
    table, page = server.table("hokm", seats=4), new_page()
    page.goto(f"{table.link}#seat={table.join('Ada')}")
    choose(page, "Preferences")
    expect(page.get_by_label("Four-colour deck")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("prefer.")
