import "./sending.js";
import "./dialog.js";

// This page has no stream to show what an action changed.
document.addEventListener("done", ({ detail }) => detail.path.startsWith("act") && location.reload());
