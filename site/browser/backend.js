// Where the page's requests go in the site: to the engine, in a worker. This takes the place of the
// page's own backend.js.

import { CONTENTS } from "./contents.js";
import { Failure } from "./downloads.js";
import { Engine } from "./engine.js";
import { Notice, TRY_AGAIN } from "./notices.js";
import { storedLists } from "./stored_lists.js";

/** @import { List } from "./contents.js" */

// The fields follow a "#", so that they are not sent to the host.
export const WORKSHEET = "worksheet.html#";

let engine = new Engine();
/** The list of the last request, which will do for one that names none. */
let lastList = CONTENTS.lists[0];
const notice = new Notice();

let sayItWorks = () => {};
/** @type {Promise<void>} Resolves when an engine first loads a list or answers a request. */
export const engineWorks = new Promise((resolve) => {
  sayItWorks = resolve;
});

function liveEngine() {
  if (engine.hasStopped) engine = new Engine();
  return engine;
}

export async function allLists() {
  const own = await storedLists();
  return [...CONTENTS.lists.filter(({ name }) => !own.some((list) => list.name === name)), ...own];
}

/**
 * Gets the engine and a list ready. It throws a Failure if the list cannot be used.
 * @param {List} list
 */
export async function load(list) {
  const facts = await liveEngine().load(list);
  lastList = list;
  sayItWorks();
  return facts;
}

/**
 * Resolves to the service's JSON, which has `error` if it refuses. Throws only if it is aborted.
 * @param {string} route
 * @param {{words?: string} | Blob | undefined} body The request's fields, or a picture.
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function send(route, body, signal) {
  const lists = await allLists();
  if (!body) return { games: CONTENTS.games, lists };
  const words = body instanceof Blob ? undefined : body.words;
  lastList = lists.find(({ name }) => name === words) ?? lastList;
  const asked = liveEngine();
  notice.close();
  try {
    const answer = await asked.ask(route, body, lastList, signal);
    sayItWorks();
    return answer;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const failure = { error: error.message, isTemporary: true };
    if (!asked.hasStopped) return failure;
    const again = (await notice.ask(error.message, TRY_AGAIN, "Not now")) === TRY_AGAIN;
    return again ? send(route, body, signal) : failure;
  }
}
