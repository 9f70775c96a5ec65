// A JavaScript program shares the worker's globals. They are put back after each run, and during it
// they count what it hoards: a browser tells no script its memory, and ends the page at its limit.
import { Stop } from "./runtime.js";

// An item of a queue, a map or a set is usually a small array or a string of its own.
const BYTES_AN_ITEM = 48;
const BYTES_A_SLOT = 8;
// A smaller array is likely to be dropped soon, and is not counted.
const LARGE = 1000;

const SHARED = [
  globalThis,
  Math,
  JSON,
  ...[Array, Object, String, Number, Map, Set].flatMap((type) => [type, type.prototype]),
];
// Taken now, since a program may replace them.
const { apply, defineProperty, deleteProperty, ownKeys } = Reflect;
const { getOwnPropertyDescriptors, hasOwn } = Object;

/** Returns the function that puts them back. */
export function lendGlobals(memoryBytes: number): () => void {
  const saved = SHARED.map((object) => ({
    object,
    properties: getOwnPropertyDescriptors(object) as PropertyDescriptorMap,
  }));
  let kept = 0;
  const keep = (item: unknown) => {
    const { length = 0 } =
      typeof item === "object" && item !== null ? (item as { length?: number }) : {};
    if (length >= LARGE) kept += length * BYTES_A_SLOT;
  };
  const watch = <Type>(
    type: { prototype: Type },
    name: keyof Type,
    sizeOf: (container: Type) => number,
  ) => {
    const real = type.prototype[name] as (...items: unknown[]) => unknown;
    function watched(this: Type, ...items: unknown[]): unknown {
      keep(name === "fill" ? this : items[items.length - 1]);
      if (kept + sizeOf(this) * BYTES_AN_ITEM > memoryBytes)
        throw new Stop({ ending: "out_of_memory" });
      return apply(real, this, items);
    }
    type.prototype[name] = watched as Type[keyof Type];
  };
  watch(Array, "push", (array) => array.length);
  watch(Array, "fill", () => 0);
  watch(Map, "set", (map) => map.size);
  watch(Set, "add", (set) => set.size);

  return () => {
    for (const { object, properties } of saved) {
      for (const key of ownKeys(object)) if (!hasOwn(properties, key)) deleteProperty(object, key);
      for (const key of ownKeys(properties)) defineProperty(object, key, properties[key]);
    }
  };
}
