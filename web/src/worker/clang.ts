// C and C++, compiled to WebAssembly by a Clang that is WebAssembly itself.
import type { Tree } from "@yowasp/clang";

import allHeaders from "../../../src/languages/c/runtime/all_headers.hpp";
import { type Build, type Recipe, type Runtime, once } from "./runtime.js";
import { STACK_BYTES, runBinary } from "./wasi.js";

const LINKER_FLAGS = [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${1280 << 20}`];
// An object file would spell out every zero of a large array, and takes seconds a megabyte to write.
const NO_OBJECT_FILES = ["-flto", "-Wl,--lto-O0"];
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
// Its library would otherwise declare std::queue and others, unasked, and clash with learners' names.
const LIBRARY_FLAGS = ["-fno-exceptions", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
const IN_CLANGS_TERMS: Record<string, string[]> = {
  "-D_GLIBCXX_ASSERTIONS": ["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  "-fpermissive": [],
  "-fmax-errors=20": [],
  // It builds sooner, and no test is long enough to miss the rest.
  "-O2": ["-O1"],
};

// The standard headers that a source starts with. Nothing above them can change their meaning.
const LEADING_HEADERS = /^(?:\s*(?:#\s*include\s*<[^>\n]+>|#define _CRT_SECURE\w+|\/\/.*))+/;
// Of a recipe's flags, only these change what the headers declare.
const SHAPES_HEADERS = /^-(std=|D_LIBCPP|fno-exceptions)/;
const MOST_PRECOMPILED = 4;

/** By their flags and headers, the oldest first. */
const precompiled = new Map<string, Tree | undefined>();
let tools: typeof import("@yowasp/clang") | undefined;

const load = once(async () => {
  const loaded = await import(new URL("clang/bundle.js", import.meta.url).href);
  await loaded.runLLVM(null, {}, { fetchProgress() {} });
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

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** `files` holds what it made, unless it failed. */
function compile(
  language: string,
  words: string[],
  tree: Tree,
  stdout?: Uint8Array[],
): { files?: Tree; errors: string } {
  const { commands, Exit } = tools as NonNullable<typeof tools>;
  const decoder = new TextDecoder();
  let errors = "";
  const stderr = (bytes: Uint8Array | null) => {
    if (bytes) errors += decoder.decode(bytes, { stream: true });
  };
  try {
    const command = commands[language === "c" ? "clang" : "clang++"];
    return {
      files: command(words, tree, {
        stderr,
        stdout: (bytes) => bytes && stdout?.push(bytes.slice()),
        decodeASCII: false,
        synchronously: true,
      }) as Tree,
      errors,
    };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { errors };
  }
}

/** Most of a build goes on these headers, so they are compiled once, and kept between checks. */
function headersOf(
  source: string,
  flags: string[],
  files: Record<string, string>,
): Tree | undefined {
  const text = source
    .match(LEADING_HEADERS)?.[0]
    .match(/#\s*include\s*<.*?>/g)
    ?.join("\n");
  if (!text) return undefined;
  const words = flags.filter((flag) => SHAPES_HEADERS.test(flag));
  const key = [text, files["stand-ins/bits/stdc++.h"], ...words].join(" ");
  if (!precompiled.has(key)) {
    words.push(
      "-idirafter",
      "stand-ins",
      "-fpch-instantiate-templates",
      "-Xclang",
      "-fno-pch-timestamp",
      "-x",
      "c++-header",
      "ahead.hpp",
      "-o",
      "-",
    );
    // Its own files are copied whole at every write, which would take half a minute for this one.
    const chunks: Uint8Array[] = [];
    const made = compile("cpp", words, treeOf({ ...files, "ahead.hpp": text }), chunks);
    // Clang reads the text again when a message quotes it.
    precompiled.set(key, made.files && { "ahead.hpp": text, "ahead.pch": joined(chunks) });
    if (precompiled.size > MOST_PRECOMPILED) precompiled.delete([...precompiled.keys()][0]);
  }
  return precompiled.get(key);
}

function build({ language, name, files, flags, inputs }: Recipe): Build {
  const words = [
    ...flags.flatMap((flag) => IN_CLANGS_TERMS[flag] ?? [flag]),
    ...LENIENT,
    ...(language === "c" ? [] : [...LENIENT_CPP, ...LIBRARY_FLAGS]),
  ];
  const headers = language === "c" ? undefined : headersOf(files[name], words, files);
  const tree = { ...treeOf(files), ...headers };
  // One compiled form serves every level of optimisation.
  if (headers) words.push("-include-pch", "ahead.pch", "-Xclang", "-fno-validate-pch");
  const { files: made, errors } = compile(
    language,
    [...words, ...inputs, ...LINKER_FLAGS, ...NO_OBJECT_FILES],
    tree,
  );
  if (!made) return { outcome: { ending: "exited", status: 1, errors } };
  const binary = new WebAssembly.Module(made["solution.exe"] as Uint8Array<ArrayBuffer>);
  return { outcome: { ending: "exited", errors }, binary };
}

export const clang: Runtime = {
  prepare: (task) => (tools || task === "run" ? undefined : load()),

  warmUp(language, text) {
    if (language === "cpp")
      headersOf(text, ["-std=gnu++17", ...LIBRARY_FLAGS], {
        "stand-ins/bits/stdc++.h": allHeaders,
      });
  },

  build,
  run: (_, { binary }, input, settings) => runBinary(binary as WebAssembly.Module, input, settings),
};
