// Runs a JavaScript solution for the judge, in a process of its own. harness.py tells how.

const { process } = /** @type {any} */ (globalThis);
const builtIn = (/** @type {string} */ name) => import(`node:${name}`);
const [fs, vm, readline, modules, paths] = await Promise.all(
  ["fs", "vm", "readline", "module", "path"].map(builtIn),
);

const NAMES = ["find_all_words_on_a_board", "findAllWordsOnABoard", "findWords", "exist"];
// The judge stops a call much sooner. This ends an endless one if the judge itself has gone.
const LIMIT = { timeout: 20_000 };

/** @param {() => unknown} work */
const limited = (work) => vm.runInNewContext("work()", { work }, LIMIT);

/**
 * The function's name, and a way to get it. Each call has a new Solution, as on LeetCode.
 * @param {{path: string, source: string}} file
 * @returns {[string, () => Function]}
 */
function load({ path, source }) {
  const script = source.replace(/^#!.*|^export\s*\{[^}]*\}|^export (default )?/gm, "");
  const named = [...NAMES, "Solution"].map((n) => `${n}: typeof ${n} === "function" ? ${n} : null`);
  const body = `{${script}\n;return {${named}}}`;
  const module = { exports: /** @type {any} */ ({}) };
  const run = vm.compileFunction(body, ["module", "exports", "require"], { filename: path });
  const own = run(module, module.exports, modules.createRequire(paths.resolve(path)));
  for (const name of NAMES) {
    const { Solution } = own;
    const method = (/** @type {unknown[]} */ ...given) => new Solution()[name](...given);
    if (Solution?.prototype[name]) return [name, () => method];
    const plain = own[name] || Solution?.[name]?.bind(Solution) || module.exports[name];
    if (plain) return [name, () => plain];
  }
  throw `it has no function called ${NAMES[0]}, findWords or exist`;
}

/**
 * @param {[string, () => Function]} loaded
 * @param {{board: string[][], words: string[], diagonal: boolean}} request
 */
function answer([name, getFunction], { board, words, diagonal }) {
  const hasDiagonal = /^[^)]*\bdiagonal\b/.test(String(getFunction()));
  const call = (/** @type {string | string[]} */ sought) =>
    getFunction()(structuredClone(board), sought, ...(hasDiagonal ? [diagonal] : []));
  if (name === "exist") return words.filter((word) => call(word));
  const found = call(words);
  if (typeof found === "string" || !found?.[Symbol.iterator])
    throw `${name} returned ${found}, and not a list of words`;
  return [...found];
}

// The solution may print as it likes, since the answers do not go through these.
for (const stream of [process.stdout, process.stderr]) stream.write = () => true;
for (const name of ["log", "error", "warn", "info", "debug", "table"])
  Object.assign(console, { [name]: () => {} });

/** @type {[string, () => Function] | undefined} */
let loaded;
let path = "";
for await (const line of readline.createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  path ||= request.path;
  let reply;
  try {
    reply = limited(() => {
      if (loaded) return JSON.stringify(answer(loaded, request));
      loaded = load(request);
      return JSON.stringify([loaded[0]]);
    });
  } catch (error) {
    const where = String(/** @type {Error} */ (error)?.stack).split(`${path}:`)[1];
    reply = JSON.stringify({ error: `${error}${where ? ` (line ${parseInt(where, 10)})` : ""}` });
  }
  fs.writeSync(1, `${reply}\n`);
}
