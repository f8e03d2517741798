// Repeats measurements so that the machine's noise falls on every subject alike.

/**
 * Returns the middle value, or the upper of the middle two.
 * @param {number[]} values
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Returns the value that a share of some values are no greater than.
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * Measures the subjects in turn, round after round, and returns each one's medians. An extra first
 * round warms the server and the browser, and is not counted.
 * @template Subject
 * @template {Record<string, number>} Sample
 * @param {Subject[]} subjects
 * @param {number} rounds
 * @param {(subject: Subject) => Promise<Sample>} measure
 * @returns {Promise<Sample[]>}
 */
export async function interleave(subjects, rounds, measure) {
  const samples = subjects.map(() => /** @type {Sample[]} */ ([]));
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < subjects.length; turn++) {
      // Each round starts with a different subject.
      const index = (round + turn) % subjects.length;
      const sample = await measure(subjects[index]);
      if (round > 0) samples[index].push(sample);
    }
  }
  return samples.map((taken) => {
    const medians = Object.keys(taken[0]).map((key) => [key, median(taken.map((s) => s[key]))]);
    return Object.fromEntries(medians);
  });
}
