// A number input drops a comma unseen, so 5,5 would be played as 55. Here it becomes a point, which the
// app reads as setting thousands apart, or refuses as a fraction.

/** Turns each comma that is typed or pasted into a number input into a point. */
export function keepCommas() {
  window.addEventListener("beforeinput", (event) => {
    const { data, target } = event;
    if (!(target instanceof HTMLInputElement) || target.type !== "number") return;
    if (!data?.includes(",") && !/\..*\./.test(target.value + data)) return;
    event.preventDefault();
    // An input takes one point. The digits after it show how many groups there were.
    const [first, ...rest] = (data ?? "").split(/[,.]/);
    const point = rest.length && !(data?.length === 1 && target.value.includes(".")) ? "." : "";
    // Setting the value would lose a point that has no digit after it yet.
    document.execCommand("insertText", false, first + point + rest.join(""));
  });
}
