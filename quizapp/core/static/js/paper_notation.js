// A paper as a line of text, such as "3 7c 9sh 12-14", or as a total. notation.py says what it means.
// `boxes` are one student's, in reading order. Verdicts are a Map from each box's item.

const ENDINGS = { h: "half", b: "blank" };

// The verdict of what is listed, and that of all the rest.
export const verdictsOf = (method) => (method === "right" ? ["right", "wrong"] : ["wrong", "right"]);

function named(part, boxes) {
  const [, first, last = first, letters, ending] = part.match(/^(\d{1,3})(?:-(\d{1,3}))?([sca]*)([hb]?)$/) ?? [];
  if (!(1 <= +first && +first <= +last && +last <= boxes[boxes.length - 1].number)) return null;
  const inRows = boxes.filter((box) => +first <= box.number && box.number <= +last);
  if (!inRows.length || [...letters].some((letter) => !inRows.some((box) => box.letter === letter))) return null;
  return { chosen: inRows.filter((box) => !letters || letters.includes(box.letter)), ending };
}

// Returns { verdicts }, or { wrong } with the part that the server would refuse.
export function readList(text, method, boxes) {
  const [listed, others] = verdictsOf(method);
  const found = new Map();
  const spaced = text.trim() === "0" ? "" : text.toLowerCase().replace(/([a-z])(\d)/g, "$1 $2");
  for (const part of spaced.split(/[\s,;.]+/).filter(Boolean)) {
    const { chosen, ending } = named(part, boxes) ?? {};
    if (!chosen) return { wrong: part };
    const verdict = ENDINGS[ending] ?? listed;
    for (const { item } of chosen) {
      const both = new Set([verdict, found.get(item) ?? verdict]);
      if (both.size > 1 && both.has("blank")) return { wrong: part };
      found.set(item, both.has("half") ? "half" : verdict);
    }
  }
  return { verdicts: new Map(boxes.map(({ item }) => [item, found.get(item) ?? others])) };
}

export function rowsOf(boxes) {
  const rows = new Map();
  for (const box of boxes) rows.set(box.number, [...(rows.get(box.number) ?? []), box]);
  return rows;
}

export function writeList(verdicts, method, boxes) {
  const runs = [];
  for (const [number, row] of rowsOf(boxes)) {
    for (const [ending, verdict] of [["", verdictsOf(method)[0]], ...Object.entries(ENDINGS)]) {
      const letters = row.filter(({ item }) => verdicts.get(item) === verdict).map((box) => box.letter);
      if (!letters.length) continue;
      const suffix = (letters.length === row.length ? "" : letters.join("")) + ending;
      const run = runs.find((one) => one.suffix === suffix && one.last === number - 1);
      if (run) run.last = number;
      else runs.push({ first: number, last: number, suffix });
    }
  }
  const written = ({ first, last, suffix }) =>
    first === last ? first + suffix : last === first + 1 ? `${first}${suffix} ${last}${suffix}` : `${first}-${last}${suffix}`;
  return runs.map(written).join(" ");
}

// Returns the points, or null if the server would refuse them.
export function readTotal(text, asked) {
  const [, off, whole, half, outOf = asked] =
    text.trim().toLowerCase().match(/^(-?)(\d{0,3}) ?([.,]50?|½|1\/2|h)?(?:[.,]0)?(?: ?\/ ?(\d{1,3}))?$/) ?? [];
  const points = +whole + (half ? 0.5 : 0);
  if (!(whole || half) || +outOf !== asked || points > asked) return null;
  return off ? asked - points : points;
}
