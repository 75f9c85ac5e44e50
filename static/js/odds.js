// Asks again as soon as the question changes, and keeps the focus where it was.
import "./floating.js";

const question = document.getElementById("question");
question.addEventListener("change", ({ target }) => {
  sessionStorage.oddsFocus = target.name;
  question.submit();
});
question.elements[sessionStorage.oddsFocus]?.focus();
sessionStorage.removeItem("oddsFocus");
