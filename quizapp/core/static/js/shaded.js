// A shaded map, drawn from what the page holds.

import { openBoard } from "./board.js";

const box = document.getElementById("board");

if (box) openBoard(box, () => {}).then((board) => board.show({ labels: true, shades: JSON.parse(box.dataset.shades) }));
