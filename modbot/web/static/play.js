// Keeps what matters on a player's page in view, and marks choices that have not been sent.
"use strict";

const moment = () => document.getElementById("now").dataset.moment;
let shownMoment = moment();
let shownRefusal = "";
let shownNotice = "";
let lastFocused = null;

// The cards change places between stages, so the old scroll position would show something else.
function followStage() {
  // When a stage takes the focused control away, the next Tab reaches the new buttons.
  const focusLost = lastFocused && (!lastFocused.isConnected || lastFocused.disabled);
  if (focusLost) document.getElementById("now").focus({ preventScroll: true });
  const typing = document.activeElement.matches("textarea") && document.activeElement.value;
  if (moment() !== shownMoment && !typing) {
    for (const scrolled of [window, ...document.querySelectorAll(".side")]) scrolled.scrollTo(0, 0);
    for (const feed of document.querySelectorAll(".feed")) feed.scrollTop = feed.scrollHeight;
  }
  // A refusal belongs to its stage, unless it was the stage's end that caused it.
  if (moment() !== shownMoment && notice.textContent === shownNotice) notice.replaceChildren();
  shownMoment = moment();
  shownNotice = notice.textContent;
}

function showRefusal() {
  const refusal = document.getElementById("refused");
  if (refusal && refusal.textContent !== shownRefusal) refusal.scrollIntoView({ block: "nearest" });
  shownRefusal = refusal?.textContent;
}

// The server marks the options of the standing order as selected.
function markUnsent() {
  for (const note of document.querySelectorAll(".unsent")) {
    const lists = [...note.closest("form").querySelectorAll("select")];
    note.hidden = lists.every((list) => list.selectedOptions[0]?.defaultSelected);
  }
}

document.addEventListener("focusin", (event) => (lastFocused = event.target));
document.addEventListener("change", markUnsent);
for (const update of [followStage, showRefusal, markUnsent]) document.addEventListener("shown", update);
addEventListener("pageshow", markUnsent);
