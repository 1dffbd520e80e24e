// Fits a set of states to a screen, as one or more panes: the mainland, Alaska, Hawaii, and on a
// narrow screen a close-up of the small states. A box is [x, y, width, height].

export const TAG_PX = 44;
const GAP_PX = 6;
const MARGIN_PX = 8;
const MIN_VIEW = [280, 220]; // Map units, so that even one small state has its neighbors.
const SHEET = [-120, -90, 1195, 790]; // Canada and Mexico are cut off here.
const CRAMPED_SCALE = 0.6;
const MIN_CLOSE_UP_PX = 170;

function union(boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

const around = ([x, y], width, height = width) => [x - width / 2, y - height / 2, width, height];
const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** Returns where a state's tag goes. Tags keep their size in pixels, so they spread out as the map shrinks. */
function tagAt({ states, tagSize }, postal, scale) {
  const spread = Math.max(0.8, (TAG_PX + 2) / tagSize / scale);
  const [anchor, toward] = ["VT", "NH"].includes(postal) ? [states.NH.tag, [1, 1]] : [states.NJ.tag, [-1, 0]];
  return states[postal].tag.map((value, axis) => {
    const fixed = anchor[axis] + (toward[axis] * tagSize) / 2;
    return fixed + (value - fixed) * spread;
  });
}

/** Returns the pane that shows a box, and some states' tags, as large as a rectangle allows. */
function fit(bundle, rect, box, more) {
  const tagged = more.tagged || [];
  let [scale, needed] = [1, box];
  for (let pass = 0; pass < 12; pass++) {
    needed = union([box, ...tagged.map((postal) => around(tagAt(bundle, postal, scale), TAG_PX / scale))]);
    scale = Math.max(0.05, Math.min((rect[2] - 2 * MARGIN_PX) / needed[2], (rect[3] - 2 * MARGIN_PX) / needed[3]));
  }
  const limits = union([SHEET, needed]);
  const size = [2, 3].map((side) => Math.min(rect[side] / scale, limits[side]));
  const centered = around(middle(needed), ...size);
  if (more.closeUp) centered[0] = needed[0] + needed[2] + MARGIN_PX / scale - size[0]; // Land, not more sea.
  const corner = [0, 1].map((axis) => clamp(centered[axis], limits[axis], limits[axis] + limits[axis + 2] - size[axis]));
  const tags = tagged.map((postal) => [postal, tagAt(bundle, postal, scale)]);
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
  const tall = (width * box[3]) / box[2] + MARGIN_PX;
  const farTall = far.length ? clamp((height - tall) * 0.2, TAG_PX + 4, 90) : 0;
  const top = tall + GAP_PX + (farTall && farTall + GAP_PX);
  if (!small.length || width / box[2] > CRAMPED_SCALE || height - top < MIN_CLOSE_UP_PX) return null;
  const close = union([...small.map((postal) => bundle.states[postal].box), around(bundle.states[small[0]].inside, 120)]);
  return [
    fit(bundle, [0, 0, width, tall], box, {}),
    ...farPanes(bundle, far, [0, tall + GAP_PX, width, farTall]),
    fit(bundle, [0, top, width, height - top], close, { tagged, closeUp: true }),
  ];
}

/** Returns the panes for some states. `helps` is "tags" or "close-up" where small states must be easy to hit. */
export function planPanes(bundle, postals, [width, height], helps) {
  const far = Object.keys(bundle.insets).filter((postal) => postals.includes(postal));
  const near = postals.filter((postal) => !far.includes(postal));
  if (!near.length) return farPanes(bundle, far, [0, 0, width, height]);
  const tight = union(near.map((postal) => bundle.states[postal].box));
  const box = union([tight, around(middle(tight), ...MIN_VIEW)]);
  const small = helps ? near.filter((postal) => bundle.states[postal].tag) : [];
  const tagged = helps === "tags" ? small : [];
  const stacked = withCloseUp(bundle, { box, far, small, tagged }, [width, height]);
  if (stacked) return stacked;
  const usual = fit(bundle, [0, 0, width, height], union([box, ...far.map((postal) => bundle.insets[postal])]), { tagged, insets: far });
  if (!far.length) return [usual];
  const [side, foot] = [width * 0.3, height * 0.24];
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
