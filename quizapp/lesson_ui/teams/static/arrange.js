// Moves the checked names to a team. Nothing is saved until the form is sent.

const form = document.getElementById("arrange");
const status = document.getElementById("moved");

function showSizes() {
  for (const size of form.querySelectorAll("[data-size]")) {
    size.textContent = size.closest("[data-team]").querySelectorAll("li").length;
  }
}

function moveTo(team) {
  const checked = [...form.querySelectorAll("li input:checked")];
  for (const box of checked) {
    const student = box.closest("li");
    box.checked = false;
    student.querySelector("[type=hidden]").value = team.dataset.team;
    team.querySelector("ul").append(student);
  }
  const name = team.querySelector("[name=name]").value;
  const { moved, none } = status.dataset;
  status.textContent = checked.length ? moved.replace("#", checked.length).replace("@", () => name) : none;
  showSizes();
}

form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-move]")) moveTo(target.closest("[data-team]"));
});
showSizes();
