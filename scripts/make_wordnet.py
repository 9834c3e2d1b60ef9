"""Rebuild the topics and definitions of English words from Debian's wordnet-base package.

apt-get install wordnet-base
python scripts/make_wordnet.py
"""

import gzip
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from make_english import DATA

WORDNET = Path("/usr/share/wordnet")
NOTICES = Path("/usr/share/doc/wordnet-base/copyright")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
ENDINGS = {  # each with what its base ends in
    "noun": "s ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
    "verb": "s ses>s xes>x zes>z ches>ch shes>sh oes>o ies>y ied>y ed>e ed ing>e ing",
    "adj": "ier>y iest>y er>e est>e er est",
}
LONGEST = 140
EVERYDAY = 10  # a SCOWL level


class Sense(NamedTuple):
    part: str
    rank: int  # among the word's senses in that part of speech, the commonest first
    topic: int  # WordNet's lexicographer file: noun.food, verb.motion and 43 more
    uses: int  # in WordNet's tagged texts
    is_name: bool
    gloss: str


def lines_of(name):
    """Less the licence at the top, which is indented."""
    return [line for line in (WORDNET / name).read_text().splitlines() if line[0] != " "]


def read_senses():
    senses, uses = defaultdict(list), Counter()
    for key, rank, count in map(str.split, lines_of("cntlist.rev")):
        word, _, kind = key.partition("%")
        uses[word, PARTS_OF_SPEECH[(0, 1, 2, 3, 2)[int(kind[0]) - 1]], int(rank)] = int(count)
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in lines_of(f"data.{part}")}
        for word, _, count, *rest in map(str.split, lines_of(f"index.{part}")):
            for rank, place in enumerate(rest[-int(count) :], 1):
                names, _, gloss = synsets[place].partition(" | ")
                is_name = word not in re.split("[ (]", names)
                facts = int(names[9:11]), uses[word, part, rank], is_name, gloss
                senses[word].append(Sense(part, rank, *facts))
    return senses


def topics(senses):
    """Each with its share in percent. A word's nth sense counts 1/n, and less if it is no noun."""
    weights = Counter()
    for sense in senses:
        weights[sense.topic] += (1 if sense.part == "noun" else 0.25) / sense.rank
    shares = {topic: round(100 * own / weights.total()) for topic, own in sorted(weights.items())}
    return " ".join(f"{topic}:{share}" for topic, share in shares.items() if share)


def definition(senses):
    """The commonest sense that is no name, in one line and without its examples."""
    sense = min(senses, key=lambda sense: (sense.is_name, -sense.uses, sense.rank))
    text = re.split('[;:] *"', sense.gloss)[0].strip(" ;").replace("`", "'")
    while len(text) > LONGEST and ";" in text:
        text = text.rpartition(";")[0]
    return textwrap.shorten(text, LONGEST, placeholder="...")


def stripped(word, endings):
    """Each word that one of these endings may have been put on."""
    for ending, _, base in (pair.partition(">") for pair in endings.split()):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            yield stem + base
            if not base and stem[-1] == stem[-2] and ending != "s":
                yield stem[:-1]


def inflected(word, senses, irregular):
    """The commonest word that this is a form of: its uses, itself, and its senses that fit."""
    forms = [
        (sum(sense.uses for sense in some), base, some)
        for part in PARTS_OF_SPEECH
        for base in irregular[part].get(word) or stripped(word, ENDINGS.get(part, ""))
        if base != word
        and (some := [s for s in senses.get(base, []) if s.part == part and not s.is_name])
    ]
    return max(forms, key=lambda form: form[0], default=(0, None, None))


def definitions(levels, senses):
    """A form of another word is defined as "that word: its definition"."""
    irregular = {
        part: {form: bases for form, *bases in map(str.split, lines_of(f"{part}.exc"))}
        for part in PARTS_OF_SPEECH
    }
    compounds = {
        re.sub("[-_]", "", name): own for name, own in senses.items() if name.count("_") < 2
    }
    senses, defined = compounds | senses, {}
    for word, level in levels.items():
        own = [sense for sense in senses.get(word, []) if not sense.is_name]
        uses, base, some = inflected(word, senses, irregular)
        # "Men" is a workforce too, but far less often than it is the plural of "man".
        if base and (not own or uses > 20 * (1 + sum(sense.uses for sense in own))):
            defined[word] = f"{base}: {definition(some)}"
        elif word in senses:
            # WordNet has no pronouns or the like. What it lists under "me" or "or" is another word.
            if level <= EVERYDAY and len(word) < 5 and not any(sense.uses for sense in own):
                continue
            defined[word] = definition(senses[word])
        else:  # such as a noun that is used as a verb
            looser = stripped(word, f"{ENDINGS['verb']} ily>y ly iness>y ness")
            if base := next((b for b in looser if len(b) > 4 and b in senses), None):
                defined[word] = f"from {base}: {definition(senses[base])}"
    return defined


def write(name, facts):
    text = "".join(f"{word}\t{fact}\n" for word, fact in sorted(facts.items()))
    (DATA / name).write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {len(facts):,} words")


def main():
    senses = read_senses()
    levels = gzip.decompress((DATA / "english.txt.gz").read_bytes()).decode().split()
    words = dict(zip(levels[::2], map(int, levels[1::2]), strict=True))
    write("topics.txt.gz", {word: topics(senses[word]) for word in words if word in senses})
    write("definitions.txt.gz", definitions(words, senses))
    licence = NOTICES.read_text().split("License: WordNet3.0\n")[1].split("\n\n")[0]
    (DATA / "licences" / "WordNet.txt").write_text(re.sub(r"(?m)^ \.?", "", licence) + "\n")


if __name__ == "__main__":
    main()
