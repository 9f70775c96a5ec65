// What survives a reload. A browser may refuse to store it, and the page must still work.
const kept = new Map<string, string>();

export const storage = {
  getItem(key: string): string | null {
    try {
      return kept.get(key) ?? localStorage.getItem(`dicegrid.${key}`);
    } catch {
      return null;
    }
  },

  setItem(key: string, value: string): void {
    kept.set(key, value);
    try {
      localStorage.setItem(`dicegrid.${key}`, value);
    } catch {
      // It lasts until the page is closed.
    }
  },
};
