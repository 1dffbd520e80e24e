// Fits a set of states to a screen, as one or more panes: the mainland, Alaska, Hawaii, and on a
// narrow screen a close-up of the small states. A box is [x, y, width, height].

export const TAG_PX = 44;
const TAG_PITCH_PX = TAG_PX + 2;
const SMALL_PX = 56;
const GAP_PX = 6;
const MARGIN_PX = 8;
const MIN_VIEW = [280, 220]; // Map units, so that even one small state has its neighbors.
const MIN_CLOSE_UP = [150, 150];
const SHEET = [-120, -90, 1195, 790]; // Canada and Mexico are cut off here.
const CRAMPED_SCALE = 0.6;
const MIN_SCALE = 0.05;
const MIN_CLOSE_UP_PX = 3 * TAG_PITCH_PX;
const FAR_STRIP_PX = 64;

function union(boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

const around = ([x, y], width, height = width) => [x - width / 2, y - height / 2, width, height];
const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const atLeast = (box, size) => union([box, around(middle(box), ...size)]);
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

const scaleOf = (box, [, , width, height], spareWidth = 0) => Math.min((width - spareWidth - 2 * MARGIN_PX) / box[2], (height - 2 * MARGIN_PX) / box[3]);
const withTags = (box, tags, scale) => union([box, ...tags.map(([, at]) => around(at, TAG_PX / scale))]);

/** Returns tags in the sea beside their states. They keep their size in pixels, so they spread out as the map shrinks. */
function tagsNearby({ states, tagSize }, rect, box, tagged) {
  let [scale, tags] = [1, []];
  for (let pass = 0; pass < 8; pass++) {
    const spread = Math.max(0.8, TAG_PITCH_PX / tagSize / scale);
    tags = tagged.map((postal) => {
      const [anchor, toward] = ["VT", "NH"].includes(postal) ? [states.NH.tag, [0.5, 0.5]] : [states.NJ.tag, [-0.5, 0]];
      const fixed = anchor.map((value, axis) => value + toward[axis] * tagSize);
      return [postal, states[postal].tag.map((value, axis) => fixed[axis] + (value - fixed[axis]) * spread)];
    });
    scale = scaleOf(withTags(box, tags, scale), rect);
  }
  return { scale, tags };
}

/** Returns offsets in pixels for some tags: a zigzag, in which every line shows, or rows if it is too tall. */
function packed(count, height) {
  const step = Math.min(TAG_PITCH_PX, (height - TAG_PITCH_PX - MARGIN_PX) / Math.max(1, count - 1));
  const columns = Math.ceil(count / Math.max(1, Math.floor(height / TAG_PITCH_PX)));
  const zigzag = (index) => [((index + 1) % 2) * Math.sqrt(TAG_PITCH_PX ** 2 - step ** 2), index * step];
  const inRows = (index) => [(index % columns) * TAG_PITCH_PX, Math.floor(index / columns) * TAG_PITCH_PX];
  return Array.from({ length: count }, (_, index) => (2 * step >= TAG_PITCH_PX ? zigzag : inRows)(index));
}

/** Returns tags east of a box, from north to south. On a small map, nearer ones would cover land. */
function tagsAside({ states }, rect, box, tagged) {
  const offsets = packed(tagged.length, rect[3]);
  const [wide, tall] = [0, 1].map((axis) => Math.max(0, ...offsets.map((offset) => offset[axis] + TAG_PITCH_PX)));
  const scale = Math.max(MIN_SCALE, scaleOf(box, rect, wide));
  const northToSouth = [...tagged].sort((one, other) => states[one].inside[1] - states[other].inside[1]);
  const at = ([x, y]) => [box[0] + box[2] + (x + 0.6 * TAG_PITCH_PX) / scale, middle(box)[1] + (y + (TAG_PITCH_PX - tall) / 2) / scale];
  return { scale, tags: northToSouth.map((postal, index) => [postal, at(offsets[index])]) };
}

/** Returns the pane that shows a box, and some states' tags, as large as a rectangle allows. */
function fit(bundle, rect, box, { tagged = [], ...more }) {
  const nearby = tagsNearby(bundle, rect, box, tagged);
  const { scale, tags } = nearby.scale >= CRAMPED_SCALE ? nearby : tagsAside(bundle, rect, box, tagged);
  const needed = withTags(box, tags, scale);
  const limits = union([SHEET, around(middle(needed), needed[2] + MARGIN_PX / scale, needed[3] + MARGIN_PX / scale)]);
  const size = [2, 3].map((side) => Math.min(rect[side] / scale, limits[side]));
  const centered = around(middle(needed), ...size);
  if (more.closeUp) centered[0] = needed[0] + needed[2] + MARGIN_PX / scale - size[0]; // Land, not more sea.
  const corner = [0, 1].map((axis) => clamp(centered[axis], limits[axis], limits[axis] + limits[axis + 2] - size[axis]));
  return { insets: [], ...more, scale, tags, view: [...corner, ...size], rect: around(middle(rect), size[0] * scale, size[1] * scale) };
}

/** Returns panes for Alaska and Hawaii, which share a rectangle along its longer side. */
function farPanes(bundle, far, rect) {
  const axis = rect[2] > rect[3] ? 0 : 1;
  const shares = far.length === 1 ? [1] : [0.58, 0.42];
  const length = rect[axis + 2] - GAP_PX * (far.length - 1);
  return far.map((postal, index) => {
    const own = [...rect];
    own[axis] += index * (shares[0] * length + GAP_PX);
    own[axis + 2] = shares[index] * length;
    return fit(bundle, own, bundle.states[postal].box, { only: postal });
  });
}

/** Returns the whole set above a close-up of its small states, or null if there is no room or need. */
function withCloseUp(bundle, { box, far, small, tagged }, [width, height]) {
  const wanted = (width * box[3]) / box[2] + MARGIN_PX;
  const tall = Math.min(wanted, height - GAP_PX - MIN_CLOSE_UP_PX);
  const [top, rest] = [tall + GAP_PX, height - tall - GAP_PX];
  if (!small.length || width / box[2] > CRAMPED_SCALE || tall < 0.75 * wanted) return null;
  const strip = far.length ? FAR_STRIP_PX + GAP_PX : 0;
  const [farRect, closeRect] =
    rest > 2.5 * MIN_CLOSE_UP_PX
      ? [[0, top, width, FAR_STRIP_PX], [0, top + strip, width, rest - strip]]
      : [[0, top, FAR_STRIP_PX, rest], [strip, top, width - strip, rest]];
  const close = atLeast(union(small.map((postal) => around(bundle.states[postal].inside, 80))), MIN_CLOSE_UP);
  return [fit(bundle, [0, 0, width, tall], box, {}), ...farPanes(bundle, far, farRect), fit(bundle, closeRect, close, { tagged, closeUp: true })];
}

/** Returns the panes for some states. `helps` is "tags" or "close-up" where small states must be easy to hit. */
export function planPanes(bundle, postals, [width, height], helps) {
  const far = Object.keys(bundle.insets).filter((postal) => postals.includes(postal));
  const near = postals.filter((postal) => !far.includes(postal));
  if (!near.length) return farPanes(bundle, far, [0, 0, width, height]);
  const box = atLeast(union(near.map((postal) => bundle.states[postal].box)), MIN_VIEW);
  const isSmall = ({ tag, box: own }) => tag && Math.min(own[2], own[3]) * scaleOf(box, [0, 0, width, height]) < SMALL_PX;
  const small = helps ? near.filter((postal) => isSmall(bundle.states[postal])) : [];
  const tagged = helps === "tags" ? small : [];
  const stacked = withCloseUp(bundle, { box, far, small, tagged }, [width, height]);
  if (stacked) return stacked;
  const usual = fit(bundle, [0, 0, width, height], union([box, ...far.map((postal) => bundle.insets[postal])]), { tagged, insets: far });
  if (!far.length) return [usual];
  const [side, foot] = [Math.max(width * 0.3, TAG_PX), Math.max(height * 0.24, TAG_PX)];
  const apart = [
    [fit(bundle, [side + GAP_PX, 0, width - side - GAP_PX, height], box, { tagged }), ...farPanes(bundle, far, [0, 0, side, height])],
    [fit(bundle, [0, 0, width, height - foot - GAP_PX], box, { tagged }), ...farPanes(bundle, far, [0, height - foot, width, foot])],
  ].sort((one, other) => other[0].scale - one[0].scale)[0];
  return apart[0].scale > usual.scale * 1.1 ? apart : [usual];
}

export const holds = ([left, top, width, height], [x, y]) => x >= left && x <= left + width && y >= top && y <= top + height;

/** Returns a point of the map in pixels from the corner of all the panes. */
export const toPixels = ({ rect, view, scale }, point) => point.map((value, axis) => rect[axis] + (value - view[axis]) * scale);

export const toUnits = ({ rect, view, scale }, pixels) => pixels.map((value, axis) => view[axis] + (value - rect[axis]) / scale);
