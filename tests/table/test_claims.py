import pytest

from cardtable.table import claims
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


def ask(driver, token, player=1):
    return driver.run(lambda table: claims.ask(table, player, token, 9999, driver.now)).code


def status(driver, token):
    return claims.status(driver.restored(), token, driver.now)


def test_granting_ends_the_old_token_and_the_seats_other_claims():
    driver = Driver("Ada", "Bo").start()
    codes = [ask(driver, "friend"), ask(driver, "rival"), ask(driver, "other", player=2)]
    assert codes == ["9999", "0000", "0001"]
    driver.command("host", "settle-claim", code=codes[0], ok=True)
    fates = [status(driver, token) for token in ("friend", "rival", "other")]
    assert fates == ["granted", "ended", "waiting"]
    assert driver.table.ended_token("Ada").why == "reissued"
    assert driver.table.state.news[-1].type == "reclaimed"


def test_claims_are_bounded_and_lapse():
    driver = Driver("Ada", "Bo")
    codes = [ask(driver, "other", player=2), *(ask(driver, token) for token in "abc")]
    fates = [status(driver, token) for token in ("other", *"abc")]
    assert fates == ["waiting", "ended", "waiting", "waiting"]
    driver.now += claims.CLAIM_SECONDS
    with pytest.raises(Refusal, match="lapsed"):
        driver.command("host", "settle-claim", code=codes[0], ok=True)
    ask(driver, "late")
    assert len(driver.table.state.claims) == 1


def test_a_claim_is_for_a_person_and_not_for_their_chair():
    driver = Driver("Ada", "Bo")
    code = ask(driver, "friend")
    driver.command("Ada", "leave")
    driver.join("Cy", seat=0)
    assert status(driver, "friend") == "ended"
    with pytest.raises(Refusal, match="lapsed"):
        driver.command("host", "settle-claim", code=code, ok=True)
    with pytest.raises(Refusal, match="no such person"):
        ask(driver, "friend")
