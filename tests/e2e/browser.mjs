import { chromium } from "playwright-core";

import { shell } from "./support.mjs";

/** The system's Chromium, kept from calling home. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? shell("command -v chromium").stdout.trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
}
