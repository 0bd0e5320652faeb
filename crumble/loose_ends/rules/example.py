"""The whole game that the rules page steps through, in the form in which games are stored."""

from itertools import accumulate

from crumble.loose_ends.rules.game import Game, replay
from crumble.loose_ends.rules.notation import read_deal, read_move

DEAL = read_deal("2 JIPDAXUKZEWEGHRIUOCQHOYVECFBAM LINNASORTEINEDSEETSLISLRARATEO")
_MOVES = """\
J 8,8
A 8,9 JAM:across:8,8
I 8,10 JAIL:across:8,8
U 9,8 JUG:down:8,8
P 9,9 UP:across:9,8 APPLE:down:8,9
K 7,10 KIND:down:7,10
D 7,8 ADJUST:down:6,8
E 7,11 DUKE:across:7,8
Z 6,11 QUIZZED:down:2,11
E 9,7 MAKEUP:across:9,4
W 10,7 NEW:down:8,7
I 6,10 SIZE:across:6,9 LIKING:down:5,10
U 6,9 QUIZ:across:6,8 APPLY:down:8,9
O 10,9 APOLOGY:down:8,9
H 11,7 SOMEWHAT:down:6,7
O 11,6 OH:across:11,6
C 11,5 ALCOHOL:across:11,3
H 10,5 HEALTHCARE:down:5,5
E 10,6 CHEW:across:10,4 VIDEO:down:7,6
V 12,6 MOREOVER:down:7,6
Y 5,11 ANALYZE:down:1,11
C 5,12 CYCLE:across:5,10
R 5,9 MOTORCYCLE:across:5,5 GURU:down:3,9 APOLOGY:down:8,9
X 4,12 EXCEPT:down:3,12
L 7,7 OLD:across:7,6 KEY:across:7,10 ELSEWHERE:down:6,7
I 4,13 EXIT:across:4,11
A 12,5 HAVE:across:12,4 HEALTHCARE:down:5,5
N 12,4 NAVY:across:12,4
F 13,4 INFO:down:11,4
S 3,13 SIX:down:3,13
O 13,3 OF:across:13,3
R 9,6 WHEREUPON:across:9,3 MOREOVER:down:7,6
G 10,10 CHEW:across:10,4 OGRE:across:10,9 LIKING:down:5,10
E 13,6 OF:across:13,3 MOREOVER:down:7,6
I 6,12 SOLILOQUIZING:across:6,2 EXCITED:down:3,12
N 13,5 ALOOFNESS:across:13,0 ASHCAN:down:8,5
E 3,12 YES:across:3,11 EXCITED:down:3,12
swap MITLSRDOQEBARAL
N 6,13 SOLILOQUIZING:across:6,2 SIGN:down:3,13
S 7,13 OLD:across:7,6 KEYS:across:7,10 SIGNS:down:3,13
A 11,8 COHABIT:across:11,5 ADJUTANT:down:6,8
E 12,7 NAVE:across:12,4 ELSEWHERE:down:6,7
S 10,4 CASHEW:across:10,2 OGRE:across:10,9 SINFUL:down:10,4
I 9,4 REUPHOLSTER:across:9,6 DISINFECT:down:8,4
M 8,4 JAIL:across:8,8 MISINFORM:down:8,4
E 8,3 THEM:across:8,1 JAIL:across:8,8
D 7,3 OLD:across:7,6 KEYS:across:7,10 MADE:down:5,3
O 8,6 THEM:across:8,1 JAIL:across:8,8 MOREOVER:down:7,6
S 9,3 QUASI:across:9,0 REUPHOLSTER:across:9,6 DESK:down:7,3
R 5,10 CURRYCOMB:across:5,7 STRIKING:down:3,10
T 4,10 TAXI:across:4,10 STRIKING:down:3,10
A 3,11 CAESIUM:across:3,10 ANALYZE:down:1,11
R 10,11 CASHEW:across:10,2 OGRE:across:10,9 ANALYZE:down:1,11
T 11,11 COHABIT:across:11,5 ANALYZE:down:1,11 ART:down:9,11
L 12,11 NAVE:across:12,4 ANALYZE:down:1,11 ARTLESS:down:9,11
A 11,12 COHABITATION:across:11,5 EXCITED:down:3,12
B 12,12 NAVE:across:12,4 ALBUM:across:12,10 EXCITED:down:3,12 ABLE:down:11,12
E 13,12 ALOOFNESS:across:13,0 EXCITE:down:3,12 BABE:down:10,12
Q 13,13 ALOOFNESS:across:13,0 EQUAL:across:13,12 SIGNS:down:3,13
pass
T 11,13 COHABITATION:across:11,5 SIGNS:down:3,13
pass
"""
MOVES = tuple(map(read_move, _MOVES.splitlines()))


def positions() -> list[Game]:
    """The game at the deal, and after each move."""
    return list(accumulate(MOVES, Game.after, initial=replay(DEAL)))
