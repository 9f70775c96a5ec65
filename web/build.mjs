// Makes the site from the built engine: node build.mjs BUILD_FOLDER
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

import esbuild from "esbuild";
import { Marked } from "marked";

const web = fileURLToPath(new URL(".", import.meta.url));
const built = path.resolve(process.argv[2]);
const site = path.join(built, "site");
const engine = path.join(built, "web/engine");
const modules = path.join(web, "node_modules");
const read = (file) => fs.readFileSync(path.resolve(web, file), "utf8");

// For each folder of the site: where it comes from, its scripts, and its large files.
const RUNTIMES = {
  checker: [engine, ["checker.mjs"], ["checker.wasm"]],
  python: [
    `${modules}/pyodide`,
    ["pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"],
    ["pyodide.asm.wasm", "python_stdlib.zip"],
  ],
  clang: [
    `${modules}/@yowasp/clang/gen`,
    ["bundle.js", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"],
    ["llvm.core.wasm", "llvm-resources.tar"],
  ],
};

/** Nearly half of Clang's files are for other processors, other languages and C++03. */
function trimmed(input) {
  const unused = "avx* amx* *vec*.h opencl* h?x*.h l*sx* ppc_* hlsl sanitizer c++/v1/__cxx03";
  const paths = ["share", ...unused.split(" ").map((name) => `include/${name}`)];
  const options = ["--delete", "--wildcards", "--no-wildcards-match-slash"];
  return execFileSync("tar", [...options, ...paths], { input, maxBuffer: input.length });
}

const changed = (file) => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;

/** Returns its size. Not ".gz", which some servers would unpack on the way and others not. */
function pack(from, to) {
  if (changed(from) >= changed(to)) {
    const bytes = fs.readFileSync(from);
    fs.writeFileSync(`${to}.new`, zlib.gzipSync(from.endsWith(".tar") ? trimmed(bytes) : bytes));
    fs.renameSync(`${to}.new`, to);
  }
  return fs.statSync(to).size;
}

function copyRuntimes() {
  const sizes = {};
  for (const [name, [from, scripts, large]] of Object.entries(RUNTIMES)) {
    fs.mkdirSync(`${site}/${name}`, { recursive: true });
    for (const file of scripts) fs.copyFileSync(`${from}/${file}`, `${site}/${name}/${file}`);
    sizes[name] = Object.fromEntries(
      large.map((file) => [file, pack(`${from}/${file}`, `${site}/${name}/${file}.packed`)]),
    );
  }
  fs.copyFileSync(`${engine}/solver.wasm`, `${site}/solver.wasm`);
  return sizes;
}

/** Returns their packed size. A browser would take longer to compile them than to fetch them. */
async function compileHeaders() {
  const [script, headers] = [`${built}/compiler.mjs`, `${built}/all_headers.pch`];
  const { outputFiles } = await esbuild.build({
    entryPoints: [`${web}/src/worker/compiler.ts`],
    bundle: true,
    format: "esm",
    loader: { ".hpp": "text" },
    write: false,
  });
  if (!fs.existsSync(script) || read(script) !== outputFiles[0].text) {
    fs.writeFileSync(script, outputFiles[0].text);
  }
  if (changed(headers) <= Math.max(changed(script), changed(`${modules}/@yowasp/clang`))) {
    const [tools, compiler] = await Promise.all([import("@yowasp/clang"), import(script)]);
    await tools.runLLVM(null, {}, { fetchProgress() {} });
    fs.writeFileSync(headers, compiler.precompile(tools, compiler.ALL_HEADERS, {}));
  }
  return pack(headers, `${site}/clang/all_headers.pch.packed`);
}

async function bundle(packed) {
  const options = {
    absWorkingDir: web,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
  };
  const start = await esbuild.build({
    ...options,
    entryPoints: ["src/worker/start.ts"],
    write: false,
  });
  await esbuild.build({
    ...options,
    entryPoints: { main: "src/main.ts", worker: "src/worker/worker.ts" },
    outdir: site,
    loader: { ".py": "text", ".in": "text", ".hpp": "text" },
    alias: { solver: `${engine}/solver.mjs` },
    define: {
      PACKED: JSON.stringify(packed),
      WORKER_START: JSON.stringify(start.outputFiles[0].text),
    },
  });
}

/** A paragraph goes if it links to another doc, which the site lacks. */
function htmlOf(markdown) {
  const kept = markdown
    .split("\n\n")
    .filter((paragraph) => !/\]\((?!https:|NOTICES|downloads)/.test(paragraph));
  return new Marked()
    .parse(kept.join("\n\n"))
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replaceAll("check Main.java", 'check <span class="own-file">Main.java</span>')
    .replaceAll('<a href="downloads/', '<a download href="downloads/');
}

function writePage() {
  const included = (_, file) => (file.endsWith(".md") ? htmlOf : String)(read(`../${file}`));
  fs.writeFileSync(
    `${site}/index.html`,
    read("src/index.html").replace(/<!-- (\S+) -->/g, included),
  );
}

function writeNotices() {
  let notices = read(`${built}/NOTICES.txt`) + read("notices.txt");
  for (const [folder, { dev }] of Object.entries(JSON.parse(read("package-lock.json")).packages)) {
    const files = folder && !dev ? fs.readdirSync(path.join(web, folder)) : [];
    for (const file of files.filter((each) => /^licen[cs]e/i.test(each))) {
      notices += `\n======== ${folder.replace("node_modules/", "")} ========\n\n${read(`${folder}/${file}`)}`;
    }
  }
  for (const licence of ["Apache-2.0", "MPL-2.0"]) {
    notices += `\n======== ${licence} ========\n\n${read(`/usr/share/common-licenses/${licence}`)}`;
  }
  fs.writeFileSync(`${site}/NOTICES.txt`, notices);
}

/** Whoever hosts the site has then published the command too. */
function copyDownloads() {
  fs.mkdirSync(`${site}/downloads`, { recursive: true });
  fs.copyFileSync(`${built}/../windows/dicegrid.exe`, `${site}/downloads/dicegrid.exe`);
  fs.copyFileSync(`${built}/../release/dicegrid`, `${site}/downloads/dicegrid`);
}

/** It comes last, since its version is a hash of the files that it will keep. */
async function bundleServiceWorker() {
  const hash = createHash("sha256");
  for (const file of [
    "index.html",
    "main.js",
    "main.css",
    "worker.js",
    "solver.wasm",
    "checker/checker.wasm.packed",
  ]) {
    hash.update(fs.readFileSync(`${site}/${file}`));
  }
  const define = { SITE_VERSION: JSON.stringify(hash.digest("hex")) };
  await esbuild.build({
    absWorkingDir: web,
    entryPoints: ["src/offline.ts"],
    bundle: true,
    outdir: site,
    define,
  });
}

const packed = copyRuntimes();
packed.clang["all_headers.pch"] = await compileHeaders();
await bundle(packed);
copyDownloads();
writePage();
writeNotices();
await bundleServiceWorker();
