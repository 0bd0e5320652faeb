from crumble.web.untranslated import with_untranslated_words


def test_words_and_letters_in_capitals_are_marked_but_an_opening_article_is_not():
    assert with_untranslated_words("A tile: add A for JAM. A dead square.") == (
        'A tile: add <span translate="no">A</span> for <span translate="no">JAM</span>. A dead square.'
    )


def test_markup_in_the_sentence_stays_text():
    assert with_untranslated_words("<b>JAM & tea") == '&lt;b&gt;<span translate="no">JAM</span> &amp; tea'
