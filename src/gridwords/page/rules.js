// What the chosen game and word list make of an entry.

import { NO_BOARD, onBoard, tilesOf, withShape } from "./entry.js";
import { writeFacts } from "./link.js";
import { asSaved, ownWordsOf, savedOf } from "./saved.js";

const STRANDS = { name: "strands", isStrands: true, shapes: ["8x6"], letter_values: {}, dice: [] };

export class Rules {
  constructor({ games, lists }) {
    const hasOwn = games.some(({ name }) => name === STRANDS.name);
    this.games = [...games, ...(hasOwn ? [] : [STRANDS])].map((game) => ({
      ...game,
      hasValues: Object.keys(game.letter_values).length > 0,
      isLines: game.moves === "line",
      takesWords: game.moves === "line" || Boolean(game.literal),
    }));
    this.setLists(lists);
    this.wordSearch = this.games.find((game) => game.isLines);
  }

  // A list that is `unlisted` may be named by a link, but is in no menu.
  setLists(lists) {
    this.allLists = lists;
    this.lists = lists.filter(({ unlisted }) => !unlisted);
  }

  game(entry) {
    const usual = this.games.find(({ name }) => name === entry.game) ?? this.games[0];
    const game = { ...usual, ...this.list(entry).rules?.[usual.name] };
    const saved = savedOf(entry);
    if (!saved) return game;
    const isLines = (saved.rules?.moves ?? game.moves) === "line";
    const hasValues = game.hasValues || Boolean(saved.rules?.letter_values);
    return { ...game, isLines, hasValues, takesWords: game.takesWords || Boolean(ownWordsOf(saved)) };
  }

  list(entry) {
    return this.allLists.find(({ name }) => name === entry.words) ?? this.lists[0];
  }

  // The name of the list in the first of these languages that has one, or "" for the first list.
  listFor(languages) {
    const inLanguage = (tag) => this.lists.find((list) => (list.language ?? "en") === tag.split("-")[0]);
    const list = languages.map(inLanguage).find(Boolean);
    return list && list !== this.lists[0] && this.lists[0].name === "english" ? list.name : "";
  }

  plainBoard(game) {
    return { ...NO_BOARD, ...withShape(this.game({ game }).shapes[0]), isUsualShape: true };
  }

  // The fields of a request that choose the game and the list. What is not on offer is left out.
  settings(entry) {
    const [game, list] = [this.game(entry), this.list(entry)];
    const level = list.levels.includes(entry.level) ? entry.level : "all";
    return { game: game.isStrands ? null : game.name, words: list.name, level };
  }

  // Those, and as much of the board as the game has a use for.
  question(entry) {
    const { hasValues, takesWords, literal } = this.game(entry);
    const facts = (name) => (hasValues && writeFacts(onBoard(entry, entry[name]))) || null;
    const question = {
      ...this.settings(entry),
      board: tilesOf(entry),
      bonus: facts("bonus"),
      values: facts("values"),
      find: takesWords && (literal ? /[^\s,]/ : /[\p{L}\p{N}]/u).test(entry.find) ? entry.find : null,
    };
    const saved = savedOf(entry);
    return saved ? asSaved(question, entry, saved) : question;
  }
}
