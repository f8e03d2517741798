// A number input drops a comma unseen, so 5,5 would be played as 55. Here it becomes a point, which the
// app reads as setting thousands apart, or refuses as a fraction.

/** Turns each comma that is typed or pasted into a number input into a point. */
export function keepCommas() {
  window.addEventListener("beforeinput", (event) => {
    const { data, target } = event;
    if (!(target instanceof HTMLInputElement) || target.type !== "number") return;
    if (!data || !/,|\..*\./.test(target.value + data)) return;
    event.preventDefault();
    // Only this clears what is selected, and keeps a point that has no digit after it yet.
    const insert = (/** @type {string} */ text) => document.execCommand("insertText", false, text);
    insert("");
    // An input takes one point. The digits after it show how many groups there were.
    const [first, ...rest] = data.split(/[,.]/);
    insert(first + (rest.length && !target.value.includes(".") ? "." : "") + rest.join(""));
  });
}
