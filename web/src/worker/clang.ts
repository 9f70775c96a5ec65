// C and C++, compiled to WebAssembly by a Clang that is WebAssembly itself.
import type { Tree } from "@yowasp/clang";

import assertionFailed from "./assertion_failed.hpp";
import { ALL_HEADERS, LIBRARY_FLAGS, compile, headersOf, precompile } from "./compiler.js";
import type { Headers, Tools } from "./compiler.js";
import { type Build, type Recipe, type Runtime, once } from "./runtime.js";
import { STACK_BYTES, runBinary } from "./wasi.js";

const LINKER_FLAGS = [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${1280 << 20}`];
// An object file would spell out every zero of a large array, and takes seconds a megabyte to write.
const NO_OBJECT_FILES = ["-flto", "-Wl,--lto-O0"];
// The browser optimises the machine code itself, and nothing reads the names in it.
const QUICK_LINK = ["-Wl,--lto-CGO0,--disable-verify,--strip-all,-O0"];
// What GCC only warns of, or lets run.
const LENIENT = [
  "-Wno-error=parentheses",
  "-Wno-error=return-mismatch",
  "-Wno-register",
  "-ferror-limit=0",
];
const LENIENT_CPP = [
  "-Wno-c++11-narrowing",
  "-Wno-reserved-user-defined-literal",
  "-Wno-non-pod-varargs",
];
const IN_CLANGS_TERMS: Record<string, string[]> = {
  "-fpermissive": [],
  "-fmax-errors=20": [],
  // It builds sooner, and no test is long enough to miss the rest.
  "-O2": ["-O1"],
};

const MOST_PRECOMPILED = 4;
const keyOf = ({ text, standard }: Headers) => standard + text;

/** The oldest first, after those of the site. */
const precompiled = new Map<string, Uint8Array | undefined>();
let tools: Tools | undefined;

const load = once(async () => {
  const url = (name: string) => new URL(`clang/${name}`, import.meta.url).href;
  const loaded: Tools = await import(url("bundle.js"));
  const [headers] = await Promise.all([
    fetch(url("all_headers.pch")).then((response) => response.arrayBuffer()),
    loaded.runLLVM(undefined, {}, { fetchProgress() {} }),
  ]);
  precompiled.set(keyOf(ALL_HEADERS), new Uint8Array(headers));
  tools = loaded;
});

function treeOf(files: Record<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = text;
  }
  return root;
}

/** They are compiled once, and kept between checks. */
function compiled(headers: Headers, tree: Tree): Uint8Array | undefined {
  const key = keyOf(headers);
  if (!precompiled.has(key)) precompiled.set(key, precompile(tools as Tools, headers, tree));
  if (precompiled.size > MOST_PRECOMPILED) precompiled.delete([...precompiled.keys()][1]);
  return precompiled.get(key);
}

function build({ language, name, files, flags, inputs }: Recipe): Build {
  const words = [
    language === "c" ? "clang" : "clang++",
    ...flags.flatMap((flag) => IN_CLANGS_TERMS[flag] ?? [flag]),
    ...LENIENT,
    ...(language === "c" ? [] : [...LENIENT_CPP, ...LIBRARY_FLAGS]),
  ];
  const tree = treeOf(files);
  const headers = headersOf(files[name], flags[0]);
  const ahead = language === "cpp" && compiled(headers, tree);
  if (ahead) {
    // Clang reads the text again when a message quotes it.
    tree["ahead.hpp"] = headers.text;
    tree["ahead.pch"] = ahead;
    tree["after.hpp"] = assertionFailed;
    // One compiled form serves every level of optimisation.
    words.push(
      "-include-pch",
      "ahead.pch",
      "-Xclang",
      "-fno-validate-pch",
      "-include",
      "after.hpp",
    );
  }
  const { files: made, errors } = compile(
    tools as Tools,
    [...words, ...inputs, ...LINKER_FLAGS, ...NO_OBJECT_FILES, ...QUICK_LINK],
    tree,
  );
  if (!made) return { outcome: { ending: "exited", status: 1, errors } };
  const binary = new WebAssembly.Module(made["solution.exe"] as Uint8Array<ArrayBuffer>);
  return { outcome: { ending: "exited", errors }, binary };
}

export const clang: Runtime = {
  prepare: (task) => (tools || task === "run" ? undefined : load()),

  warmUp(language, text) {
    if (language === "cpp") compiled(headersOf(text, ALL_HEADERS.standard), {});
  },

  build,
  run: (_, { binary }, input, settings) => runBinary(binary as WebAssembly.Module, input, settings),
};
