// Starts the page, and shows the screen that the address names after its #.

import { forgetMembership } from "./club/memberships.js";
import { fill, h, showScreenAnew, toast } from "./dom.js";
import { Refusal, abandonRequests, greet, isLoading, isOnline, isRefusal, listen, succession } from "./engine.js";
import { keepFocus } from "./focus.js";
import { recall, remember } from "./memory.js";
import { installArtwork } from "./parts/artwork.js";
import { TABS, drawHeader, followTheme } from "./parts/header.js";
import { noteForNextScreen, noteNewScreen } from "./parts/seating.js";
import { showStanding } from "./parts/standing.js";
import { ignoreEchoes } from "./presses.js";
import { analysisScreen } from "./screens/analysis.js";
import { editorScreen } from "./screens/editor.js";
import { eventScreen } from "./screens/event.js";
import { gameScreen } from "./screens/game.js";
import { gamesScreen } from "./screens/games.js";
import { helpScreen } from "./screens/help.js";
import { homeScreen } from "./screens/home.js";
import { hostScreen } from "./screens/host.js";
import { joinScreen } from "./screens/join.js";
import { printScreen } from "./screens/print.js";
import { puzzlesScreen } from "./screens/puzzles.js";
import { tipsScreen } from "./screens/tips.js";
import { watchScreen } from "./screens/watch.js";
import { forgetSeat } from "./seats.js";
import { loadWords, say, t } from "./words.js";

/** @import { Hello, Visit } from "./types.js" */

/** @type {Map<string, (visit: Visit) => Node | Promise<Node>>} */
const SCREENS = new Map(
    Object.entries({
        play: homeScreen,
        game: gameScreen,
        games: gamesScreen,
        join: joinScreen,
        watch: watchScreen,
        host: hostScreen,
        event: eventScreen,
        puzzles: puzzlesScreen,
        tips: tipsScreen,
        analyse: analysisScreen,
        setup: editorScreen,
        help: helpScreen,
        print: printScreen,
    }),
);

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const newVisit = succession();

/** @param {string} chosen */
async function speak(chosen) {
    await loadWords(chosen);
    part("connection").textContent = t("app.offline");
}

/** @param {string} language */
async function switchLanguage(language) {
    try {
        await speak(language);
        remember({ language });
    } catch {
        noteForNextScreen({ key: "app.no_language" });
    }
    showScreenAnew();
}

/** @param {Hello} hello */
async function showScreen(hello) {
    const signal = newVisit();
    abandonRequests();
    const [address, query] = location.hash.replace(/^#\/?/, "").split("?");
    const [name, ...path] = address.split("/");
    const tab = name === "setup" ? "analyse" : (TABS.find((each) => each === name) ?? "play");
    drawHeader(part("top"), tab, switchLanguage);
    document.title = t("app.title", { screen: t(`nav.${tab}`) });
    toast("");

    const screen = part("screen");
    // A button that was pressed by the keyboard hands the focus to the next screen's first control.
    const isKeyed = screen.querySelector(":focus-visible") !== null;
    if (!isOnline()) fill(screen, h("p", { class: "quiet" }, t(isLoading() ? "app.loading" : "refusal.offline")));
    screen.setAttribute("aria-busy", "true");
    let content;
    try {
        content = await (SCREENS.get(name) ?? homeScreen)({ hello, path, query: new URLSearchParams(query), signal });
    } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        if (isRefusal(fault, "offline")) listen("online", () => showScreen(hello), signal);
        const back = h("a", { class: "button primary", href: "#/play" }, t("action.new_game"));
        content = h("section", { class: "card narrow" }, h("p", {}, say(fault.phrase)), back);
    }
    if (signal.aborted) return;
    fill(screen, content).removeAttribute("aria-busy");
    if (!isKeyed) screen.focus({ preventScroll: true });
    scrollTo(0, 0);
    noteNewScreen();
}

followTheme();
keepFocus();
ignoreEchoes();
// Offline, the static site has English and the languages that were used before.
await speak(recall().language).catch(() => speak("en"));
listen("offline", () => (part("connection").hidden = false));
listen("online", () => {
    part("connection").hidden = true;
    toast("");
});
listen("note", ({ note }) => (fill(part("note"), note && say(note)).hidden = !note));
listen("standing", (news) => showStanding(part("standing"), news));
listen("gone", ({ code }) => {
    forgetSeat(code);
    forgetMembership(code);
    if (location.hash.split("/")[2] === code) showScreenAnew();
});
listen("trouble", ({ error }) => toast(say(error)));

const hello = await greet();
installArtwork(hello.artwork);
addEventListener("hashchange", () => showScreen(hello));
await showScreen(hello);
