// The sound effects. None falls in pitch at its end: a missed answer has no sad sound.

import { sound } from "./synth.js";

const VOLUME = 0.12;

/** Notes one after another, `step` seconds apart. Pitches are semitones above the C over middle C. */
const run = (instrument, pitches, step, seconds, from = 0) =>
  pitches.map((pitch, index) => ({ instrument, pitch, at: from + index * step, seconds }));
const chime = (...pitches) => run("bell", pitches, 0.11, 0.6);
const chord = (instrument, pitches, at, seconds) => run(instrument, pitches, 0, seconds, at);

export const EFFECTS = {
  ask: chime(7, 12),
  reveal: chime(0, 4),
  right: chime(0, 4, 7, 12),
  finish: [...run("horn", [-5, 0, 4, 7, 4], 0.14, 0.16), ...chord("horn", [0, 7, 12], 0.72, 1), ...run("bell", [12, 16, 19, 24], 0.07, 0.7, 0.8)],
  lift: run("drop", [0], 0, 0.09),
  snap: [...run("brush", [0], 0, 0.05), ...run("marimba", [0, 7], 0.04, 0.22)],
  combo: run("marimba", [4, 7, 12, 16], 0.055, 0.4),
  horn: [...chord("horn", [-12, -8], 0, 0.16), ...chord("horn", [-12, -8], 0.2, 0.42)],
  card: [...run("shaker", [0], 0, 0.18), ...run("bell", [7, 12, 14, 16, 19, 24], 0.05, 0.55, 0.04)],
};

export function playEffect(output, name, semitonesUp = 0) {
  const now = output.context.currentTime;
  for (const note of EFFECTS[name]) sound(output, { ...note, pitch: note.pitch + semitonesUp, at: now + note.at, volume: VOLUME });
}
