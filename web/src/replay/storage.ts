// What survives a reload. A browser may refuse to store it, and the page must still work.

function storeIn(place: () => Storage): Pick<Storage, "getItem" | "setItem"> {
  const refused = new Map<string, string>();
  return {
    getItem(key) {
      try {
        return refused.get(key) ?? place().getItem(`dicegrid.${key}`);
      } catch {
        return null;
      }
    },

    setItem(key, value) {
      try {
        place().setItem(`dicegrid.${key}`, value);
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

/** Common to all browser tabs. */
export const shared = storeIn(() => localStorage);
/** Of this browser tab alone. */
export const own = storeIn(() => sessionStorage);

/** This browser tab's own value. A new tab starts with the latest of any. */
export const storage = {
  getItem: (key: string): string | null => own.getItem(key) ?? shared.getItem(key),

  setItem(key: string, value: string, { isShared = true } = {}): void {
    own.setItem(key, value);
    if (isShared) shared.setItem(key, value);
  },
};
