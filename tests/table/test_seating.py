import pytest

from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def test_a_person_at_a_full_table_replaces_a_bot_at_the_next_deal_without_seeing_its_cards():
    table = Driver("a").start(fill="casual")
    seat = table.join("b").seat
    view = table.view("b")
    assert (view["cards"], view["you"]["queued"], view["seats"][seat]["next"]) == ((), True, "b")
    table.fold_out()
    assert table.view("b")["cards"] == ()
    table.wait()
    view = table.view("b")
    assert (len(view["cards"]), view["seats"][seat]["bot"]) == (2, None)
    assert view["stacks"][seat] + view["bets"][seat] == 200


def test_a_table_full_of_people_refuses_another():
    with pytest.raises(Refusal, match="all 2 seats are taken"):
        Driver(*"abc", seats=2)


def test_a_leaver_is_folded_in_turn_and_the_seat_is_freed_after_the_hand():
    table = Driver(*"abc").start()
    table.command("a", "leave")
    assert table.table.person("a") is None
    table.act("call")
    table.wait()
    assert table.posted("fold") == [0]
    assert table.view()["seats"][0]["leaving"]
    table.fold_out()
    assert table.view()["seats"][0] is None


def test_a_table_that_everyone_left_in_mid_hand_takes_new_players():
    table = Driver(*"ab", seats=2).start()
    table.command("a", "leave")
    table.command("b", "leave")
    table.join("c")
    table.join("d")
    table.wait()
    table.wait()
    assert [len(table.view(name)["cards"]) for name in "cd"] == [2, 2]


def test_a_reissued_seat_keeps_its_cards_and_ends_the_old_token():
    table = Driver(*"ab").start()
    cards = table.view("a")["cards"]
    table.command("host", "reissue", seat=0)
    assert (table.view("fresh")["cards"], table.table.person("a")) == (cards, None)
    assert table.table.state.news[-1].type == "reissued"


@pytest.mark.parametrize("name", ["بی‌بی", "李雷", "👩‍👩‍👧", "<b>Ada</b>", "=1+1", "O'Neil"])
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert Driver().join(name).name == name


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\x00b", "x" * 41, "\ud800"])
def test_a_name_must_show_and_fit(name):
    with pytest.raises(Refusal, match="a name needs"):
        Driver().join(name)


def test_a_name_cannot_turn_the_rest_of_a_line_round():
    assert Driver().join("Ada\u202e").name == "Ada"


def test_bots_are_named_in_the_language_of_the_table():
    for language, in_latin in [("fa", False), ("en", True), (None, True)]:
        driver = Driver("ترنج", seats=9, language=language).start("casual")
        names = [seat["name"] for seat in driver.view()["seats"]]
        assert len(set(names)) == 9
        assert {name.isascii() for name in names[1:]} == {in_latin}
