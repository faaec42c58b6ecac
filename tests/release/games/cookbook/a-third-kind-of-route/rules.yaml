rules:
  airship-routes: to claim an airship route, pay airship cards worth its length in its color
  headwind: to claim an airship route, also reveal 2 airship cards and pay 1 more per matching card
  moorings: you cannot claim an airship route unless you have a mast at it
  mast-site: you cannot build a mast if there is a mast at its city
  mast-cost: to build a mast, pay 1 airship card and 1 train card in one color
  mast-points: at the end, for each of your built masts, score 3 for each of your airship routes at its city
  last-turns: everyone takes 1 more turn once the number of your remaining pieces is at most 3
remove: [pair-routes, tours]
