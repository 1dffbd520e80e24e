// Playing by keyboard: the arrow keys go to whatever lies that way.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns the item that an arrow key leads to, or undefined. It is the nearest, counting blocks as in
 * a city, in that quarter of the compass. By that rule every item can be reached from every other.
 */
export function stepFrom(from, key, items, pointOf) {
  const [[dx, dy], [x, y]] = [DIRECTIONS[key], pointOf(from)];
  const ways = items.map((item) => {
    const [across, down] = [pointOf(item)[0] - x, pointOf(item)[1] - y];
    return { item, ahead: across * dx + down * dy, aside: Math.abs(across * dy + down * dx) };
  });
  const onward = ways.filter(({ ahead }) => ahead > 1).sort((one, other) => one.ahead + one.aside - other.ahead - other.aside);
  return (onward.find(({ ahead, aside }) => ahead >= aside) || onward[0] || {}).item;
}

const isArrow = (event) => event.key in DIRECTIONS && !(event.altKey || event.ctrlKey || event.metaKey);

/** Lets the arrow keys move among the enabled buttons in an element. */
export function arrowsAmongButtons(element) {
  const cornerOf = (button) => {
    const { left, top } = button.getBoundingClientRect();
    return [left, top];
  };
  element.addEventListener("keydown", (event) => {
    if (!isArrow(event) || !event.target.matches("button")) return;
    event.preventDefault();
    const next = stepFrom(event.target, event.key, [...element.querySelectorAll("button:enabled")], cornerOf);
    if (next) next.focus();
  });
}

/** Makes a map one stop for the Tab key, with a cursor that the arrow keys move among `stops()`. */
export function arrowsOnMap(map, coach, { stops, onPick, onMove = () => {} }) {
  const { element, bundle } = map;
  const pointOf = (postal) => bundle.states[postal].inside;
  const westToEast = [...map.inPlay].sort((one, other) => pointOf(one)[0] - pointOf(other)[0]);

  /** A state has no name until it is found: only a number, and the neighbors that are. */
  function describe(postal) {
    if (map.found.has(postal)) return bundle.states[postal].name;
    const place = coach.word("place", { number: westToEast.indexOf(postal) + 1, total: westToEast.length });
    const known = bundle.states[postal].neighbors.filter((other) => map.found.has(other)).map((other) => bundle.states[other].name);
    return known.length ? `${place} ${coach.word("touches", { state: known.join(", ") })}` : place;
  }

  function moveTo(postal) {
    element.classList.add("is-keyed");
    map.showCursor(postal);
    onMove(postal);
  }

  /** Returns the stop that is nearest to the cursor from west to east, or to the middle at first. */
  function nearestStop() {
    const from = map.cursor ? westToEast.indexOf(map.cursor) : westToEast.length >> 1;
    const gap = (postal) => Math.abs(westToEast.indexOf(postal) - from);
    return [...stops()].sort((one, other) => gap(one) - gap(other))[0];
  }

  for (const [name, value] of Object.entries({ tabindex: 0, role: "application", "aria-label": coach.word("map_keys") })) element.setAttribute(name, value);
  element.addEventListener("focus", () => stops().length && element.matches(":focus-visible") && moveTo(nearestStop()));
  element.addEventListener("pointerdown", () => element.classList.remove("is-keyed"));
  element.addEventListener("keydown", (event) => {
    const picks = event.key === "Enter" || event.key === " ";
    if (!(picks || isArrow(event)) || !stops().length) return;
    event.preventDefault();
    const showing = element.classList.contains("is-keyed") && stops().includes(map.cursor);
    if (showing && picks) return event.repeat || onPick(map.cursor);
    moveTo(showing ? stepFrom(map.cursor, event.key, stops(), pointOf) || map.cursor : nearestStop());
    coach.announce(describe(map.cursor));
  });
}
