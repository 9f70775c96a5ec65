// Which language a text is in, by its file's name or by its look.
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";

/** By the usual extension of each. */
export const SYNTAXES: Record<string, Extension> = {
  py: python(),
  c: cpp(),
  cpp: cpp(),
  js: javascript(),
  java: [],
};

const OTHER_EXTENSIONS: Record<string, string> = {
  cc: "cpp",
  cxx: "cpp",
  "c++": "cpp",
  cjs: "js",
  mjs: "js",
  txt: "",
};

const LOOKS: [RegExp, string[]][] = [
  [/^\s*#\s*include\s*<[\w/+]*(\+\+\.h)?>|^\s*using\s+namespace\b/m, ["cpp"]],
  [/^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(/m, ["cpp", "c"]],
  [/^\s*import\s+java\.|\bstatic\s+void\s+main\b/m, ["java"]],
  [/\brequire\s*\(|\bconsole\.log\b|\bprocess\.std|^\s*import\b.*\bfrom\s*["']/m, ["js"]],
  [/^\s*(import (Foundation|Swift)|fun |func |fn |package |using )/m, []],
  [/^\s*(import|from|def)\s|^\s*(for|if|while)\b.*:\s*$|\b(print|input)\s*\(/m, ["py"]],
];
// A line that starts with "#" is a comment unless it is one of C's.
const COMMENTS =
  /\/\*[^]*?\*\/|(^|\s)(\/\/ |#(?!\s*(include|define))).*|^\s*\/\/.*|"""[^]*?"""|'''[^]*?'''/gm;

/** The likeliest first. None if it is in no language that is here. */
export function languagesOf(fileName: string, text: string): string[] {
  const extension = /\.([^.]+)$/.exec(fileName.toLowerCase())?.[1] ?? "";
  const named = Object.hasOwn(OTHER_EXTENSIONS, extension)
    ? OTHER_EXTENSIONS[extension]
    : extension;
  if (named) return Object.hasOwn(SYNTAXES, named) ? [named] : [];
  const code = text.replace(COMMENTS, "");
  return LOOKS.find(([look]) => look.test(code))?.[1] ?? [];
}
