"""The poker engine: one object, `PokerHand`, cut into files by topic.

Each file holds one layer of the class. `state` has the fields. `betting` and `stud` run a round of
betting, `dealing` and `draws` move the cards, and `showdown` pays the pots. `streets` strings these
together, `views` says what each seat may know, and `hand` completes it.
No layer is of use without the others.

A replay of a hand history, `history.phh.replayed_hand`, is the only subclass. It overrides these
13 methods, so a change to one of them must be made there too:

- dealing: `_deal_seats`, `_deal_board`, `_deal_second_board`, `_deal_replacements`
- turns: `_choose_opener`, `_draw`, `_verify_raise`
- the showdown: `_show_all`, `_show_or_muck`, `_show_down`, `_strengths`, `_odd_chip_order`,
  `_award`
"""
