# House rules by a model that had seen four example sentences and the boards, but not the manual. Each is
# model-labelled with how it fared at its first try; docs/english.md explains the labels.
- board: usa
  typed: at the end, score 15 if you have completed the most tickets
  intent: At game end, once, each player with the highest count of completed tickets (ties included) gains 15 points.
  first_try: taken
- board: usa
  typed: Nobody can claim a 6-length route until they've finished a ticket.
  intent: 'Every player, always: claiming a route of length 6 is forbidden while that player has no completed ticket.'
  first_try: taken
- board: usa
  typed: when you claim a route into Las Vegas, draw a card
  intent: Each time a player claims a route with Las Vegas at one end, that player draws 1 train card from the deck.
  first_try: taken
- board: usa
  typed: A player may never hold more than 15 train cards.
  intent: 'Every player, always: hand limit of 15 train cards; no card may be drawn while holding 15.'
  first_try: taken
- board: usa
  typed: First person to connect Los Angeles and New York gets 10 extra points.
  intent: Once per game, the first player whose own routes link Los Angeles to New York immediately gains 10 points.
  first_try: taken
- board: usa
  typed: Everyone starts with 6 cards instead of 4.
  intent: At setup, each player is dealt 6 train cards rather than 4.
  first_try: setting
- board: usa
  typed: at the end, lose 1 point for each card left in your hand
  intent: At game end, each player loses 1 point per train card in their hand.
  first_try: taken
- board: usa
  typed: With the kids, unfinished tickets don't count against you.
  intent: At game end, every player's incomplete tickets score 0 instead of their negative value.
  first_try: unhelped
- board: usa
  typed: Taking a face-up locomotive only counts as one of your two draws.
  intent: 'Every player, every card-drawing turn: a face-up locomotive uses one draw like any other card and may be taken
    first or second.'
  first_try: setting
- board: usa
  typed: you cannot draw tickets if you have 3 or more incomplete tickets
  intent: 'Every player, always: the draw-tickets action is forbidden while holding at least 3 incomplete tickets.'
  first_try: taken
- board: usa
  typed: In the event of a tie, the player with the fewest trains remaining wins.
  intent: At game end, among players tied for top score, the one with the fewest unplaced trains wins; applied before
    the usual tie-breaks.
  first_try: mended
- board: usa
  typed: Whoever's in last place gets to draw three cards instead of two.
  intent: On each card-drawing turn, a player with the lowest current score (ties included) has 3 draws rather than 2.
  first_try: mended
- board: usa
  typed: The longest route bonus is worth 20 points.
  intent: At game end, the longest continuous path bonus awards 20 points instead of 10.
  first_try: taken
- board: usa
  typed: Both sides of a double route are open even with 2 or 3 players.
  intent: At any player count, both tracks of a double route may be claimed, still by different players.
  first_try: setting
- board: usa
  typed: when you complete a ticket, draw 2 cards
  intent: Each time one of a player's tickets becomes complete, that player draws 2 train cards from the deck, once per
    ticket.
  first_try: taken
- board: usa
  typed: The game ends as soon as someone reaches 100 points.
  intent: When any player's running score is at least 100, play stops immediately and final scoring takes place.
  first_try: taken
- board: usa
  typed: Routes into Canada (Vancouver, Calgary, Winnipeg, Toronto, Montreal) cost one extra card.
  intent: Every claim of a route with at least one end in those five cities costs 1 additional card of the color paid
    or a locomotive.
  first_try: unhelped
- board: usa
  typed: at the end, score 1 for each city you have a route to
  intent: At game end, each player gains 1 point per distinct city touched by their routes.
  first_try: taken
- board: usa
  typed: no wilds on gray routes
  intent: 'Every player, always: locomotives may not be spent when claiming a gray route.'
  first_try: taken
- board: usa
  typed: Once per game, you may discard an unfinished ticket by paying 5 points.
  intent: Each player, at most once per game on their turn, may lose 5 points to discard one of their incomplete tickets.
  first_try: mended
- board: usa
  typed: When drawing Destination Tickets, a player draws four and must keep at least one.
  intent: Each mid-game draw-tickets action offers the player 4 tickets rather than 3, of which at least 1 is kept.
  first_try: setting
- board: usa
  typed: After your first route, every route you claim has to connect to your existing network.
  intent: Every player who owns a route may claim only routes sharing a city with one of their own routes.
  first_try: taken
- board: usa
  typed: One-train routes are worth 2 points.
  intent: Each claim of a length-1 route scores its claimer 2 points instead of 1.
  first_try: mended
- board: usa
  typed: If you claim a route without using any locomotives you get a bonus point.
  intent: Each time a player claims a route paying zero locomotives, that player gains 1 extra point.
  first_try: taken
- board: usa
  typed: You can spend your turn wiping the five face-up cards and then taking one of the new ones.
  intent: 'Any player, any turn, as the whole action: discard all 5 face-up cards, refill, and take 1 face-up card.'
  first_try: unhelped
- board: usa
  typed: at the end, score 10 if you have no failed tickets
  intent: At game end, each player with zero incomplete tickets gains 10 points.
  first_try: taken
- board: usa
  typed: We play with 35 trains each for a shorter game.
  intent: At setup, each player has 35 trains rather than 45.
  first_try: setting
- board: usa
  typed: No claiming routes in the first two rounds.
  intent: Every player is forbidden to claim a route on their first and second turns.
  first_try: taken
- board: usa
  typed: Any three cards of the same color may be used as a locomotive.
  intent: Every player, whenever paying for a route, may substitute 3 cards of one color for 1 locomotive, any number
    of times.
  first_try: mended
- board: usa
  typed: when another player claims a route next to one of yours, score 1
  intent: Each time a route is claimed, every other player owning a route that shares a city with it gains 1 point, once
    per claim.
  first_try: unhelped
- board: usa
  typed: Whoever has the most routes into Chicago at the end gets 7 points.
  intent: At game end, each player owning the most routes touching Chicago (at least one, ties included) gains 7 points.
  first_try: taken
- board: usa
  typed: You can't win unless you completed at least three tickets.
  intent: At game end, players with fewer than 3 completed tickets rank below all players with 3 or more, regardless of
    score.
  first_try: unwritable
- board: usa
  typed: you cannot claim a route of length 1 unless you have at least 5 routes
  intent: 'Every player, always: claiming a length-1 route is forbidden while owning fewer than 5 routes.'
  first_try: taken
- board: usa
  typed: The last player in turn order begins the game with a free locomotive.
  intent: At setup, once, the player in the last seat receives 1 locomotive in addition to their starting hand.
  first_try: unwritable
- board: europe
  typed: when you claim a ferry, score 2
  intent: Each time a player claims a ferry, that player gains 2 extra points.
  first_try: taken
- board: europe
  typed: Unused stations are worth nothing at the end of the game.
  intent: At game end, each player's unbuilt stations score 0 each rather than 4.
  first_try: taken
- board: europe
  typed: to build a station, pay 2 cards of the same color
  intent: Every station, for every player, costs 2 cards of one color (locomotives wild), replacing the 1/2/3 price.
  first_try: mended
- board: europe
  typed: If you fail a tunnel you get to draw a card as a consolation.
  intent: Each time a player attempts a tunnel and does not pay the extra cost, that player draws 1 train card from the
    deck.
  first_try: unwritable
- board: europe
  typed: When attempting a tunnel, reveal four cards from the deck instead of three.
  intent: Every tunnel attempt by any player turns over 4 cards to determine the extra cost.
  first_try: mended
- board: europe
  typed: You have to keep your long ticket.
  intent: At the opening ticket choice, no player may discard the long ticket dealt to them.
  first_try: unwritable
- board: europe
  typed: at the end, score 8 if you lead in the number of tunnels
  intent: At game end, each player owning the most tunnels (at least one, ties included) gains 8 points.
  first_try: taken
- board: europe
  typed: Stations may not be built in Paris, Berlin or Wien.
  intent: 'Every player, always: building a station in Paris, Berlin or Wien is forbidden.'
  first_try: taken
- board: europe
  typed: 'Orient Express: 15 bonus points if your own trains link Paris to Constantinople at game end.'
  intent: At game end, each player whose own routes, without stations, connect Paris and Constantinople gains 15 points.
  first_try: unhelped
- board: europe
  typed: you cannot claim a tunnel unless you have a locomotive in your hand
  intent: 'Every player, always: attempting a tunnel is forbidden while holding no locomotive; it need not be spent.'
  first_try: taken
- board: europe
  typed: If your station uses somebody else's route, that player gets 3 points.
  intent: At game end, for each station that borrows an opponent's route, the route's owner gains 3 points.
  first_try: unwritable
- board: europe
  typed: Each player gets only two stations.
  intent: At setup, each player has 2 stations rather than 3.
  first_try: setting
- board: europe
  typed: ferries don't need locomotives, just pay them like normal gray routes
  intent: Every ferry claim by any player has no required locomotives and costs its length in cards of any one color.
  first_try: setting
- board: europe
  typed: Completed long tickets score an additional 5 points.
  intent: At game end, each player gains 5 extra points per completed ticket tagged long.
  first_try: taken
- board: europe
  typed: when you build a station, take another turn
  intent: Each time a player builds a station, that player immediately takes one additional full turn.
  first_try: unwritable
- board: europe
  typed: Ties go to whoever has the most ferries.
  intent: At game end, among players tied for top score, the one owning the most ferries wins; applied before the usual
    tie-breaks.
  first_try: mended
- board: europe
  typed: The final round is triggered when a player has five or fewer trains left.
  intent: When any player ends a turn with at most 5 trains (rather than 2), each player gets one last turn.
  first_try: taken
- board: europe
  typed: No one may own more than four tunnels.
  intent: 'Every player, always: claiming a tunnel is forbidden once that player owns 4 tunnels.'
  first_try: taken
- board: europe
  typed: at the end, lose 5 if you have no ferry
  intent: At game end, once, each player owning zero ferries loses 5 points.
  first_try: taken
- board: europe
  typed: If you're 20 or more points behind the leader at the start of your turn, take a free card off the deck.
  intent: At the start of each of a player's turns, if their score trails the highest by at least 20, they draw 1 deck
    card without using their action.
  first_try: taken
- board: europe
  typed: Tunnels score as if they were one space longer.
  intent: Each tunnel claim scores its claimer the route-table points for its length plus 1 instead of its own length.
  first_try: unhelped
- board: europe
  typed: You can't draw new tickets during the last round.
  intent: 'Every player: the draw-tickets action is forbidden once the final round has been triggered.'
  first_try: unwritable
- board: europe
  typed: Whoever builds the Stockholm-Petrograd tunnel gets two locomotives back.
  intent: When a player claims Stockholm-Petrograd, once, that player receives 2 locomotive cards.
  first_try: unhelped
- board: europe
  typed: you cannot build a station unless you have claimed 3 routes
  intent: 'Every player, always: building a station is forbidden while owning fewer than 3 routes.'
  first_try: taken
- board: europe
  typed: A player who has built a station is not eligible for the European Express bonus.
  intent: At game end, the 10-point longest path bonus is contested only among players who built no stations.
  first_try: unhelped
- board: europe
  typed: The first player to reach Moskva scores 5 points.
  intent: Once per game, the first player to claim a route touching Moskva immediately gains 5 points.
  first_try: taken
- board: europe
  typed: Instead of your normal turn, you can move one of your stations to an empty city.
  intent: 'Any player, any turn, as the whole action and free of cards: relocate one of their built stations to a city
    without a station.'
  first_try: unhelped
- board: europe
  typed: Every ticket you throw back costs you a point.
  intent: Whenever a player chooses tickets, including at setup, that player loses 1 point per offered ticket not kept.
  first_try: mended
- board: europe
  typed: at the end, score 3 for each completed ticket worth 6 or less
  intent: At game end, each player gains 3 extra points per completed ticket with printed value at most 6.
  first_try: taken
- board: europe
  typed: You can't claim routes two turns in a row.
  intent: 'Every player, always: claiming a route is forbidden if that player claimed one on their own previous turn.'
  first_try: unwritable
- board: europe
  typed: A tunnel never costs more than one extra card.
  intent: On every tunnel attempt, the surcharge from revealed cards is capped at 1 card.
  first_try: unhelped
- board: europe
  typed: when you claim a route of length 6 or more, everyone else draws a card
  intent: Each time a player claims a route of length at least 6, each other player draws 1 train card from the deck.
  first_try: taken
- board: europe
  typed: Get 10 points at the end if you own a route in all eight colors.
  intent: At game end, once, each player owning at least one route of each of the eight non-gray printed colors gains
    10 points.
  first_try: unhelped
- board: world
  typed: to build a harbor, pay 1 anchor train card and 1 anchor ship card in one color
  intent: Every harbor, for every player, costs 1 anchor train card plus 1 anchor ship card of the same color, replacing
    the normal price.
  first_try: mended
- board: world
  typed: We drop the 4 point penalty for unbuilt harbors.
  intent: At game end, each player's unbuilt harbors score 0 each rather than -4.
  first_try: setting
- board: world
  typed: at the end, score 10 if you lead in the total length of your train routes
  intent: At game end, each player with the greatest summed length of train routes (ties included) gains 10 points.
  first_try: taken
- board: world
  typed: Swapping trains for ships doesn't cost any points.
  intent: Every piece exchange by any player, in either direction, costs 0 points rather than 1 per piece; it still takes
    the turn.
  first_try: taken
- board: world
  typed: when you build a harbor, draw 2 ship cards
  intent: Each time a player builds a harbor, that player draws 2 cards from the ship deck.
  first_try: taken
- board: world
  typed: A player may exchange pieces only once per game.
  intent: Each player may take the exchange-pieces action at most once in the game.
  first_try: mended
- board: world
  typed: you cannot build a harbor unless you have completed a ticket
  intent: 'Every player, always: building a harbor is forbidden while that player has no completed ticket.'
  first_try: taken
- board: world
  typed: Anyone whose network goes all the way around the world earns 25 bonus points.
  intent: At game end, once, each player whose own routes contain a closed loop circling the globe east-west gains 25
    points.
  first_try: unwritable
- board: world
  typed: Tour tickets score the higher value no matter what order you connect the cities in.
  intent: At game end, every player's tour with all its cities connected scores its in-order value regardless of order.
  first_try: mended
- board: world
  typed: Harbors are way too strong, so cap each one at 20 points.
  intent: At game end, each built harbor scores its owner the lesser of its usual value and 20.
  first_try: unhelped
- board: world
  typed: when you claim a ship route of length 5 or more, score 3
  intent: Each time a player claims a ship route of length at least 5, that player gains 3 extra points.
  first_try: taken
- board: world
  typed: Each player begins the game with five train cards and five ship cards.
  intent: At setup, each player is dealt 5 train cards and 5 ship cards rather than 3 and 7.
  first_try: setting
- board: world
  typed: Wild cards cannot be used to build harbors.
  intent: 'Every player, always: no wild card may be part of a harbor payment.'
  first_try: taken
- board: world
  typed: at the end, score 2 for each port city you are connected to
  intent: At game end, each player gains 2 points per distinct port city touched by their routes.
  first_try: taken
- board: world
  typed: If somebody builds a route into a city where you have a harbor, you get 2 points.
  intent: Each time a player claims a route, any other player gains 2 points per harbor they own at that route's ends.
  first_try: taken
- board: world
  typed: The game ends after 40 rounds.
  intent: If it has not ended earlier, the game goes to final scoring once every player has had 40 turns.
  first_try: taken
- board: world
  typed: If the scores are tied, the player who built more harbors wins.
  intent: At game end, among players tied for top score, the one with the most built harbors wins.
  first_try: unhelped
- board: world
  typed: you cannot claim a ship route longer than 6 unless you have a harbor
  intent: 'Every player, always: claiming a ship route of length 7 or more is forbidden while that player has built no
    harbor.'
  first_try: taken
- board: world
  typed: Pair routes are worth double points.
  intent: Each claim of a pair route scores its claimer twice the normal route points.
  first_try: taken
- board: world
  typed: When you draw cards you have to take one train and one ship.
  intent: On every turn in which a player draws two cards, one must be a train card and the other a ship card.
  first_try: unhelped
- board: world
  typed: Max 8 tickets per player.
  intent: 'Every player, always: may hold at most 8 tickets in total, complete or not, and cannot keep any beyond that.'
  first_try: mended
- board: world
  typed: The first player to build a harbor receives 5 points.
  intent: Once per game, the player who builds the game's first harbor immediately gains 5 points.
  first_try: taken
- board: world
  typed: at the end, lose 1 for every 2 ships you have left
  intent: At game end, each player loses half the number of unplaced ship pieces in their supply, rounded down.
  first_try: taken
- board: world
  typed: The player in last place can build a harbor for one card less.
  intent: Whenever a player with the lowest current score (ties included) builds a harbor, they omit 1 of the 4 required
    cards, their choice.
  first_try: taken
- board: world
  typed: You may discard two ship cards to draw one train card, once per turn.
  intent: Each player, at most once on each of their turns as a free action, may discard 2 ship cards to draw 1 card from
    the train deck.
  first_try: taken
- board: world
  typed: Add a 10 point bonus for the longest continuous path, counting both trains and ships.
  intent: At game end, each player with the longest continuous path over their train and ship routes (ties included) gains
    10 points.
  first_try: unhelped
- board: world
  typed: when you claim a route to Honolulu, take a wild card
  intent: Each time a player claims a route touching Honolulu, that player receives 1 wild card.
  first_try: unwritable
- board: world
  typed: Failed tours only cost you half the penalty, rounded down.
  intent: At game end, each player's incomplete tour loses half its printed penalty, the loss rounded down.
  first_try: unhelped
- board: world
  typed: Players must keep at least two of their five starting tickets.
  intent: At the opening ticket choice, each player keeps a minimum of 2 of the 5 dealt rather than 3.
  first_try: setting
- board: world
  typed: You can put a harbor in any city you've got a route into, even if it's not a port.
  intent: 'Every player, always: harbors may be built in non-port cities too; the other requirements are unchanged.'
  first_try: mended
- board: world
  typed: at the end, score 12 if Cape Town, Sydney and Buenos Aires are all in your network
  intent: At game end, once, each player whose own routes connect Cape Town, Sydney and Buenos Aires to one another gains
    12 points.
  first_try: misread
- board: world
  typed: Once someone has built all three harbors, everybody gets one more turn and the game is over.
  intent: When any player builds their third harbor, every player including the builder takes one last turn, then final
    scoring; the usual ending also remains.
  first_try: unhelped
- board: world
  typed: The leader isn't allowed to take face-up wilds.
  intent: Whenever a player has a strictly higher current score than all others, that player may not draw a face-up wild
    card.
  first_try: taken
