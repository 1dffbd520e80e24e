// Picking a set of states. The map and the form's check boxes stay in step.

import { openBoard } from "./board.js";

const form = document.getElementById("set-form");
const boxes = [...form.querySelectorAll("input[name=states]")];

openBoard(document.getElementById("board"), (postal) => {
  boxes.find((box) => box.value === postal).click();
}).then((board) => {
  function draw() {
    const picked = boxes.filter((box) => box.checked).map((box) => box.value);
    document.getElementById("set-size").value = picked.length;
    board.show({ labels: true, prompt: "pick", picked });
  }
  form.addEventListener("change", draw);
  draw();
});
