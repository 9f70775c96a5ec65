// C and C++, compiled to WebAssembly by a Clang that is WebAssembly itself.
import type { Tree } from "@yowasp/clang";

import type { Recipe, Runtime } from "./runtime.js";
import { STACK_BYTES, runBinary } from "./wasi.js";

const LINKER_FLAGS = [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${1280 << 20}`];
// An object file would spell out every zero of a large array, and takes seconds a megabyte to write.
const NO_OBJECT_FILES = ["-flto", "-Wl,--lto-O0"];
// What GCC only warns of, or lets run.
const LENIENT = ["-Wno-error=parentheses", "-Wno-error=return-mismatch", "-Wno-register"];
const LENIENT_CPP = [
  "-Wno-c++11-narrowing",
  "-Wno-reserved-user-defined-literal",
  "-Wno-non-pod-varargs",
  "-fno-strict-return",
];
// Its library would otherwise declare std::queue and others, unasked, and clash with learners' names.
const LIBRARY_FLAGS = ["-fno-exceptions", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
const IN_CLANGS_TERMS: Record<string, string[]> = {
  "-D_GLIBCXX_ASSERTIONS": ["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  "-fpermissive": [],
  // It builds sooner, and no test is long enough to miss the rest.
  "-O2": ["-O1"],
};

let tools: typeof import("@yowasp/clang") | undefined;

async function load(): Promise<void> {
  const loaded = await import(new URL("clang/bundle.js", import.meta.url).href);
  await loaded.runLLVM(null, {}, { fetchProgress() {} });
  tools = loaded;
}

function treeOf(files: Record<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = text;
  }
  return root;
}

function argumentsFor({ language, flags, inputs }: Recipe): string[] {
  return [
    ...flags.flatMap((flag) => IN_CLANGS_TERMS[flag] ?? [flag]),
    ...LENIENT,
    ...(language === "c" ? [] : [...LENIENT_CPP, ...LIBRARY_FLAGS]),
    ...inputs,
    ...LINKER_FLAGS,
    ...NO_OBJECT_FILES,
  ];
}

export const clang: Runtime = {
  prepare: (task) => (tools || task === "run" ? undefined : load()),

  async build(recipe) {
    const { commands, Exit } = tools as NonNullable<typeof tools>;
    const decoder = new TextDecoder();
    let errors = "";
    const stderr = (bytes: Uint8Array | null) => {
      if (bytes) errors += decoder.decode(bytes, { stream: true });
    };
    try {
      const files = commands[recipe.language === "c" ? "clang" : "clang++"](
        argumentsFor(recipe),
        treeOf(recipe.files),
        { stderr, decodeASCII: false, synchronously: true },
      ) as Tree;
      const binary = await WebAssembly.compile(files["solution.exe"] as Uint8Array<ArrayBuffer>);
      return { outcome: { ending: "exited", errors }, binary };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return { outcome: { ending: "exited", status: 1, errors } };
    }
  },

  run: (_, { binary }, input, settings) => runBinary(binary as WebAssembly.Module, input, settings),
};
