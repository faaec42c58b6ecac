# greedy.py
class Greedy:
    """Claims the route that scores most, once it can afford a long one."""

    def __init__(self, view, rng):
        self.view = view
        self.rng = rng

    def choose(self, moves):
        claims = [move for move in moves if move.action == "claim"]
        takes = [move for move in moves if move.action == "take"]
        if any(move.target.length >= 4 for move in claims) or (claims and len(self.view.hand) > 15):
            return max(claims, key=lambda move: self.view.score_if(routes=[move.target]))
        return self.rng.choice(takes) if takes else moves[0]
