// Clang, as WebAssembly. The site's build uses it too, to compile the commonest headers.
import type { Tree } from "@yowasp/clang";

import allHeaders from "../../../src/languages/c/runtime/all_headers.hpp";
import assertions from "./assertions.hpp";

export type Tools = typeof import("@yowasp/clang");

// Its library would otherwise declare std::queue and others, unasked, and clash with learners' names.
export const LIBRARY_FLAGS = ["-fno-exceptions", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];

export interface Headers {
  text: string;
  /** The flag that chooses it. No other flag of a recipe changes what headers declare. */
  standard: string;
}

/** What stands for bits/stdc++.h. The site has its compiled form. */
export const ALL_HEADERS: Headers = { text: assertions + allHeaders, standard: "-std=gnu++17" };

// The standard headers that a source starts with. Nothing above them can change their meaning.
const LEADING_HEADERS = /^(?:\s*(?:#\s*include\s*<[^>\n]+>|#define _CRT_SECURE\w+|\/\/.*))+/;

export function headersOf(source: string, standard: string): Headers {
  const lines = source.match(LEADING_HEADERS)?.[0].match(/^\s*#\s*include\s*<.*?>/gm) ?? [];
  const hasAll = lines.some((line) => line.endsWith("<bits/stdc++.h>"));
  return { text: hasAll ? ALL_HEADERS.text : assertions + lines.join("\n"), standard };
}

/** `files` holds what it made, unless it failed. */
export function compile(
  { commands, Exit }: Tools,
  [command, ...words]: string[],
  tree: Tree,
  stdout?: Uint8Array[],
): { files?: Tree; errors: string } {
  const decoder = new TextDecoder();
  let errors = "";
  try {
    const files = commands[command as keyof typeof commands](words, tree, {
      stderr: (bytes) => bytes && (errors += decoder.decode(bytes, { stream: true })),
      stdout: (bytes) => bytes && stdout?.push(bytes.slice()),
      decodeASCII: false,
      synchronously: true,
    }) as Tree;
    return { files, errors };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { errors };
  }
}

/** Most of a build goes on headers. `tree` holds the stand-ins that these may name. */
export function precompile(tools: Tools, headers: Headers, tree: Tree): Uint8Array | undefined {
  const options = "-idirafter stand-ins -fpch-instantiate-templates -Xclang -fno-pch-timestamp";
  // Its own files are copied whole at every write, which would take half a minute for this one.
  const command = `clang++ ${options} -x c++-header ahead.hpp -o -`;
  const words = [...command.split(" "), headers.standard, ...LIBRARY_FLAGS];
  const chunks: Uint8Array[] = [];
  if (!compile(tools, words, { ...tree, "ahead.hpp": headers.text }, chunks).files) return;
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
