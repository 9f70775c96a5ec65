import type { Language } from "./replay/data.js";

/** One tab. A document holds one replay at a time, so a hidden tab gives its own up. */
export interface View {
  /** Also called when the language changes. */
  show(language: Language): void;
  hide(): void;
}
