// Keeps the app's text current under a page translator.
//
// A translator puts elements of its own in place of text nodes, so the app would go on changing nodes
// that are no longer shown. Each such node is put back here, emptied. When the app next changes or
// removes it, the translation goes, and the translator can begin again from the new text.

/**
 * What has been translated in one element: the app's nodes with their text, and what stands for them.
 * @typedef {{ originals: Map<Text, string>, standIns: Set<Node> }} Translated
 */

/** @type {WeakMap<Node, Translated>} */
const translated = new WeakMap();

/**
 * Takes the translation out of an element, and gives the app's nodes their text again.
 * @param {Node} parent
 */
function restore(parent) {
  const { originals = [], standIns = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const standIn of standIns) if (standIn.parentNode === parent) parent.removeChild(standIn);
  for (const [node, text] of originals) node.data ||= text;
}

/**
 * Puts back a node of the app's, emptied, before what stands for it.
 * @param {Node} parent
 * @param {Text} node
 * @param {Node[]} standIns
 */
function putBack(parent, node, standIns) {
  const known = translated.get(parent) ?? { originals: new Map(), standIns: new Set() };
  translated.set(parent, known);
  for (const standIn of standIns) known.standIns.add(standIn);
  known.originals.set(node, node.data || (known.originals.get(node) ?? ""));
  node.data = "";
  parent.insertBefore(node, standIns.find((it) => it.parentNode === parent) ?? null);
}

/**
 * Follows one change to the page, which the app or a translator made.
 * @param {MutationRecord} change
 */
function follow({ type, target, addedNodes, removedNodes, previousSibling, nextSibling }) {
  const parent = type === "characterData" ? target.parentNode : target;
  if (!parent) return;
  const known = translated.get(parent);
  const [added, removed] = [[...addedNodes], [...removedNodes]];
  // The app never swaps one node for another in a single step, and draws no font element.
  const beside = [previousSibling, nextSibling].filter((node) => node?.nodeName === "FONT");
  const standIns = added.length ? added : /** @type {Node[]} */ (beside);
  const isOurs = (/** @type {Node} */ node) => !!known?.originals.has(/** @type {Text} */ (node));
  if (type === "characterData" || (!added.length && removed.some(isOurs))) {
    if (known?.originals.delete(/** @type {Text} */ (removed[0] ?? target))) restore(parent);
  } else if (added.some(isOurs)) {
    // The reader has asked for the original.
    restore(parent);
  } else if (standIns.length) {
    for (const node of removed) {
      if (known?.standIns.has(node)) for (const standIn of standIns) known.standIns.add(standIn);
      else if (node instanceof Text && !node.parentNode) putBack(parent, node, standIns);
    }
  }
}

/**
 * Follows every change inside an element from now on.
 * @param {Node} root
 */
export function keepTextCurrent(root) {
  const observer = new MutationObserver((changes) => {
    changes.forEach(follow);
    // These are the changes that were just made here.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
