// Working offline: installs service_worker.js, offers its new versions, and fetches every part.

import { part } from "../../src/gridwords/page/types.js";
import { kept, warnNotKept } from "./cache.js";
import { CONTENTS } from "./contents.js";
import { download } from "./downloads.js";
import { megabytes, Notice } from "./notices.js";

const NOT_INSTALLED = "The site could not be kept on this device, so it will not work offline.";

const { serviceWorker } = navigator; // There is none where the site is not served securely.
const notice = new Notice();

/** Changes to a newer version at once, if one was downloaded on an earlier visit. */
export async function takeUpNewVersion() {
  if (!serviceWorker?.controller) return;
  // The new version deletes the old one's files, so no window may go on with those.
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  (await serviceWorker.getRegistration())?.waiting?.postMessage("take over");
}

/** @param {ServiceWorker} worker One that is installed, and waits to take over. */
async function offer(worker) {
  const answer = await notice.ask("A new version is ready.", "Reload", "Later");
  if (answer === "Reload") worker.postMessage("take over");
}

/** @param {ServiceWorker | null} worker One that is being installed. */
function watch(worker) {
  let isInstalled = false;
  worker?.addEventListener("statechange", () => {
    isInstalled ||= worker.state === "installed";
    const isUpdate = Boolean(serviceWorker.controller);
    if (worker.state === "installed" && isUpdate) offer(worker);
    else if (worker.state === "redundant" && !isInstalled && !isUpdate)
      warnNotKept(NOT_INSTALLED, worker.scriptURL, install);
  });
}

export async function install() {
  const registration = await serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  // The browser looks for a new version as the page opens, and may have one by now.
  if (registration.waiting && serviceWorker.controller) offer(registration.waiting);
  watch(registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
}

/** Keeps the button in Settings, which downloads all that is otherwise left until it is needed. */
export function offerToKeepEverything() {
  const button = part("keep-all", HTMLButtonElement);
  const missingParts = async () => {
    const parts = Object.entries(CONTENTS.parts);
    const copies = await Promise.all(parts.map(([, { url }]) => kept(url)));
    return parts.filter((_, at) => !copies[at]);
  };
  const show = async () => {
    const size = (await missingParts()).reduce((sum, [, { size }]) => sum + size, 0);
    button.disabled = !size;
    button.textContent = size
      ? `Keep everything for offline use, ${megabytes(size)}`
      : "Everything is kept for offline use";
  };
  button.hidden = !serviceWorker;
  part("open-settings", HTMLElement).addEventListener("click", show);
  button.addEventListener("click", async () => {
    part("settings", HTMLDialogElement).close();
    const names = (await missingParts()).map(([name]) => name);
    await download(names, { title: "the rest of the site" }).catch(() => {});
    navigator.storage?.persist?.();
  });
}
