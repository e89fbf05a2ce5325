"""What axe finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (fault["id"], [node["target"] for node in fault["nodes"]])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]
