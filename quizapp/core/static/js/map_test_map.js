// The numbered map of a map test. A row knows its state only as a point, so the page holds no name.

/** Opens the map for the table's rows. `onPick` gets a picked state's row, and whether a key picked it. */
export async function openNumberedMap(box, rows, onPick) {
  const { openBoard } = await import("./board.js");
  const rowOf = new Map();
  let byKeyboard = false;
  for (const type of ["keydown", "pointerdown"]) box.addEventListener(type, () => (byKeyboard = type === "keydown"), true);
  const board = await openBoard(box, (postal) => rowOf.has(postal) && onPick(rowOf.get(postal), byKeyboard));
  const stateOf = (row) => [...board.states.values()].find(({ inside }) => String(inside) === String(JSON.parse(row.dataset.at)));
  for (const row of rows) rowOf.set(stateOf(row).postal, row);

  const numbers = Object.fromEntries([...rowOf].map(([postal, row]) => [postal, row.dataset.number]));
  const focus = rowOf.size < board.states.size ? [...rowOf.keys()] : [];
  const scene = { prompt: "pick", numbers, focus, place_names: JSON.parse(box.parentElement.dataset.placeNames) };
  for (const [postal, row] of rowOf) {
    const { index } = board.states.get(postal);
    board.inWords[index] = `${row.dataset.number}. ${board.inWords[index]}`;
  }
  box.hidden = false;

  let lit = null;
  return {
    /** Lights a row's state, and brings it into view if the child has zoomed away from it. */
    light(row) {
      if (row === lit) return;
      lit = row;
      const state = stateOf(row);
      board.picker.current = state;
      board.show({ ...scene, marked: state.inside });
      if (!board.frame.holds(state.inside)) board.frame.zoomTo(state.inside, board.frame.scale);
    },
  };
}
