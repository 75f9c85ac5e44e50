// A double tap on a plain form sends it once.
document.addEventListener("submit", (event) => {
  if (event.timeStamp - (event.target.sentAt ?? -Infinity) < 3000) event.preventDefault();
  else event.target.sentAt = event.timeStamp;
});
document.addEventListener("click", ({ target }) => target.matches("input[readonly]") && target.select());
