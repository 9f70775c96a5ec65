// The saved page: one trace or one report, from the data inside it.
import type { PageData } from "./data.js";
import { pick } from "./dom.js";
import { Player } from "./player.js";
import { ReportView } from "./report.js";
import { offerSettings } from "./settings.js";
import { own } from "./storage.js";
import { WORDS, translate } from "./words.js";

const data: PageData = JSON.parse(pick("#data").textContent ?? "");
const report = data.report && new ReportView(pick("main"), data.report, data.replay);
const trace = !report && data.replay ? new Player(pick("main"), data.replay, null) : undefined;
document.title = pick("#title").textContent = data.title || "dicegrid";

offerSettings(own, data.language, (language) => {
  translate(pick("header"), WORDS[language]);
  report?.speak(language);
  trace?.speak(language);
});

const player = () => report?.player ?? trace;
const followAddress = () => player()?.goTo(new URLSearchParams(location.hash.slice(1)).get("step"));
let pending: number | undefined;
// Browsers refuse to rewrite the address many times a second.
const onStep = (step: number | string) => {
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 100);
};
const leadAddress = () => Object.assign(player() ?? {}, { onStep });
followAddress();
leadAddress();
window.addEventListener("hashchange", followAddress);
if (report) report.onChoice = leadAddress;
