// Plays the short tunes that answer a move.

/** The seconds from one note to the next. Tiles turn over at the same pace. */
const BEAT = 0.13;
const VOLUME = 0.05;

/** It is made at the first note, as a browser allows one only after a tap. @type {AudioContext} */
let audio;

/**
 * Plays some notes in turn.
 * @param {Uint32Array} pitches in hertz
 */
export function play(pitches) {
  if (typeof AudioContext !== "function") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * BEAT;
    const [tone, fade] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    fade.gain.setTargetAtTime(VOLUME, start, 0.004);
    fade.gain.setTargetAtTime(0, start + 0.02, 0.04);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * BEAT);
  });
}
