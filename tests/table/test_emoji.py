"""Avatars and quick reactions."""

import pytest

from cardtable.table.emoji import AVATARS
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def avatars(driver):
    return [seat["avatar"] for seat in driver.view()["seats"]]


def test_everybody_starts_with_a_different_avatar_and_a_choice_is_stored():
    driver = Driver("Ada", "Bo", seats=9).start("casual")
    before = avatars(driver)
    assert len(set(before) & set(AVATARS)) == 9
    driver.command("Ada", "avatar", emoji="🎩")
    driver.table = driver.restored()
    assert avatars(driver) == ["🎩", *before[1:]]


def test_a_reaction_is_news_and_leaves_the_chat_and_the_turn_alone():
    driver = Driver("Ada", "Bo", seats=2).start()
    turn, due = driver.view()["turn"], driver.due()
    driver.now += 5
    driver.command("Bo", "react", emoji="👏")
    news = driver.table.state.news[-1]
    assert (news.type, news.seat, news.detail, news.text) == ("reaction", 1, "Bo", "👏")
    assert (driver.table.state.chat, driver.view()["turn"], driver.due()) == ([], turn, due)


@pytest.mark.parametrize("kind", ["avatar", "react"])
@pytest.mark.parametrize("emoji", ["", "<b>", "👍👏", "🦊🐼"])
def test_only_the_listed_emoji_are_taken(kind, emoji):
    with pytest.raises(Refusal, match="must be one of"):
        Driver("Ada").command("Ada", kind, emoji=emoji)


@pytest.mark.parametrize(("kind", "emoji"), [("avatar", "🦊"), ("react", "👍")])
def test_both_need_a_seat(kind, emoji):
    with pytest.raises(Refusal, match="holds no seat"):
        Driver("Ada").command("host", kind, emoji=emoji)
