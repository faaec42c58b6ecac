"""Random recombinations of the language's parts, for the World board. Some make sense, and some don't."""

import re

DEFINITIONS = (
    "a route is big if its length is at least 6",
    "a route is crowded if there is a claimed route touching it",
    "a city is hub if the number of routes at it is at least 7",
    "a city is home if you have at least 2 routes at it",
    "a ticket is rich if its points is at least 15",
    "a ticket is safe if it is completed",
    "a harbor is busy if there are 2 claimed routes at its city",
    "a card is warm if it is red or yellow",
)

_PARTS = {
    "clause": """you cannot <action> | you cannot <action> if <cond> | you cannot <action> unless <cond>
        | when you <action>, <payout> | when you <action>, <payout> | when you <action>, draw 1 train card if <cond>
        | at the end, <payout> | at the end, for each of <set>, <payout> | at the end, for each of <set>, <payout>
        | to <action>, also pay <price> | to <action>, pay <sum> less | to <action>, pay wild cards worth at most <sum>
        | to <action>, also pay <price> if <cond> | to take a <cards>, spend 2 picks
        | to <action>, also reveal 2 ship cards and pay 1 more per <cards>
        | at the end, for each of your harbors, borrow a rival <routes> at its city
        | everyone takes 1 more turn once <cond> | the game ends when <cond> | redeal the display if <cond>
        | break ties by most <set>, then whether <cond>, then lowest <sum>
        | check that <cond> | for each <set>, check that <cond> | a <noun> is odd if <cond>""",
    "noun": "route | city | ticket | card | piece | building | harbor | tour",
    "action": """claim a <routes> | claim a <routes> | claim a route <link> | build a harbor
        | build a <buildings> <link>
        | take a <cards> | draw a ticket | keep a ticket | exchange a piece | exchange a ship""",
    "price": """1 <cards> | <cards> worth <sum> | 1 <cards> in its color | 1 card in one color per space
        | 1 wild per <set>""",
    "payout": """score <sum> | lose <sum> | score <sum> if <cond> | score 2 if <cond>, otherwise lose <sum>
        | score 2 for each of <set> | lose 1 per <set> unless <cond>""",
    "cond": "<test> | <test> | <test> | <test> and <test> | <test> or <test>",
    "test": """<sum> is <bound> <sum> | <sum> is <bound> 3 | it is <trait> | it is not <trait>
        | it is <trait> or <trait>
        | its city is <trait> | "Lima" is <trait> | it is <link> | its city is <link> | its color is red
        | its kind is ship
        | its city is "Lima" | you have <amount> <things> | you do not have a <things> <link> | there is <amount> <set>
        | you lead in <sum> | you are second in <things> | you are last in <sum> | you have the most <things>
        | you have the longest path | you connect <place> to <place> | you connect all <cities> | you connect 3 <cities>
        | all <set> are <trait> | you reach <place> | a rival has a <things> | you have completed 2 tickets""",
    "amount": "a | no | 2 | at least 2 | at most 1 | exactly 1",
    "bound": "at least | at most | more than | fewer than | not | exactly",
    "sum": "<atom> | <atom> | <atom> | <atom> plus <atom> | <atom> minus <atom> | 2 times <atom>",
    "atom": """1 | 4 | its length | its points | its penalty | its value | the number of <set> | the number of <set>
        | the number of <set> | the total length of <owner> <routes> | the total points of <owner> <tickets>
        | the total value of <owner> <cards> | the longest path of your <routes> | the largest group of your <cities>
        | the number of players | the number of rounds | your score | (any for <atom>) | (steps for <atom>)
        | (route-points for <atom>)""",
    "set": "<owner> <things> | <owner> <things> | <owner> <things> <link>",
    "owner": "your | your | rival | | anyone's",
    "things": "<routes> | <routes> | <cities> | <tickets> | <cards> | <pieces> | <buildings>",
    "routes": """route | route | ship route | gray route | big route | crowded route | claimed route | unclaimed route
        | double route | pair route | route of length 2""",
    "cities": "city | port city | hub city | home city",
    "tickets": """ticket | completed ticket | unfinished tour | ordered ticket | rich ticket | safe ticket
        | simple ticket""",
    "cards": "card | wild card | train card | face-up card | face-up red card | warm card | blind card | matching card",
    "pieces": "piece | train | remaining ship | boxed piece | placed train | placed piece | boxed ship",
    "buildings": "harbor | harbor | building | unbuilt harbor | busy harbor",
    "link": "at <place> | at <place> | beside <place> | joined to <place> | at a port city",
    "place": 'it | it | its city | "Lima" | "Tokyo"',
    "trait": """big | crowded | gray | claimed | yours | rival | a port | home | completed | ordered | safe
        | a tour | wild
        | blind | ship | busy | built | a harbor""",
}
# For a board that also has coins, an alien, shares, warehouses and a pot.
_EFFECT_PARTS = {
    "effect_clause": """<time>, <effects> | <time>, <effects> | <time>, <effects> if <state> | <time>, you may <effects>
        | <time>, you may <giving> to <effect> | <time>, <effect> if <state>, otherwise <effect>
        | when you claim a <routes>, <there> | when you claim a <routes>, <there> | when you build a harbor, <there>
        | when you claim a route, for each of its cities, you may <there> | when you claim a route, <there> if <state>
        | as your turn, you may <effects> | as your turn, you may <giving> to <effect>
        | before your action, you may <giving> to <effect> | before your action, you may <effect>
        | before set-up, for each <cities>, put <stock> there | before set-up, put <stock> on "Lima"
        | to <purchase>, also pay <fee> | to <purchase>, you may instead pay <fee> | to <purchase>, instead pay <fee>
        | to <purchase>, also pay <fee> if <state> | to <purchase>, pay 1 less if <state>
        | to claim a <routes>, any <few> <hand>s count as a wild | to claim a <routes>, use no trains if <state>
        | you cannot <action> if <state> | you cannot <purchase> unless <state> | you win once <state> and <state>
        | everyone takes 1 more turn once <state> | at the end, score 1 for every <few> <token>s
        | at the end, score any for your place in <token>s | your tickets may use anyone's <routes>s""",
    "time": """when you claim a <routes> | when you claim a route | when you build a harbor | when you take a <hand>
        | when you complete a ticket | when you keep a ticket | when you draw a ticket | when you buy a share
        | at set-up | at set-up, in reverse order | at the end of each round | at the start of your turn
        | at the end of your turn | before you take cards | after you take cards | the first time <state>""",
    "effects": "<effect> | <effect> | <effect> and <effect> | <effect> or <effect>",
    "effect": """<giving> | <giving> | gain <stock> | gain <stock> | draw <few> train cards | draw 1 ticket
        | score <few> | lose <few> | <others> gains <few> coins | <others> gains 1 point | take <stock> from <holder>
        | take 1 random card from a rival | put <stock> in <spot> | put the top train card in <spot>
        | take the cards in <spot> | move the alien to one of your cities | put <stock> on a city with no coins
        | discard your unfinished tickets | claim a <routes> | claim a route of length 1 for free | build a harbor
        | buy a share | take 1 face-up card | lose half your coins, rounded up | take all coins from <holder>""",
    "giving": """pay <few> coins | pay <few> <hand>s | discard 1 <hand> | give <stock> to <holder> | pay 1 train
        | discard a ticket | discard an unbuilt harbor | give 1 <hand> to a rival | pay <few> points""",
    "there": """take <stock> there | put <stock> there | gain its length in coins | take all coins there
        | the owner of a route beside it gains <few> coins | give 1 coin to the owner of each route touching it
        | take a share from one of its cities | score 2 if you paid no wild cards""",
    "state": """you have <amount> <token>s | you have <amount> <routes>s | you have at least <few> <hand>s
        | there are no coins in the pot | you have more coins than each rival | your score is <bound> 12
        | the number of rounds is <bound> 9 | you lead in <token>s | you reach <town> | you have a <tickets>""",
    "purchase": "claim a <routes> | claim a <routes> | build a harbor | buy a share",
    "fee": """<few> coins | 1 <hand> | 1 coin or 1 wild card | 1 share and 1 <hand> | 1 train | 1 coin per space
        | <few> train cards in one color""",
    "stock": "1 coin | <few> coins | a share | a random share | an alien",
    "token": "coin | coin | share | alien",
    "hand": "card | wild card | red card | train card",
    "others": "each rival | each player | a rival",
    "holder": "a rival | each rival | the bank | <spot>",
    "spot": "the pot | your warehouse | a player's warehouse | every warehouse",
    "town": '"Lima" | "Tokyo"',
    "few": "1 | 2 | 2 | 3",
}
_CHOICES = {
    part: [" ".join(each.split()) for each in text.split("|")] for part, text in (_PARTS | _EFFECT_PARTS).items()
}


def recombined(random, part="clause"):
    return " ".join(
        re.sub(r"<(\w+)>", lambda match: recombined(random, match[1]), random.choice(_CHOICES[part])).split()
    )
