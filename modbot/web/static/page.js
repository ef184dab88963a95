// Shows times in the reader's zone, runs the countdown, and keeps the page current.
// Every page works without this script, except that a private link's token must then be pasted.
"use strict";

const notice = document.getElementById("notice");
const every = (selector, root = document) => [...root.querySelectorAll(selector)];

// Time

const DATE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const format = (options) => new Intl.DateTimeFormat(undefined, options);
const FORMATS = {
  date: format(DATE),
  deadline: format({ ...DATE, timeZoneName: "short" }),
  clock: format({ timeStyle: "medium" }),
};
const WITH_YEAR = format({ ...DATE, year: "numeric" });
// The countdown goes by the server's clock, whatever this device's says.
let ahead = 0;

function setTimes(page) {
  if (page.body.dataset.now) ahead = Date.parse(page.body.dataset.now) - Date.now();
  const thisYear = new Date(Date.now() + ahead).getFullYear();
  for (const time of every("time", page)) {
    const moment = new Date(time.dateTime);
    const needsYear = time.dataset.style === "date" && moment.getFullYear() !== thisYear;
    time.textContent = (needsYear ? WITH_YEAR : FORMATS[time.dataset.style]).format(moment);
  }
  countDown(page);
}

function countDown(page) {
  for (const timer of every("[data-until]", page)) {
    const left = Math.max(0, Math.ceil((Date.parse(timer.dataset.until) - Date.now() - ahead) / 1000));
    const [days, hours, minutes] = [left / 86400, (left / 3600) % 24, (left / 60) % 60].map(Math.floor);
    const short = `${minutes}:${String(left % 60).padStart(2, "0")}`;
    timer.textContent = days ? `${days}d ${hours}h` : hours ? `${hours}h ${minutes}m` : short;
    timer.className = left <= 10 ? "soon" : "";
  }
}

// Updating. Only what differs is changed, so focus, typing and open <details> are left alone.

const keyOf = (node) => `${node.nodeName} ${node.id || (node.matches?.("button, option") && node.value)}`;

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

// Elements are matched by key and stay where they are; text is simply put in afresh.
function morphChildren(old, fresh) {
  const spare = new Map();
  for (const node of old.children) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  const kept = new Set([notice, ...pairs.map(([match]) => match)]);
  for (const node of [...old.childNodes]) if (!kept.has(node)) node.remove();
  let next = old.firstChild;
  for (const [match, node] of pairs) {
    if (match && match === next) next = next.nextSibling;
    else old.insertBefore(match ?? node, next);
    if (match) morph(match, node);
  }
}

function show(page) {
  const following = every(".feed").filter((feed) => feed.scrollHeight - feed.scrollTop - feed.clientHeight < 60);
  const waiting = document.activeElement.closest("#waiting");
  setTimes(page);
  document.title = page.title;
  morph(document.getElementById("page"), page.getElementById("page"));
  for (const feed of following) feed.scrollTop = feed.scrollHeight;
  if (!notice.isConnected) document.body.prepend(notice);
  // When a settled item takes the focused button away, the next Tab reaches the other items.
  if (document.activeElement === document.body) waiting?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("shown"));
}

async function fetchPage(options) {
  const response = await fetch(location.href, { ...options, signal: AbortSignal.timeout(15000) }).catch(() => {
    throw new Error("The server does not answer.");
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const error = page.getElementById("error")?.textContent;
  if (error || !page.getElementById("page")) throw new Error(error ?? `${response.statusText}.`);
  return page;
}

let latest = 0;
let cutOff = false;

// Resolves to the page if all went well. A refusal stays on the screen until the next form is sent.
async function load(sent) {
  const number = ++latest;
  try {
    const page = await fetchPage(sent);
    const refusal = page.getElementById("notice").textContent;
    if (sent || cutOff) notice.textContent = refusal;
    if (number === latest) show(page);
    cutOff = false;
    return refusal ? null : page;
  } catch (error) {
    if (!sent) document.body.prepend(notice);
    notice.textContent = error.message;
    cutOff = true;
    return null;
  }
}

async function keepCurrent(seconds) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, seconds * 1000));
    if (!document.hidden) await load();
  }
}

// Forms

const draftKey = (box) => `${location.pathname} ${box.id}`;
const sending = new WeakSet();

async function send(event) {
  const form = event.target;
  if (form.method !== "post" || form.hasAttribute("action") || form.id === "sign-in") return;
  event.preventDefault();
  if (sending.has(form)) return;
  const typed = every("textarea, input:not([type])", form).map((box) => [box, box.value]);
  sending.add(form);
  const sent = await post(new FormData(form, event.submitter ?? form.querySelector("[name=form]")));
  sending.delete(form);
  if (sent) clear(form, typed);
  // A refusal goes in the form itself, where the reader is looking.
  else if (notice.textContent && form.offsetParent) form.append(notice);
  form.querySelector(".notice:not(:empty), .outcome")?.scrollIntoView({ block: "nearest" });
}

// Resolves to whether the fields were taken, once the reader has answered any question about them.
async function post(fields) {
  const page = await load({ method: "POST", body: new URLSearchParams(fields) });
  const dialog = page?.getElementById("question");
  if (!dialog) return Boolean(page);
  const answer = dialog.querySelector("form[method=post]");
  answer.method = "dialog";
  answer.querySelector("button").value = "yes";
  dialog.open = false;
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed));
  dialog.remove();
  return dialog.returnValue === "yes" && post(new FormData(answer));
}

function clear(form, typed) {
  for (const [box, sent] of typed) {
    // Text typed while sending stays, as the start of the next message.
    box.value = box.value.startsWith(sent) ? box.value.slice(sent.length) : box.value;
    sessionStorage.removeItem(draftKey(box));
  }
  for (const menu of every(".order select", form)) menu.value = "";
  const feed = form.parentElement?.querySelector(".feed");
  if (feed) feed.scrollTop = feed.scrollHeight;
}

function keepDraft(box) {
  box.value ||= sessionStorage.getItem(draftKey(box)) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(draftKey(box), box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
}

// Addresses

// A token comes after the #, which a browser sends to no server and so to no log.
function followHash(changed) {
  const hash = location.hash.slice(1);
  const target = document.getElementById(hash);
  if (target?.matches("details")) target.open = true;
  if (target || hash.length < 22) return;
  const form = document.getElementById("sign-in");
  // A link opened in a tab that shows an earlier game changes only the hash, and loads nothing.
  if (changed && !form) return location.reload();
  history.replaceState(null, "", location.pathname + location.search);
  if (form) {
    form.token.value = hash;
    form.submit();
  }
}

// An exported page has no server to find a post, so it carries the list.
function findPost(list) {
  const asked = new URLSearchParams(location.search).get("post")?.trim();
  if (!asked) return;
  const id = (asked.match(/(?:[?&]p=|#p)(\d+)/) ?? asked.match(/\/(\w+)\/?(?:\?.*)?$/))?.[1] ?? asked.replace(/^#p?/, "");
  const found = every("a", list).find((link) => link.dataset.post === id);
  if (found?.href) location.replace(found.href);
  else document.getElementById(found ? "too-early" : "no-post").hidden = false;
}

setTimes(document);
setInterval(countDown, 250, document);
followHash();
addEventListener("hashchange", followHash);
document.addEventListener("submit", send);
notice.addEventListener("click", () => notice.replaceChildren());
every("textarea").forEach(keepDraft);
every("#posts").forEach(findPost);
for (const feed of every(".feed")) feed.scrollTop = feed.scrollHeight;
if (document.body.dataset.refresh) {
  keepCurrent(Number(document.body.dataset.refresh));
  document.addEventListener("visibilitychange", () => document.hidden || load());
}
