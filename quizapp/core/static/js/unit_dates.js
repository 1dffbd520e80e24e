// The dates in the unit's editor: when one changes, the later ones move with it.

const DAY_MS = 24 * 60 * 60 * 1000;
const WEEK_MS = 7 * DAY_MS;
const FRIDAY = 5;
const EARLIEST = Date.UTC(2000, 0); // A year that is half typed is earlier.

const datesIn = (element) => [...element.querySelectorAll("[type=date]")];

function set(input, time) {
  input.valueAsNumber = time;
  input.defaultValue = input.value;
}

/** Gives a new week the Monday and Friday after another's test. */
export function weekAfter(last, week) {
  const testDay = datesIn(last)[1].valueAsDate;
  if (!testDay) return;
  const monday = testDay.getTime() + (((7 - testDay.getUTCDay()) % 7) + 1) * DAY_MS;
  const [first, test] = datesIn(week);
  set(first, monday);
  set(test, monday + (FRIDAY - 1) * DAY_MS);
}

/** Moves later dates by whole weeks, so that a Monday off does not move Friday's test. */
export function slideDates(list) {
  list.addEventListener("change", ({ target }) => {
    if (target.type !== "date" || !(target.valueAsNumber >= EARLIEST)) return;
    const weeks = weekOf(target.valueAsNumber) - weekOf(Date.parse(target.defaultValue));
    const dates = datesIn(list);
    target.defaultValue = target.value;
    for (const later of dates.slice(dates.indexOf(target) + 1)) {
      if (weeks && later.value) set(later, later.valueAsNumber + weeks * WEEK_MS);
    }
  });
}

/** Numbers the weeks, each from Monday to Sunday. The epoch began on a Thursday. */
function weekOf(time) {
  return Math.floor((time + 3 * DAY_MS) / WEEK_MS);
}
