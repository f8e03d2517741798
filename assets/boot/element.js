// Makes the few elements that are drawn without the app.

/**
 * Returns a new element with some content.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} content
 */
export function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/**
 * Returns a paragraph that a screen reader announces.
 * @param {"alert" | "status"} role
 * @param {string} className
 * @param {string} text
 */
export function announcement(role, className, text) {
  const made = element("p", className, text);
  made.setAttribute("role", role);
  return made;
}

/**
 * Returns a button that reloads the page.
 * @param {string} className
 * @param {string} label
 */
export function reloadButton(className, label) {
  const made = element("button", className, label);
  made.onclick = () => location.reload();
  return made;
}
