// Finding and making elements. Text always goes in as text.

export function pick<Kind extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind {
  return within.querySelector(selector) as Kind;
}

export const input = (selector: string): HTMLInputElement => pick(selector);

export function element(tag: string, text: string | number = "", className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: String(text), className });
}

/** One of those in templates.html. */
export function fromTemplate(name: string): HTMLElement {
  const template = pick<HTMLTemplateElement>(`#${name}-template`);
  return pick("*", document.importNode(template.content, true));
}
