"""What mistakes cost."""

PERFECT_SCORE = 100
MISTAKE_COST = 15
LOWEST_SCORE = 10


def score_for(mistakes: int) -> int:
    return max(LOWEST_SCORE, PERFECT_SCORE - MISTAKE_COST * mistakes)


POSSIBLE_SCORES = tuple(range(LOWEST_SCORE, PERFECT_SCORE + 1, MISTAKE_COST))
