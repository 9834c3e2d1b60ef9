// Starts the page, and adds to it what only the site has.

import { TODAY } from "../../src/gridwords/page/link.js";
import { part } from "../../src/gridwords/page/types.js";
import { engineWorks, load } from "./backend.js";
import { CONTENTS } from "./contents.js";
import { DailyPuzzles } from "./daily.js";
import { install, offerToKeepEverything, takeUpNewVersion } from "./offline.js";
import { OwnLists } from "./own_lists.js";

takeUpNewVersion();

// The page reads its address as it starts, so it is imported only after this.
const opensOnAPuzzle = CONTENTS.puzzles.length > 0 && ["", "#", TODAY].includes(location.hash);
if (opensOnAPuzzle) history.replaceState(null, "", "#mode=play");
const page = await import("../../src/gridwords/page/main.js").catch(console.error);
part("not-loaded", HTMLElement).hidden = Boolean(page);

if (page) {
  const { store, rules, draw } = page;
  const template = (/** @type {string} */ id) => part(id, HTMLTemplateElement).content;
  part("other-lists", HTMLElement).replaceWith(template("own-button"));
  part("settings", HTMLElement).firstElementChild?.append(template("about"));
  new OwnLists(store, rules, draw);
  offerToKeepEverything();
  const daily = CONTENTS.puzzles.length ? new DailyPuzzles(store, rules) : null;
  if (opensOnAPuzzle) daily?.openTheLatest();

  // If the engine cannot start, the first request says so.
  load(rules.list(store.state)).catch(() => {});
  // Installing needs the engine's files too, so trying it sooner would report one fault twice.
  engineWorks.then(install);
}
