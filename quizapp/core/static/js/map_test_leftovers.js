// Sends what this device still holds of a map test that has closed, for the teacher to count.

import { CellOutbox } from "./map_test_outbox.js";

const { moves, keeps } = document.querySelector("main").dataset;
const noScreen = { take() {} };

new CellOutbox(moves, keeps, noScreen, () => {});
