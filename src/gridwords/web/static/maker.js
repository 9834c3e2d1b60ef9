// The form that makes a word search. The puzzle lands on the board, from where it is printed.

import { Inquiry } from "./api.js";
import { byId, capitalised, on, setChildren, setValue } from "./dom.js";

export class Maker {
  #inquiry;

  constructor(store, rules, intake, redraw) {
    this.#inquiry = new Inquiry(redraw);
    document.addEventListener("click", ({ target }) => {
      if (target.matches("#make, #start-making")) byId("maker").showModal();
    });
    on("maker", "close", () => this.#inquiry.cancel());
    store.addEventListener("change", () => this.#inquiry.cancel());
    for (const name of ["find", "title"])
      on(`maker-${name}`, "input", ({ target }) =>
        store.change({ [name]: target.value }, {}, name),
      );
    on("maker-form", "submit", async (event) => {
      if (event.submitter?.value === "cancel") return;
      event.preventDefault();
      const { find, words } = store.entry;
      const game = rules.wordSearch.name;
      const [directions, shape] = ["directions", "figure"].map((id) => byId(id).value || null);
      const asked = this.#inquiry.ask("generate", {
        game,
        words: words || null,
        include: find,
        directions,
        shape,
      });
      redraw();
      const answer = await asked;
      if (!answer) return;
      byId("maker").close();
      store.look({ hints: "", check: "", filter: "", where: "" });
      intake.fill(answer, { game, find });
      byId("print").focus();
    });
  }

  show(state) {
    for (const name of ["find", "title"]) setValue(`maker-${name}`, state[name]);
    setChildren("maker-error", capitalised(this.#inquiry.failure?.error ?? ""));
    setChildren("make-it", this.#inquiry.isWaiting ? "Making…" : "Make it");
  }
}
