// The saved page: one trace or one report, from the data inside it.
import { pick } from "./data.js";
import { Player } from "./player.js";
import { ReportView } from "./report.js";
import { offerSettings } from "./settings.js";
import { WORDS, translate } from "./words.js";
/** @import { PageData } from "./data.js" */

/** @type {PageData} */
const data = JSON.parse(pick("#data").textContent ?? "");
const report = data.report && new ReportView(pick("main"), data.report);
const player = data.replay && new Player(report?.slot ?? pick("main"), data.replay, data.report);
document.title = pick("#title").textContent = data.title || "dicegrid";

offerSettings(sessionStorage, data.language, (language) => {
  translate(pick("header"), WORDS[language]);
  report?.speak(language);
  player?.speak(language);
});

if (player) {
  const followAddress = () => player.goTo(new URLSearchParams(location.hash.slice(1)).get("step"));
  followAddress();
  window.addEventListener("hashchange", followAddress);
  /** @type {number | undefined} */
  let pending;
  // Browsers refuse to rewrite the address many times a second.
  player.onStep = (step) => {
    clearTimeout(pending);
    pending = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 100);
  };
}
