// Tapping the three secret pictures. The third tap signs in.

const form = document.getElementById("secret-form");
const slots = [...form.querySelectorAll(".slots li")];
const tapped = [];

function draw() {
  slots.forEach((slot, index) => {
    slot.textContent = "";
    if (!tapped[index]) return;
    const picture = tapped[index].querySelector("img").cloneNode();
    picture.alt = tapped[index].textContent.trim();
    slot.append(picture);
  });
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-picture]");
  if (target.id === "secret-undo") tapped.pop();
  // A secret never repeats a picture, so a double tap is harmless.
  else if (button && !tapped.includes(button) && tapped.length < slots.length) tapped.push(button);
  else return;
  draw();
  if (tapped.length === slots.length) {
    form.elements.secret.value = tapped.map((chosen) => chosen.dataset.picture).join(" ");
    form.querySelector("#secret-send").click();
  }
});
