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
];

/** The likeliest first. None if the name tells of a language that is not here. */
export function languagesOf(fileName: string, text: string): string[] {
  const extension = /\.([^.]+)$/.exec(fileName.toLowerCase())?.[1] ?? "";
  const named = Object.hasOwn(OTHER_EXTENSIONS, extension)
    ? OTHER_EXTENSIONS[extension]
    : extension;
  if (named) return Object.hasOwn(SYNTAXES, named) ? [named] : [];
  return LOOKS.find(([look]) => look.test(text))?.[1] ?? ["py"];
}
