"""A first bot, for every game: python examples/first_bot.py LINK"""

import sys

from cardtable.client import TableError, play


class FirstBot:
    def choose(self, view):
        staying = [action for action in view.legal if action.verb in ("check", "call")]
        return max(staying or view.legal, key=lambda action: (len(action.cards), action.cards))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Give the table's link: python examples/first_bot.py LINK")
    try:
        print("Hands played:", play(sys.argv[1], FirstBot(), name="First bot"))
    except TableError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("The bot has left the table.")
