/**
 * Starts the page: fetches the bundles that the server has joined, and runs each module once.
 * It is written in ES5, so that a browser that can run nothing else is still told why.
 */

(function () {
  "use strict";

  // The page names this script twice, in case it is lost the first time.
  if (window.cardtable) return;

  var PAUSES_MS = [300, 1000, 2000];
  var JUST_RELOADED_MS = 10000;

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  // Safari gained all of these in 15.4, and the other browsers had them by 2022.
  if (!("structuredClone" in window && "HTMLDialogElement" in window && "findLast" in [])) {
    byId("page").style.display = "none";
    byId("too-old").removeAttribute("hidden");
    return;
  }

  /** @type {Record<string, string>} */
  var bundleOf = {};
  /** @type {Record<string, Promise<void>>} */
  var fetched = {};
  /** @type {Record<string, { imports: string[], run: Function }>} */
  var defined = {};
  /** @type {Record<string, Promise<any>>} */
  var started = {};

  var contents = JSON.parse(byId("bundles").textContent || "");
  Object.keys(contents).forEach(function (bundle) {
    contents[bundle].forEach(function (/** @type {string} */ file) {
      bundleOf[file] = "static/bundles/" + bundle;
    });
  });

  /**
   * A style keeps its place in the cascade through every try, by taking that of the last one.
   * @param {string} address
   * @param {number} tries
   * @param {Element} [failed]
   * @returns {Promise<void>}
   */
  function attach(address, tries, failed) {
    var element = address.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { src: address });
    return new Promise(function (resolve, reject) {
      element.onload = resolve;
      element.onerror = reject;
      if (failed) failed.replaceWith(element);
      else document.head.append(element);
    }).then(
      function () {},
      function () {
        return reloadIfGone(address).then(function () {
          if (tries === PAUSES_MS.length) throw new Error(address + " did not load");
          return new Promise(function (resolve) {
            setTimeout(resolve, PAUSES_MS[tries]);
          }).then(function () {
            return attach(address, tries + 1, element);
          });
        });
      }
    );
  }

  /**
   * A room that lacks a bundle runs another version. A page that has just reloaded does not do so
   * again, or nodes of two versions could keep it reloading.
   * @param {string} address
   */
  function reloadIfGone(address) {
    var arrival = /** @type {PerformanceNavigationTiming | undefined} */ (
      performance.getEntriesByType("navigation")[0]
    );
    var again = arrival && arrival.type === "reload" && performance.now() < JUST_RELOADED_MS;
    return fetch(address, { method: "HEAD", cache: "no-store" }).then(
      function (answer) {
        if (answer.status !== 404 || again) return;
        location.reload();
        return new Promise(function () {});
      },
      function () {}
    );
  }

  function offerReload() {
    if (document.querySelector("dialog.not-loaded")) return;
    var template = /** @type {HTMLTemplateElement} */ (byId("not-loaded"));
    var dialog = /** @type {HTMLDialogElement} */ (
      document.importNode(template.content, true).firstElementChild
    );
    var buttons = dialog.querySelectorAll("button");
    buttons[0].onclick = function () {
      location.reload();
    };
    buttons[1].onclick = dialog.onclose = function () {
      dialog.remove();
    };
    document.body.append(dialog);
    dialog.showModal();
  }

  /** @param {string} file */
  function fetchFile(file) {
    var address = bundleOf[file];
    if (!address) return Promise.reject(new Error("The page has no " + file));
    if (!(address in fetched)) {
      fetched[address] = attach(address, 0).catch(function (error) {
        delete fetched[address];
        offerReload();
        throw error;
      });
    }
    return fetched[address];
  }

  /**
   * What `import()` is to a module, by its path under `web`. A style is added to the page.
   * @param {string} file
   * @returns {Promise<any>}
   */
  function load(file) {
    if (file.endsWith(".css")) return fetchFile(file);
    return fetchFile(file).then(function () {
      return Promise.all(defined[file].imports.map(whenRun)).then(function (imported) {
        if (!(file in started)) {
          started[file] = defined[file].run.apply(undefined, [importFrom(file)].concat(imported));
        }
        return started[file];
      });
    });
  }

  /** @param {string} file */
  function whenRun(file) {
    return file in started ? started[file] : load(file);
  }

  /** @param {string} file */
  function importFrom(file) {
    return function (/** @type {string} */ path) {
      return whenRun(new URL(path, "file:///" + file).pathname.slice(1));
    };
  }

  window.cardtable = {
    load: whenRun,
    define: function (file, imports, run) {
      defined[file] = { imports: imports, run: run };
    },
  };

  /** Whether the style that the page itself names has arrived. */
  function styled() {
    try {
      var sheet = /** @type {HTMLLinkElement} */ (byId("base-style")).sheet;
      return sheet !== null && sheet.cssRules.length > 0;
    } catch (error) {
      return false;
    }
  }

  if (styled()) fetched[bundleOf["css/base.css"]] = Promise.resolve();
  Promise.all([load("css/base.css"), load("js/main.js")]).catch(function (error) {
    console.error(error);
    offerReload();
  });
})();
