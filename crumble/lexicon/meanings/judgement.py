"""What a theme's title and words tell: what is near the theme, why, and how far that can be trusted."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain

from crumble import lexicon
from crumble.engine.board import Board
from crumble.generator.theme import Theme
from crumble.lexicon.meanings import nearness, obstacles, spelling, stems, thesaurus
from crumble.lexicon.meanings.thesaurus import Meaning
from crumble.lexicon.wordplay.rules import Rule, find_rules
from crumble.plain_text import theme_key

FREE_SHARE = 0.248
"""Words are freed, nearest first, until they and all else that fits make up this share of common words."""
_CLOSE = 200
"""How many of the nearest words are called close. The rest of those freed are only a little alike."""
_CLOSE_TO_THE_TITLE = 50
_KINDRED_SHARE = 0.7
"""A shipped theme that lists this share of the words, counting the title as one, is about the same thing."""
_FEWEST_LISTED = 3
_RARE_PATTERN = 300
"""A pattern that no more common words than this follow."""
_MOST_WORDS = 50
_LONGEST_WORD = 30
"""More words than this, or longer ones, would only slow the judging."""
_EMPTY_TITLE_WORDS = frozenset({
    "THE", "AND", "FOR", "WITH", "YOU", "YOUR", "FROM", "THAT", "THIS", "WHAT", "WAS", "HOW", "ARE", "ITS",
    "ALL", "ANY", "OUT", "OFF", "WHO", "OUR", "INTO", "DOES", "DOWN", "LET", "CAN", "HAVE", "NOT", "THEY",
    "WORD", "WORDS", "THING", "THINGS", "WAYS", "KINDS", "TYPES", "SORTS", "NAMES", "PARTS",
})  # fmt: skip
"""These say nothing of a theme's subject."""


class Judgement:
    """What one theme's title and words say about which other words fit it.

    `hidden` names shipped themes that it must not learn from, so that it can be measured on them.
    """

    def __init__(self, theme: Theme, hidden: Collection[str] = ()) -> None:
        self.theme = theme
        self._vocabulary = lexicon.vocabulary()
        self._hidden = {thesaurus.theme_numbers()[title] for title in hidden}
        words = [word for word in dict.fromkeys(theme.words) if len(word) <= _LONGEST_WORD]
        # Evenly spaced, since the first words of a sorted list would seem to share a pattern.
        self._words = words[:: 1 + len(words) // _MOST_WORDS]
        self._known = meanings_of(self._words)
        self._title = meanings_of(theme.title_words - _EMPTY_TITLE_WORDS)
        self._given = [*self._title.values(), *self._known.values()]
        self._likeness = nearness.likeness(self._given)
        self._title_is_about_spelling = spelling.title_is_about_spelling(theme.title)

    @cached_property
    def near(self) -> list[str]:
        """The common words that are free although the theme does not list them, the nearest first."""
        forms, common = self._vocabulary.forms, self._vocabulary.common
        fitting = self._vocabulary.fitting(self.theme.listed) & common
        free = dict.fromkeys([*fitting, *self._stem_sharers, *sorted(self._rule_followers)])
        for word in self._nearest_first(thesaurus.possible_decoys()):
            if len(free) >= FREE_SHARE * len(common):
                break
            free |= dict.fromkeys(sorted(forms(word) & common))
        return list(free)[len(fitting) :]

    def suitable_answers(self) -> list[str]:
        """Familiar words, those that would best suit the theme first. Empty if none of its words is real."""
        if self.rules and (self._title_is_about_spelling or not self._is_about_meaning):
            unused = self.rules[0].words - self._vocabulary.fitting(self.theme.listed)
            if following := [each for each in thesaurus.possible_suggestions() if each.word in unused]:
                return [meaning.word for meaning in sorted(following, key=lambda meaning: -meaning.prior)]
        is_real = self._known or any(map(lexicon.is_word, self._words))
        return self._ranked(thesaurus.possible_suggestions(), self._given) if is_real else []

    def reasons(self, words: Collection[str]) -> dict[str, str]:
        """The best reason to think that each word fits, if it has a good one. The best come first."""
        found: dict[str, str] = {}
        for word, reason in self._signs(words):
            for form in sorted(self._vocabulary.forms(word).intersection(words)):
                found.setdefault(form, reason)
        return found

    @cached_property
    def rules(self) -> list[Rule]:
        """Any spelling pattern that the words follow, then any wordplay."""
        return [*([self._pattern] if self._pattern else []), *self._wordplay]

    @cached_property
    def _wordplay(self) -> list[Rule]:
        return find_rules(
            self.theme.title,
            self._words,
            title_agrees=self._title_is_about_spelling,
            are_alike=self._likeness >= nearness.PLAINLY_RELATED,
        )

    @cached_property
    def _pattern(self) -> Rule | None:
        """What the words' spellings share, if that is the point of the theme."""
        pattern = spelling.find_pattern(self.theme.title, self._words, self._vocabulary.common)
        # Kinds of job may all end in ER by the way. A rare pattern is no accident, and costs little to free.
        is_rare = pattern and len(pattern.words) <= _RARE_PATTERN
        return (
            pattern
            if is_rare or self._title_is_about_spelling or self._likeness < nearness.PLAINLY_RELATED
            else None
        )

    @property
    def notes(self) -> list[str]:
        """What the editor should know about how far the decoys can be trusted."""
        if self.rules:
            # One rule may come twice, as "rhyme with BLUE" and "rhyme with CHEW".
            distinct = {rule.words: rule.description for rule in reversed(self.rules)}
            described = " or ".join(reversed(distinct.values()))
            return [f"The theme’s words share a pattern, so words that {described} are free."]
        if self.obstacle:
            return [f"{self.obstacle} So no word is charged until someone has reviewed the decoys."]
        return []

    @cached_property
    def obstacle(self) -> str | None:
        """Why what fits cannot be judged, as a sentence. Only a person may then make a word a decoy."""
        why = None if self.rules else obstacles.find(self.theme.title, self._words, self._known, self._title)
        return why and f"We could not judge what fits this theme: {why}."

    @property
    def _is_about_meaning(self) -> bool:
        in_doubt = self._title_is_about_spelling or self.rules
        return self._likeness >= (nearness.PLAINLY_RELATED if in_doubt else nearness.UNRELATED)

    @cached_property
    def _stem_sharers(self) -> dict[str, str]:
        """Each word that shares a stem with a listed one, or is a form of such a word, and the listed one."""
        listed, common = self.theme.listed - _EMPTY_TITLE_WORDS, self._vocabulary.common
        sharers = sorted(stems.sharing_a_stem(listed, common).items())
        return {
            form: source for word, source in sharers for form in sorted(self._vocabulary.forms(word) & common)
        }

    @cached_property
    def _rule_followers(self) -> dict[str, Rule]:
        """Each word that follows a rule, with its forms.

        A pattern frees only longer forms: LIGHTS is like a word that ends in IGHT, but GO is not one in ING.
        """
        forms, common = self._vocabulary.forms, self._vocabulary.common
        return {
            form: rule
            for rule in reversed(self.rules)
            for word in rule.words | rule.doubtful
            for form in forms(word) & common
            if len(form) >= len(word) or rule is not self._pattern
        }

    def _nearest_first(self, candidates: Iterable[Meaning]) -> list[str]:
        is_about_letters = self._pattern and self._title_is_about_spelling
        if is_about_letters and not self._is_about_meaning:
            return []
        if is_about_letters or not (self.rules and self._title):
            return self._ranked(candidates, self._given)
        # Until the wordplay dawns, a player goes by the title's plain sense. So that has every other place.
        candidates = list(candidates)
        rankings = self._ranked(candidates, [*self._title.values()]), self._ranked(candidates, self._given)
        return list(dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True))))

    def _ranked(self, candidates: Iterable[Meaning], given: Sequence[Meaning]) -> list[str]:
        return nearness.ranked(candidates, given, self._hidden)

    def _signs(self, words: Collection[str]) -> Iterator[tuple[str, str]]:
        """Words that fit with all their forms, and why, the surest first. Not all are among `words`."""
        yield from ((word, "In the title") for word in sorted(self.theme.title_words))
        yield from ((word, f"A form of {word}") for word in sorted(self.theme.listed))
        for word in sorted(self._rule_followers.keys() & words):
            yield word, f"Like the words that {self._rule_followers[word].description}"
        for word in sorted(self._stem_sharers.keys() & words):
            yield word, f"Shares a stem with {self._stem_sharers[word]}"
        meanings = {meaning.word: meaning for meaning in meanings_of(words).values()}
        for word in self._nearest_first(thesaurus.possible_decoys())[:_CLOSE]:
            if word in meanings:
                closest = nearness.closest(meanings[word], self._known | self._title)
                yield word, f"Close to {' and '.join(closest)}"
        for number, title in self._kindred_themes().items():
            listed = (word for word, meaning in meanings.items() if number in meaning.themes)
            yield from ((word, f"Fits a similar theme, “{title}”") for word in listed)
        # A title may be a pun, and a player cannot know at first which of its senses is meant.
        yield from ((word, "Close to the title") for word in _close_to(frozenset(self._title)))

    def _kindred_themes(self) -> dict[str, str]:
        """The number and title of each shipped theme that has this title, or lists most of these words."""
        listings = Counter(number for meaning in self._given for number in meaning.themes)
        most = max(_FEWEST_LISTED, _KINDRED_SHARE * (len(self._words) + bool(self._title)))
        namesake = thesaurus.theme_keys().get(theme_key(self.theme.title))
        return {
            number: title
            for title, number in thesaurus.theme_numbers().items()
            if number not in self._hidden and (listings[number] >= most or number == namesake)
        }


def with_near_words(theme: Theme, ruled_decoys: Iterable[str] = ()) -> Theme:
    """The theme as the generator should have it. A word ruled to be a decoy stays one, however near."""
    near = frozenset(Judgement(theme).near) - lexicon.vocabulary().fitting(ruled_decoys)
    return replace(theme, near=near)


def doubtful_decoys(board: Board, ruled_decoys: Iterable[str] = ()) -> frozenset[str]:
    """The decoys that the board's title and answers give good reason to free, less those ruled on."""
    unruled = board.decoys - lexicon.vocabulary().fitting(ruled_decoys)
    return frozenset(Judgement(Theme.of(board)).reasons(unruled) if unruled else ())


@lru_cache(maxsize=1)
def _close_to(title_words: frozenset[str]) -> list[str]:
    """The words nearest to a title. They are cached, as a theme's boards are made one after another."""
    return nearness.ranked(thesaurus.possible_decoys(), [*meanings_of(title_words).values()])[
        :_CLOSE_TO_THE_TITLE
    ]


def meanings_of(words: Iterable[str]) -> dict[str, Meaning]:
    """The meaning of each word, or else of its dictionary form. Words that have neither are left out."""
    forms = lexicon.vocabulary().forms
    guesses = {word: [word, *stems.uninflected(word), *sorted(forms(word))] for word in sorted(words)}
    found = thesaurus.look_up(guess for each in guesses.values() for guess in each)
    return {
        word: found[known[0]]
        for word, each in guesses.items()
        if (known := [guess for guess in each if guess in found])
    }
