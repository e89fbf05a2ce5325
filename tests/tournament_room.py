"""A tournament in a real room, for tests."""

from tests.room import RemoteTable, until


class RemoteTournament:
    """`tokens` has each entrant's token, by name."""

    def __init__(self, server, **settings):
        given = {"game": "holdem", "seats": 6, "stack": 1000, "pace": 0} | settings
        made = self.plan(server, given).raise_for_status().json()
        self.server, self.code, self.host, self.tokens = server, made["code"], made["hostToken"], {}

    def plan(self, server, settings):
        return server.http.post("/api/tournaments", json=settings)

    def request(self, method, path, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"/api/tournaments/{self.code}{path}"
        return self.server.http.request(method, url, headers=headers, **arguments)

    def post(self, path, body, token=None):
        return self.request("POST", path, token, json=body)

    def enter(self, *names):
        for name in names:
            entered = self.post("/entries", {"name": name}).raise_for_status()
            self.tokens[name] = entered.json()["token"]
        return self

    def add_bots(self, count, level="casual"):
        self.post("/entries", {"bot": level, "count": count}, self.host).raise_for_status()
        return self

    def start(self):
        self.post("/start", {}, self.host).raise_for_status()
        return self

    def command(self, kind, token=None, **fields):
        answer = self.post("/commands", {"type": kind, **fields}, token or self.host)
        return answer.raise_for_status().json()

    def view(self, token=None):
        return self.request("GET", "", token).raise_for_status().json()

    def ended(self):
        return until(lambda: (view := self.view())["status"] == "ended" and view, seconds=90)

    def table(self, code):
        return RemoteTable(self.server, {"code": code, "link": None, "hostToken": None})


class MembersTournament(RemoteTournament):
    """One that the member called `host` plans in a club. A spectator is its host."""

    def __init__(self, club, host, **settings):
        self.club, self.planner = club, club.tokens[host]
        super().__init__(club.server, **settings)

    def plan(self, server, settings):
        return self.club.post("/tournaments", settings, self.planner)

    def enter(self, *names):
        for name in names:
            entered = self.post("/entries", {}, self.club.tokens[name]).raise_for_status()
            self.tokens[name] = entered.json()["token"]
        return self

    def view(self, token=None):
        return super().view(token or self.host)
