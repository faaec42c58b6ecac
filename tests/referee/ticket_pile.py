"""Tickets that nobody holds. The referee can't know the shuffle: it sees what is drawn, and checks that it could be."""


class TicketPile:
    def __init__(self, tickets, notes):
        self.layers = [set(tickets)]  # top first, each in unknown order
        self.face_up = set()
        self.notes = notes

    def size(self):
        return sum(map(len, self.layers))

    def available(self):
        return self.size() + len(self.face_up)

    def draw(self, tickets):
        tickets = set(tickets)
        while tickets:
            if not self.layers:
                assert self.face_up, "a ticket came from an empty deck"
                self.layers, self.face_up = [self.face_up], set()
                self.notes.add("tickets reshuffled")
            top = self.layers[0]
            assert tickets <= top or top <= tickets, "a ticket came from below the top of the deck"
            top, tickets = top - tickets, tickets - top
            self.layers[:1] = [top] if top else []

    def take_back(self, tickets, where):
        if not tickets or where == "box":
            return
        if where == "face up":
            self.face_up |= tickets
        elif where == "shuffled in":
            self.layers = [tickets.union(*self.layers)]
        else:
            assert where == "under"
            self.layers.append(tickets)


class ShortAndLong:
    """Two piles, which a ticket never leaves for the other."""

    def __init__(self, tickets, notes):
        self.piles = [TicketPile([each for each in tickets if each.long == long], notes) for long in (False, True)]

    def size(self):
        return sum(pile.size() for pile in self.piles)

    available = size

    def draw(self, tickets):
        for long, pile in enumerate(self.piles):
            pile.draw(ticket for ticket in tickets if ticket.long == long)

    def take_back(self, tickets, where):
        for long, pile in enumerate(self.piles):
            pile.take_back({ticket for ticket in tickets if ticket.long == long}, where)
