"""Firefox and WebKit, through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Where .ci/install-programs puts geckodriver, which Debian does not have.
INSTALLED = Path(__file__).parents[2] / "build" / "geckodriver" / "bin"
OPEN_POINT = """const target = document.querySelector(arguments[0]);
if (!target || target.disabled || target.closest("[aria-busy=true]")) return null;
if (target.getAnimations().some((motion) => motion.transitionProperty)) return null;
const { left, top, width, height } = target.getBoundingClientRect();
return [[width / 2, height / 2], [12, 25]]
  .map(([x, y]) => [Math.round(left + x), Math.round(top + y)])
  .find((point) => target.contains(document.elementFromPoint(...point)));"""


class Window:
    """A browser's one window."""

    def __init__(self, driver, resize):
        self.driver, self._resize = driver, resize
        self.run = driver.execute_script

    def wait(self, probe, what):
        return WebDriverWait(self.driver, 30, 0.03).until(lambda _: probe(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), f"nothing is {selector}")[0]

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def press(self, selector):
        """Clicks a part that shows, since the middle of a fanned card lies under the next."""
        point = self.wait(lambda: self.run(OPEN_POINT, selector), f"{selector} cannot be pressed")
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*point).click()
        mouse.perform()

    def resize(self, width, height):
        self._resize(width, height)
        size = "return [innerWidth, innerHeight]"
        self.wait(lambda: self.run(size) == [width, height], "the window keeps its size")


def program(missing, *names):
    path = os.pathsep.join([os.environ["PATH"], str(INSTALLED)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or missing(f"{names[0]} is not installed: see .ci/install-programs")


@contextmanager
def firefox(folder, missing, host):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(missing, "firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    # It can reach the room, and none of its maker's services.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.dns.localDomains", host)
    log = str(folder / "geckodriver.log")
    service = webdriver.FirefoxService(program(missing, "geckodriver"), log_output=log)
    with webdriver.Firefox(options, service) as driver:

        def resize(width, height):
            viewport = {"width": width, "height": height}
            tab = driver.current_window_handle
            driver.browsing_context.set_viewport(context=tab, viewport=viewport)

        yield Window(driver, resize)


@contextmanager
def display(missing):
    """A screen in memory, since WebKit cannot run without one."""
    command = [program(missing, "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder, missing, host):
    path = program(missing, "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    log = folder / "webkit.log"
    # The toolbar's padding would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text("* { padding: 0; margin: 0; min-width: 0 }")
    with display(missing) as screen:
        env = os.environ | {
            "DISPLAY": screen,
            "XDG_CONFIG_HOME": str(folder),
            "GDK_BACKEND": "x11",
            "no_proxy": host,
            # No session bus is started, so none is left behind.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(path, log_output=str(log), env=env)
        with webdriver.WebKitGTK(options, service) as driver:

            def resize(width, height):
                frame = "return [outerWidth - innerWidth, outerHeight - innerHeight]"
                across, down = driver.execute_script(frame)
                driver.set_window_size(width + across, height + down)

            yield Window(driver, resize)
