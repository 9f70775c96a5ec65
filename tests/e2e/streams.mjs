// Programs that read, write and end in each usual way, and in each mistaken one. Each solves 14499
// rightly, so that only its streams decide its verdict. A row is [habit, source].
import { program } from "./support.mjs";

const indented = (text) => text.replace(/^/gm, "    ");

const solverInPython = program(
  "stamp.py",
  ["import sys\n", "out = []"],
  ["sys.stdin.readline()", "lines.pop(0)"],
  ["global", "nonlocal"],
  ["print(top)", "out.append(top)"],
);
const inPython = (rest, read = "sys.stdin.readlines()") =>
  `import atexit, fileinput, os, sys, threading
def solve(lines):\n${indented(solverInPython)}
    return "".join(f"{top}\\n" for top in out)
text = solve(${read})\n${rest}\n`;

// prettier-ignore
export const inPythonWays = [
  ["print", inPython("print(text, end='')")],
  ["open(0)", inPython("print(text)", "open(0).readlines()")],
  ["/dev/stdin", inPython("print(text)", "open('/dev/stdin').readlines()")],
  ["fileinput", inPython("print(text)", "list(fileinput.input())")],
  ["descriptors", inPython("os.write(1, text.encode())", "os.read(sys.stdin.fileno(), 9999).decode().split('\\n')")],
  ["the buffer", inPython("sys.stdout.buffer.write(text.encode())")],
  ["a writer that is never closed", inPython("out = open(1, 'w'); out.write(text)")],
  ["atexit", inPython("atexit.register(print, text)")],
  ["a thread", inPython("threading.Thread(target=print, args=[text]).start()")],
  ["os._exit before a flush", inPython("print(text); os._exit(0)")],
  ["exit with a message", inPython("print(text); sys.exit('done')")],
  ["exit with a status", inPython("print(text); exit(3)")],
  ["a closed stream", inPython("print(text); sys.stdout.close()")],
  ["a number to write", inPython("sys.stdout.write(len(text))")],
  ["one read too many", inPython("print(text); input()")],
];

const inJava = (rest) =>
  program("stamp.java", ["System.out.print(sb);", `String text = sb.toString(); ${rest}`]);

// prettier-ignore
export const inJavaWays = [
  ["print", inJava("System.out.print(text);")],
  ["a writer that is closed", inJava("PrintWriter w = new PrintWriter(System.out); w.print(text); w.close();")],
  ["a writer that is never flushed", inJava("new PrintWriter(System.out).print(text);")],
  ["bytes with no line end", inJava("for (char each : text.trim().toCharArray()) System.out.write(each);")],
  ["an array of bytes", inJava("System.out.write(text.trim().getBytes());")],
  ["a thread", inJava("new Thread(() -> System.out.print(text)).start();")],
  ["a thread that throws", inJava("System.out.print(text); new Thread(() -> { throw new Error(); }).start();")],
  ["a read after closing", inJava("System.out.print(text); br.close(); System.in.read();")],
  ["an exception at the end", inJava("System.out.print(text); br.readLine().trim();")],
];

const solverInJavaScript = program(
  "stamp.js",
  ["const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');", ""],
  ["console.log(out.join('\\n'));", "return out;"],
);
const inJavaScript = (rest) =>
  `const fs = require("fs"), show = (lines) => console.log(solve(lines).join("\\n"));
function solve(lines) {${solverInJavaScript}}\n${rest}\n`;
const writing = (rest) =>
  inJavaScript(`const out = solve(fs.readFileSync(0, "utf8").split("\\n")), text = out.join("\\n");
${rest}`);
const reader =
  'const all = [], rl = require("readline").createInterface({ input: process.stdin });';

// prettier-ignore
export const inJavaScriptWays = [
  ["console.log", writing("console.log(text);")],
  ["readline", inJavaScript(`${reader} rl.on("line", (l) => all.push(l)).on("close", () => show(all));`)],
  ["readline, used too soon", inJavaScript(`${reader} rl.on("line", (l) => all.push(l)); show(all);`)],
  ["readSync", inJavaScript('const b = new Uint8Array(9999), n = fs.readSync(0, b, 0, 9999); show(String.fromCharCode(...b.slice(0, n)).split("\\n"));')],
  ["a second read", inJavaScript('fs.readFileSync(0); show(fs.readFileSync(0, "utf8").split("\\n"));')],
  ["bytes for text", inJavaScript('show(fs.readFileSync(0).split("\\n"));')],
  ["write", writing("process.stdout.write(text, () => process.exit());")],
  ["an array to write", writing("process.stdout.write(out.length ? text : out);")],
  ["a number to write", writing("out.forEach((top) => process.stdout.write(top));")],
  ["a number for writeSync", writing("fs.writeSync(1, out.length);")],
  ["a listener for the exit", writing('process.on("exit", () => console.log(text));')],
  ["a throw at the exit", writing('console.log(text); process.on("exit", () => null.x);')],
  ["exitCode", writing("console.log(text); process.exitCode = 2;")],
  ["a rejected promise", writing("console.log(text); Promise.reject(new Error());")],
];
