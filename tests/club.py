"""A club in a real room, for tests."""

from tests.room import RemoteTable, until

PIN = "246810"


def refusal(answer):
    assert answer.is_error, answer.text
    return answer.status_code, answer.json()["error"]["code"]


class RemoteClub:
    """The first of `names` is its owner. `tokens` has each member's token, by name."""

    def __init__(self, server, *names):
        made = server.http.post("/api/clubs", json={"name": "Friday"}).raise_for_status().json()
        self.server, self.code, self.owner = server, made["code"], made["ownerToken"]
        self.tokens = {}
        for name in names:
            joined = self.post("/members", {"name": name, "pin": PIN}, self.owner)
            self.tokens[name] = joined.raise_for_status().json()["token"]

    def request(self, method, path, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"/api/clubs/{self.code}{path}"
        return self.server.http.request(method, url, headers=headers, **arguments)

    def get(self, path, token=None):
        return self.request("GET", path, token or self.owner).raise_for_status().json()

    def post(self, path, body, token=None):
        return self.request("POST", path, token, json=body)

    def command(self, kind, token=None, **fields):
        self.post("/commands", {"type": kind, **fields}, token or self.owner).raise_for_status()

    def table(self, game, *names, **settings):
        """A table that the first of `names` opens, and at which they all sit."""
        settings = {"game": game, "pace": 0, "turnSeconds": 0} | settings
        made = self.post("/tables", settings, self.tokens[names[0]]).raise_for_status().json()
        table = MembersTable(self.server, made)
        for name in names:
            seat = table.post("/seats", {}, self.tokens[name]).raise_for_status().json()
            table.tokens[seat["seat"]] = seat["token"]
        return table

    def finish(self, table):
        """End the game with the open hand, in which everyone makes their first legal move."""
        until(lambda: table.view()["toAct"] is not None)
        table.command(table.host, "end")
        while (view := table.view())["status"] != "ended":
            table.act(table.view(table.tokens[view["toAct"]])["legal"][0])


class MembersTable(RemoteTable):
    """Only those with a token may look, so a spectator is the host."""

    def view(self, token=None):
        return super().view(token or self.host)
