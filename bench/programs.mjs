// The programs that are judged, and how a judge builds and runs them.
import fs from "node:fs";
import path from "node:path";

import { root, shell } from "./measure.mjs";

// A version manager's launcher would slow both sides, and the baseline unfairly.
const python = shell("python3 -c 'import sys; print(sys.executable)'").trim();
process.env.PATH = `${path.dirname(python)}:${process.env.PATH}`;

const RECIPES = {
  ".cpp": { file: "main.cpp", build: "g++ -O2 -std=gnu++17 main.cpp -o main", run: "./main" },
  ".java": {
    file: "Main.java",
    build: "javac Main.java",
    run: "java -Xss512m -XX:+UseSerialGC Main",
  },
  ".js": { file: "main.js", build: ":", run: "node main.js" },
  ".py": { file: "main.py", build: ":", run: "python3 main.py" },
};

export const recipeFor = (name) => RECIPES[path.extname(name)];

/** stamp.cpp gets the header that most learners start with. */
export const rightProgram = (name) =>
  fs
    .readFileSync(`${root}/tests/programs/${name}`, "utf8")
    .replace("#include <iostream>\n#include <vector>", "#include <bits/stdc++.h>");
