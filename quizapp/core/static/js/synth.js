// The instruments that the effects and the music are played on. Nothing is recorded: each note is an oscillator, or noise.

const C_HERTZ = 523.25;
const SILENT = 0.0001;

/**
 * `partials` are the strengths of the harmonics. A note swells for `attack` seconds, stays for the `hold` share of its length,
 * and fades. `bend` is the multiple of its pitch that it starts from. A noise is filtered to a `band`, in hertz.
 */
const INSTRUMENTS = {
  bell: { partials: [1, 0, 0.11, 0, 0.04], attack: 0.01 },
  marimba: { partials: [1, 0.05, 0, 0.14], attack: 0.006 },
  flute: { partials: [1, 0.2, 0.06], attack: 0.05, hold: 0.55, loudness: 0.6 },
  banjo: { partials: [1, 0.6, 0.4, 0.2, 0.14, 0.06], attack: 0.004 },
  reed: { partials: [1, 0.1, 0.35, 0.05, 0.14], attack: 0.02, hold: 0.5, bend: 0.98, loudness: 0.6 },
  horn: { partials: [1, 0.8, 0.6, 0.5, 0.3, 0.2, 0.1], attack: 0.02, hold: 0.75, bend: 0.94, loudness: 0.6 },
  pad: { partials: [1, 0.18], attack: 0.3, hold: 0.6 },
  // A laptop cannot sound a bass note itself, so its harmonics stand in.
  bass: { partials: [1, 0.55, 0.25, 0.1], attack: 0.012, hold: 0.35 },
  drop: { partials: [1], attack: 0.004, bend: 0.55 },
  kick: { partials: [1], attack: 0.003, bend: 2.6 },
  brush: { band: 1800, attack: 0.003 },
  shaker: { band: 6500, attack: 0.008 },
};
const BEND_SECONDS = 0.05;

const made = new WeakMap();

/** Returns what `make` makes, once for each context and name. */
function once(audio, name, make) {
  if (!made.has(audio)) made.set(audio, new Map());
  const mine = made.get(audio);
  if (!mine.has(name)) mine.set(name, make());
  return mine.get(name);
}

function tone(audio, name, pitch, at) {
  const { partials, bend = 1 } = INSTRUMENTS[name];
  const sines = Float32Array.from([0, ...partials]);
  const source = audio.createOscillator();
  const hertz = C_HERTZ * 2 ** (pitch / 12);
  source.setPeriodicWave(once(audio, name, () => audio.createPeriodicWave(new Float32Array(sines.length), sines)));
  source.frequency.setValueAtTime(hertz * bend, at);
  source.frequency.exponentialRampToValueAtTime(hertz, at + BEND_SECONDS);
  return [source, source];
}

function noise(audio, band) {
  const source = audio.createBufferSource();
  source.buffer = once(audio, "noise", () => {
    const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    return buffer;
  });
  const filter = audio.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = Math.min(band, audio.sampleRate * 0.45);
  return [source, source.connect(filter)];
}

/** Sounds a note into `output`. Its pitch is in semitones above the C over middle C, and its times are the context's seconds. */
export function sound(output, { instrument, pitch = 0, at, seconds, volume }) {
  const audio = output.context;
  const { band, attack, hold = 0, loudness = 1 } = INSTRUMENTS[instrument];
  const [source, shaped] = band ? noise(audio, band) : tone(audio, instrument, pitch, at);
  const envelope = audio.createGain();
  const { gain } = envelope;
  gain.value = 0;
  gain.setValueAtTime(0, at);
  gain.linearRampToValueAtTime(volume * loudness, at + attack);
  gain.setValueAtTime(volume * loudness, at + Math.max(attack, seconds * hold));
  gain.exponentialRampToValueAtTime(SILENT, at + attack + seconds);
  shaped.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(at);
  source.stop(at + attack + seconds);
}
