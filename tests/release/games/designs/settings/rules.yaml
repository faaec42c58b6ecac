rules:
  airship-routes: to claim an airship route, pay airship cards worth its length in its colour
  gilt: at the end, for each of your gilded cards, score its worth-at-end
  東京 bonus: at the end, score five if you reach “東京”
  last-turns: everyone takes 1 more turn once you have at most 3 pieces
remove: [harbor-site, harbor-cost, harbor-points, unbuilt-harbors, tours, small-double]
