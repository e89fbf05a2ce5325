"""`python -m cardtable` is the `cardtable` command."""

from cardtable.cli import main

if __name__ == "__main__":
    main(prog_name="cardtable")
