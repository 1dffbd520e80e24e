// The challenges, and how a round of one is scored. The server judges again by the same rules.

/** Each game's variants, the easier first. */
export const VARIANTS = { "map-run": ["states", "capitals"], jigsaw: ["outlines", "blank"], match: ["capitals", "abbreviations"] };
export const MAX_STARS = 3;
const SHARE_FOR_TWO_STARS = 0.7;

/** Returns every game and variant on a set, the easier ones first. */
export const challengesOf = (set) => [0, 1].flatMap((level) => Object.keys(VARIANTS).map((game) => ({ game, variant: VARIANTS[game][level], set })));

/** Returns what a best is kept under. */
export const keyOf = ({ game, variant, set }) => `${game} ${variant} ${[...set.states].sort().join("")}`;

/** Returns whether each state that has been tried was right the first time. A try is [state, given, ms]. */
export function firstTries(tries) {
  const first = new Map();
  for (const [state, given] of tries) if (!first.has(state)) first.set(state, state === given);
  return first;
}

const countDone = (tries) => tries.filter(([state, given]) => state === given).length;

export function resultOf(tries, total) {
  const right = [...firstTries(tries).values()].filter(Boolean).length;
  return { right, total, ms: tries[tries.length - 1][2], complete: countDone(tries) === total };
}

/** Accuracy comes first, and time only breaks a tie. */
export const beats = (result, best) => result.complete && (!best || (result.right - best.right || best.ms - result.ms) > 0);

export const percentOf = ({ right, total }) => `${Math.floor((200 * right + total) / (2 * total))}%`;

/** Returns how many must be right for each star. Finishing wins the first. */
export const rightForStars = (total) => [0, Math.ceil(total * SHARE_FOR_TWO_STARS - 1e-9), total];

export const starsOf = (result) => (result ? rightForStars(result.total).filter((needed) => result.right >= needed).length : 0);

export function timeOf(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
