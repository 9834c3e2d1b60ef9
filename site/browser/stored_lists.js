// The word lists that were picked from the device, as it keeps them.
//
// Each is one record in IndexedDB, with its files as they were picked. A later version must still
// read this one.

import { CONTENTS } from "./contents.js";

/**
 * @import { List } from "./contents.js"
 *
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} name
 * @property {string} title
 * @property {string | null} language
 * @property {string | null} encoding
 * @property {number} count
 * @property {string[]} levels
 * @property {List["rules"]} [rules]
 * @property {number} added When it was picked, in milliseconds since 1970.
 * @property {{name: string, bytes: ArrayBuffer}[]} files The list, and then any Hunspell affixes.
 */

export const VERSION = 1;
const [DATABASE, TABLE] = ["gridwords lists", "lists"];
const PATIENCE = 2000; // Some browsers never answer, so the page waits only so many milliseconds.

/**
 * Makes one request of the table, and resolves once its outcome is on disk.
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "name" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(TABLE, mode);
      const request = ask(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * The list as the page and the engine take it.
 * @param {Stored} stored
 * @returns {List}
 */
export function listOf({ added, files, ...facts }) {
  const placed = files.map(({ name, bytes }) => ({
    path: `/lists/${added}/${name}`,
    bytes: new Uint8Array(bytes),
  }));
  const compiled = `${CONTENTS.parts.gridwords.url}-compiled-${added}`;
  return { ...facts, files: placed, path: placed[0].path, compiled };
}

/** @type {Promise<List[]>} */
let lists = Promise.race([
  transact("readonly", (table) => table.getAll()).catch(() => []),
  new Promise((resolve) => setTimeout(resolve, PATIENCE, [])),
]).then((/** @type {Stored[]} */ all) =>
  all
    .filter(({ version }) => version <= VERSION)
    .filter(({ name }) => !CONTENTS.lists.some((list) => list.name === name && !list.givesWay))
    .map(listOf),
);

export const storedLists = () => lists;

/**
 * Adds a list, in place of any of its name. Resolves to whether it will outlast the page.
 * @param {Stored} stored
 */
export async function storeList(stored) {
  const others = (await lists).filter(({ name }) => name !== stored.name);
  lists = Promise.resolve([...others, listOf(stored)]);
  navigator.storage?.persist?.(); // Safari deletes the storage of a site that has not asked.
  return transact("readwrite", (table) => table.put(stored)).then(Boolean, () => false);
}

/** @param {string} unwanted A list's name. */
export async function removeList(unwanted) {
  lists = lists.then((all) => all.filter(({ name }) => name !== unwanted));
  await transact("readwrite", (table) => table.delete(unwanted)).catch(() => {});
}
