from hashlib import sha256

from msgspec import inspect

from cardtable.table.facts import FORMAT, Fact

# A digest of the stored fields' names, for each format. A released format's never changes.
FIELDS = {1: "56db7d690667cc64", 2: "7723a6a346d38965"}


def names(kind):
    """The path to every field that a type can store."""
    for field in getattr(kind, "fields", ()):
        yield field.encode_name
        yield from (f"{field.encode_name}.{name}" for name in names(field.type))
    inner = [getattr(kind, part, None) for part in ("item_type", "value_type")]
    for each in (*inner, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        if each:
            yield from names(each)


def test_a_new_stored_field_takes_a_new_format():
    """Or during an upgrade an older node would write the table back without it."""
    stored = sorted(set(names(inspect.type_info(Fact))))
    assert "deal.draw.pledges.nonce" in stored
    assert sha256(" ".join(stored).encode()).hexdigest()[:16] == FIELDS[FORMAT]
