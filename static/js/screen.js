import "./live.js";
import "./floating.js";
import "./dialog.js";

// Nobody is there to scroll a TV.
document.addEventListener("patched", () => document.querySelector(".acting")?.scrollIntoView({ block: "nearest" }));
