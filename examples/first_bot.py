"""A first bot, for every game: python examples/first_bot.py LINK"""

import sys

from cardtable.client import play


class FirstBot:
    def choose(self, view):
        staying = [action for action in view.legal if action.verb in ("check", "call")]
        return max(staying or view.legal, key=lambda action: (len(action.cards), action.cards))


if __name__ == "__main__":
    print("Hands played:", play(sys.argv[1], FirstBot(), name="First bot"))
