// Shows the class list only while a session is for some students, and checks the last group in it.

const names = document.querySelector(".audience__names");
const { audience } = names.form.elements;

function update() {
  names.hidden = audience.value === "class";
  if (names.hidden || audience.value === "some") return;
  const group = audience.value.split(" ");
  for (const box of names.elements) box.checked = group.includes(box.value);
}

// A change to the last group makes it a new one.
names.addEventListener("input", () => {
  audience.value = "some";
});
names.form.addEventListener("change", update);
// By then a draft, or the browser's own memory of the form, has been put back.
window.addEventListener("pageshow", update);
update();
