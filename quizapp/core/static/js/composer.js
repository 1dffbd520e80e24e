// Makes up endless music, a bar at a time. The same seed gives the same notes.
//
// A song is six parts of eight bars, with its own key, chords, melodies and lead instrument, and then another follows.
// Times are in eighth notes, of which a bar has eight. Pitches are in semitones above the C over middle C.

const EIGHTHS = 8;
const PART_BARS = 8;
/** Which of a song's two melodies each part has. The part with none is a rest for the ear. */
const FORM = [0, 0, 1, null, 1, 0];
const KEYS = [0, -5, -3, -7, -2, -4];
const PENTATONIC = [-5, -3, 0, 2, 4, 7, 9, 12];
const [I, II, IV, V, VI] = [[0, 4, 7], [2, 5, 9], [5, 9, 12], [7, 11, 14], [9, 12, 16]];
/** Each ends at home, and pauses half way on a chord that leads there. */
const PROGRESSIONS = [
  [I, I, IV, V, I, IV, V, I],
  [I, VI, IV, V, I, VI, V, I],
  [IV, I, II, V, IV, I, V, I],
  [VI, IV, I, V, VI, IV, V, I],
  [I, IV, I, V, I, II, V, I],
  [IV, V, I, IV, II, VI, V, I],
];

/** A melody's `rhythms` say on which eighths of a bar its notes start. `swing` delays each second eighth by that share. */
export const TUNES = {
  lobby: {
    beatsAMinute: 88,
    swing: 0.22,
    leads: ["marimba", "flute", "bell"],
    rhythms: [[0, 2, 4], [0, 3, 4, 6], [0, 4, 6], [0, 2, 3, 4], [0, 1, 2, 4], [2, 3, 4, 6]],
    backing: strolling,
  },
  game: {
    beatsAMinute: 128,
    swing: 0,
    leads: ["reed", "marimba", "flute"],
    rhythms: [[0, 2, 3, 4, 6], [0, 1, 2, 4, 6], [0, 3, 4, 6, 7], [0, 3, 6], [1, 2, 3, 4, 6], [0, 2, 4, 5, 6]],
    backing: driving,
  },
};

const note = (instrument, pitch, start, length, volume) => ({ instrument, pitch, start, length, volume });
const beat = (instrument, starts, length, volume, pitch = 0) => starts.map((start) => note(instrument, pitch, start, length, volume));
const lowRoot = (chord) => (chord[0] > 6 ? chord[0] - 36 : chord[0] - 24);
const middle = (pitch) => (pitch % 12) - 12;

function strolling(chord, part) {
  const picked = [1, 3, 5, 6].map((start, index) => note("marimba", middle(chord[index % 3]), start, 2.5, 0.035));
  return [
    ...chord.map((pitch) => note("pad", middle(pitch), 0, 10, 0.016)),
    note("bass", lowRoot(chord), 0, 4, 0.07),
    note("bass", lowRoot(chord) + 7, 4, 3, 0.05),
    ...(part ? picked : []),
    ...(part > 1 ? beat("shaker", [2, 3, 6, 7], 0.3, 0.025) : []),
  ];
}

function driving(chord, part, bar) {
  const roll = part % 2 ? [0, 2, 1, 2, 0, 2, 1, 2] : [0, 1, 2, 0, 1, 2, 0, 2];
  const bass = [[0, 0], [2, 7], [3, 0], [4, 12], [6, 7]];
  const fill = bar === PART_BARS - 1 ? [7, 7.5] : [];
  return [
    ...roll.map((tone, start) => note("banjo", middle(chord[tone]), start, 1.6, start % 2 ? 0.026 : 0.036)),
    ...bass.map(([start, above]) => note("bass", lowRoot(chord) + above, start, 1.3, 0.07)),
    ...beat("kick", part % 2 ? [0, 3, 4] : [0, 4], 0.7, 0.11, -36),
    ...beat("shaker", [1, 3, 5, 7], 0.25, 0.035),
    ...(part ? beat("brush", [2, 6, ...fill], 0.5, 0.08) : []),
  ];
}

/** Returns a function that picks from a list, always in the same way for the same numbers. */
function picker(...numbers) {
  let state = numbers.reduce((mixed, number) => Math.imul(mixed ^ number, 0x9e3779b1) ^ (mixed >>> 15), 1);
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

function nearestIn(chord, pitch) {
  const tones = chord.flatMap((tone) => [middle(tone), middle(tone) + 12, middle(tone) + 24]);
  return tones.reduce((best, tone) => (Math.abs(tone - pitch) < Math.abs(best - pitch) ? tone : best));
}

/** Returns one bar of a melody. Bars 0, 2 and 4 share a figure, so that it can be hummed, and bars 3 and 7 come to rest. */
function melody(tune, lead, chord, bar, ...seed) {
  const pick = picker(...seed, [0, 1, 0, 2, 0, 1, 3, 4][bar]);
  if (bar === PART_BARS - 1) return [note(lead, pick([0, 0, 12]), 0, 6, 0.085)];
  const starts = bar === 3 ? [0, 2] : pick(tune.rhythms);
  let step = pick([3, 4, 5]);
  return starts.map((start, index) => {
    const length = (starts[index + 1] || EIGHTHS) - start;
    step = Math.max(0, Math.min(PENTATONIC.length - 1, step + pick([-2, -1, -1, 1, 1, 2])));
    // A note that is stressed or long belongs to the chord. The others only pass by.
    const pitch = start % 4 === 0 || length > 1 ? nearestIn(chord, PENTATONIC[step]) : PENTATONIC[step];
    return note(lead, pitch, start, length + 0.6, start % 2 ? 0.07 : 0.085);
  });
}

export const barSeconds = (name) => (60 / TUNES[name].beatsAMinute) * (EIGHTHS / 2);

/** Returns the notes of a tune's bar with this number, for synth.js, timed in seconds from the bar's start. */
export function compose(name, seed, number) {
  const tune = TUNES[name];
  const bar = number % PART_BARS;
  const part = Math.floor(number / PART_BARS) % FORM.length;
  const song = seed + Math.floor(number / PART_BARS / FORM.length);
  const theme = FORM[part];
  const chord = picker(song, theme || 0)(PROGRESSIONS)[bar];
  const lead = tune.leads[(song + part) % tune.leads.length];
  const notes = [...tune.backing(chord, part, bar), ...(theme === null ? [] : melody(tune, lead, chord, bar, song, theme))];
  const eighth = barSeconds(name) / EIGHTHS;
  return notes.map(({ instrument, pitch, start, length, volume }) => ({
    instrument,
    pitch: instrument === "kick" ? pitch : pitch + KEYS[song % KEYS.length],
    at: (start + (start % 2 === 1 ? tune.swing : 0)) * eighth,
    seconds: length * eighth,
    volume,
  }));
}
