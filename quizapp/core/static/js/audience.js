// Shows the class list only while a session is for some students.

const names = document.querySelector(".audience__names");

function update() {
  names.hidden = names.form.elements.audience.value !== "some";
}

names.form.addEventListener("change", update);
// By then a draft, or the browser's own memory of the form, has been put back.
window.addEventListener("pageshow", update);
update();
