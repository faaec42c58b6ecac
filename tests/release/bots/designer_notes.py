"""A bot's file may import the others in its folder."""


def move_in_words(move):
    target = move.target
    if isinstance(target, tuple):
        target = [ticket.id for ticket in target]
    elif hasattr(target, "items"):
        target = sorted(target.items())
    elif hasattr(target, "city"):
        target = [target.kind, target.city.id]
    return f"{move.action}:{getattr(target, 'id', target)}:{[card.id for card in move.cards]}"
