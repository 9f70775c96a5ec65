// The saved page: one trace or one report, from the data inside it.
import type { PageData } from "./data.js";
import { pick } from "./dom.js";
import { Player } from "./player.js";
import { ReportView } from "./report.js";
import { offerSettings } from "./settings.js";
import { WORDS, translate } from "./words.js";

const data: PageData = JSON.parse(pick("#data").textContent ?? "");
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
  let pending: number | undefined;
  // Browsers refuse to rewrite the address many times a second.
  player.onStep = (step) => {
    clearTimeout(pending);
    pending = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 100);
  };
}
