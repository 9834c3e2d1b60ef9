// The page's Watch buttons, which open the search for the board in Solve.

import { Inquiry } from "../api.js";
import { capitalised } from "../dom.js";
import { part } from "../types.js";
import { showExplanation } from "./view.js";

/**
 * @param {import("../store.js").Store} store
 * @param {import("../rules.js").Rules} rules
 */
export function offerToWatch(store, rules) {
  const [dialog, view] = [part("watching", HTMLDialogElement), part("search", HTMLElement)];
  /** @type {import("../types.js").Inquiry} */
  const inquiry = new Inquiry(() => {
    if (inquiry.failure) view.textContent = capitalised(inquiry.failure.error);
  });
  dialog.addEventListener("close", () => inquiry.cancel());
  const watch = async () => {
    view.textContent = "Following the search…";
    dialog.showModal();
    const explanation = await inquiry.ask("explain", rules.question(store.entry));
    if (explanation) showExplanation(view, explanation, "h2");
  };
  for (const id of ["watch", "watch-own"]) part(id, HTMLElement).addEventListener("click", watch);
}
