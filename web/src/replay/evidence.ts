// What was seen of one wrong step: the program's values in each move, and the cells of its search.
import type { Language, WrongStep } from "./data.js";
import { element } from "./dom.js";
import { WORDS, fill } from "./words.js";

/** A value that differs has the right one beside it. The first such is marked. */
export function valuesOf({ values }: WrongStep, language: Language): HTMLElement[] {
  if (values.rows.length === 0) return [];
  const words = WORDS[language];
  const table = element("table") as HTMLTableElement;
  table.createCaption().textContent = words.values;
  const titles = [words.move, ...values.columns.map((title) => title[language])];
  table
    .createTHead()
    .insertRow()
    .append(...titles.map((title) => element("th", title)));
  const body = table.createTBody();
  let isFirst = true;
  values.rows.forEach((cells, move) => {
    const row = body.insertRow();
    row.append(element("th", move || words.start));
    for (const { mine, right } of cells) {
      const cell = row.appendChild(element("td", mine?.[language]));
      if (!mine || !right || mine.en === right.en) continue;
      cell.className = isFirst ? "differs first" : "differs";
      cell.append(element("small", fill(words.shouldBe, right[language])));
      isFirst = false;
    }
  });
  const box = Object.assign(element("div", "", "values"), { tabIndex: 0 });
  box.append(table);
  return [box];
}

/** The real region beside the cells that the program's search took. */
export function regionsOf({ regions, input }: WrongStep, language: Language): HTMLElement[] {
  if (regions.length === 0) return [];
  const rows = input
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(" "));
  const box = element("div", "", "regions");
  for (const { title, cells, caption } of regions) {
    const board = element("div", "", "board");
    board.style.setProperty("--cols", String(rows[0].length));
    rows.flat().forEach((number, at) => {
      const cell = board.appendChild(element(cells[at] ? "b" : "span", number));
      cell.classList.toggle("differs", cells[at] !== regions[0].cells[at]);
    });
    const figure = box.appendChild(element("figure"));
    figure.append(element("figcaption", title[language]), board, element("p", caption[language]));
  }
  return [box];
}
