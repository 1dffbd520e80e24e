// The PowerSchool form takes the dates as they are typed now, as the downloads do.

const form = document.getElementById("powerschool");

form?.addEventListener("submit", () => {
  form.action = `?${new URLSearchParams(new FormData(document.getElementById("dates")))}`;
});
