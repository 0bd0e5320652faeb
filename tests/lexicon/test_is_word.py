from crumble import lexicon


def test_the_search_of_the_file_agrees_with_the_list_from_its_first_word_to_its_last():
    words = lexicon.crossword_words()

    assert all(lexicon.is_word(word) for word in [*words[::500], words[-1]])
    assert not any(lexicon.is_word(letters) for letters in ("", "A", "SLOEZ", "ZZZZ"))
