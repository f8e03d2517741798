// Prints figures as Markdown tables, ready for docs/performance.md.

/**
 * Writes a number with grouped digits.
 * @param {number} value
 * @param {number} [decimals]
 */
export function figure(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en", digits);
}

/**
 * Writes how many times a value is its baseline.
 * @param {number} value
 * @param {number} baseline
 */
export function ratio(value, baseline) {
  return `${figure(value / baseline, 2)}×`;
}

/**
 * Prints a table whose first column holds labels and whose others hold figures.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function printTable(headings, rows) {
  const widths = headings.map((heading, at) =>
    Math.max(3, heading.length, ...rows.map((row) => row[at].length)),
  );
  const rule = widths.map((width, at) => "-".repeat(width - 1) + (at === 0 ? "-" : ":"));
  console.log();
  for (const row of [headings, rule, ...rows]) {
    const cells = row.map((cell, at) => cell[at === 0 ? "padEnd" : "padStart"](widths[at]));
    console.log(`| ${cells.join(" | ")} |`);
  }
}
