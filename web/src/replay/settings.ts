// The language and the theme, which the saved page and the web page choose alike.
import type { Language } from "./data.js";
import { input, pick } from "./dom.js";

/** `speak` is called now, and whenever the language changes. */
export function offerSettings(
  storage: Pick<Storage, "getItem" | "setItem">,
  first: Language,
  speak: (language: Language) => void,
) {
  const dark = input("#dark");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    dark.checked = (storage.getItem("dark") ?? String(system.matches)) === "true";
    document.documentElement.classList.toggle("dark", dark.checked);
  };
  system.addEventListener("change", paint);
  dark.addEventListener("change", () => {
    storage.setItem("dark", String(dark.checked));
    paint();
  });
  paint();

  const adopt = () => {
    const language = (storage.getItem("language") ?? first) === "ko" ? "ko" : "en";
    document.documentElement.lang = language;
    speak(language);
  };
  pick("#language").addEventListener("click", () => {
    storage.setItem("language", document.documentElement.lang === "ko" ? "en" : "ko");
    adopt();
  });
  adopt();
}
