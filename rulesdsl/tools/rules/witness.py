"""Follows one game, and puts into words what a clause has just done in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.language.ir.evaluator import COMPARISONS, Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import conjuncts, effects_in, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.tools.rules import phrases
from rulesdsl.tools.rules.probes import Probes

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.reports import Effect
    from rulesdsl.kernel.testing import Stage
    from rulesdsl.kernel.view import View

_MOST_PRICED = 20  # on each turn but the first


class Witness:
    def __init__(self, game: Game, stage: Stage, probes: Mapping[str, Probes], play: BaseGame) -> None:
        self.play = play
        self.second_best: dict[str, str] = {}  # by clause: examples that will do, if this game has no plainer one
        self.blanks: dict[str, str] = {}  # by clause: a case in which it does nothing
        self._game = game
        self._stage = stage
        self._probes = probes
        self._evaluator = Evaluator(game)
        self._before = play.copy()  # the position before the turn's action
        self._action: Move | None = None
        self._move: Move | None = None
        self._last_take: tuple[BaseGame, Move] | None = None  # with the position before it
        self._so_far: dict[str, list[Effect]] = {}  # by clause: what it has done while it still has questions to ask
        self._payments: list[Move] = []  # in this turn's action
        self._mover = 0
        self._asker = ""  # the clause whose question the last move answered
        self._was_ending = False
        self._first_prices: dict[tuple[str, str], int] = {}  # by clause and move, to tell when a discount has begun

    def make(self, move: Move) -> None:
        view = self._view
        if view.phase == "turn":
            self._before, self._action, self._payments = self.play.copy(), move, []
        if move.action == "pay":
            self._payments.append(move)
        if move.action == "take":
            self._last_take = self._before if move is self._action else self.play.copy(), move
        self._asker = view.question.clause if view.question else ""
        self._move, self._mover, self._was_ending = move, self.play.player, view.turns_left is not None
        self.play.play(move)

    @property
    def _view(self) -> View:
        return self.play.view(self.play.player)

    def _figures(self, name: str, play: BaseGame, seat: int, later: BaseGame | None = None) -> str:
        """What the clause counts, as it stands: ` with 45 remaining trains`; and `later`, if the move changed it."""
        (counts, joins, *_), said = self._probes[name], []
        if counts or joins:
            sheet = self._stage.ended(play).score_sheet(seat)
            after = self._stage.ended(later).score_sheet(seat) if later else sheet
            moved = any(each.thing != "points" for each in self.play.view(seat).last_effects)
            for line, measure in counts.items():
                # The clause saw cards and tokens before any reward moved them.
                changed = after[line] != sheet[line] and not (moved and measure.things.noun in ("card", "token"))
                said.append(phrases.figure(self._game, measure, sheet[line]) + f" (then {after[line]})" * changed)
            said += filter(None, (phrases.joined(self._game, test, bool(after[line])) for line, test in joins.items()))
        read = set(walk(next(each for each in self._game.clauses if each.name == name).meaning))
        if e.GameVariable.SCORE in read:
            said.append(counted(self._track(play, seat), "point"))
        words = f" with {listed(said)}" if said else ""
        words += f" in round {play.view(seat).turns // play.players + 1}" * (e.GameVariable.ROUNDS in read)
        return words + f" in a game of {play.players}" * (e.GameVariable.PLAYERS in read)

    def _targets(self, action: c.ActionPattern | None) -> Sequence[Any]:
        """The routes, buildings or tokens that a clause may be about; routes of a telling length first."""
        view, board = self._view, self._view.board
        ids = self._evaluator.candidates(action.subject) if action else range(len(board.routes))
        if action is None or action.verb is Verb.CLAIM:
            free = (board.routes[id] for id in ids if view.owner(board.routes[id]) is None)
            return sorted(free, key=lambda route: (abs(route.length - 3), route.color == "gray"))
        if action.verb is Verb.BUILD:
            kinds = (kind for id, kind in enumerate(board.buildings) if id in ids and view.unbuilt()[kind])
            return [view.site(kind, city) for kind in kinds for city in board.cities]
        return [board.tokens[id] for id in ids] if action.verb is Verb.BUY else []

    def ban(self, name: str, ban: c.Ban) -> str:
        view, verb = self._view, ban.action.verb
        if view.phase != "turn":
            return ""
        targets = self._targets(ban.action)
        barred = [each for each in targets if name in view.bans(each)]
        if barred:
            doing = phrases.doing(verb, barred[0])
            allowed = next((each for each in targets if not view.bans(each)), None)
            if allowed is None and name in self.second_best:
                return ""
            figures, because = self._figures(name, self.play, view.seat), self._nearby(ban, barred[0])
            refusal = self.second_best[name] = f"{doing}{figures} is refused{because}"
            return f"{refusal}; {phrases.doing(verb, allowed)} is allowed" if allowed else ""
        for move in self._plain_moves(verb):
            if move not in self.play.legal_moves() and any(
                name in by for _, by in self._stage.objections(self.play, move)
            ):
                return f"a player{self._figures(name, self.play, view.seat)} may not {move}"
        return ""

    def _nearby(self, ban: c.Ban, target: Any) -> str:
        """The claimed routes that a ban asks about around a route: ` while you hold its other lane`."""
        if ban.action.verb is not Verb.CLAIM or ban.test is None:
            return ""
        view, it = self._view, self._game.routes[target.id]
        for part in walk(ban.test):
            if isinstance(part, e.SetExpr) and part.noun == "route" and part.link and part.link.relation != "joined":
                for route in (view.board.routes[id] for id in self._evaluator.candidates(part, it)):
                    owner = view.owner(route)
                    if owner is not None and (part.owner == "anyone" or (owner == view.seat) == (part.owner == "you")):
                        held = "its other lane" if route.id in it.beside else phrases.thing(route)
                        return f" while {'you hold' if owner == view.seat else 'a rival holds'} {held}"
        return ""

    def _plain_moves(self, verb: Verb) -> Sequence[Any]:
        stage, view = self._stage, self._view
        if verb is Verb.TAKE:
            return [*map(stage.take_blind, view.board.decks), *(stage.take_face_up(card.id) for card in view.display)]
        return [stage.plain("draw" if verb is Verb.DRAW else "exchange")] if verb in (Verb.DRAW, Verb.EXCHANGE) else []

    def price(self, name: str, term: c.PriceTerm) -> str:
        view = self._view
        targets = self._targets(term.action) if view.phase == "turn" else ()
        if name in self.second_best:
            targets = [each for each in targets if not view.bans(each)]
        for target in targets if view.turns == 0 else targets[:_MOST_PRICED]:
            cost = view.cost(target)
            objections = self._stage.objections_to_payment(self.play, target, [])
            named = any(name in by for _, by in objections)
            always = term.test is None and not isinstance(term, c.Cost)
            if (
                named
                or always
                or (isinstance(term, c.Surcharge) and cost.may_rise)
                or (term.test is None and not objections)
            ):
                doing = phrases.doing(term.action.verb if term.action else Verb.CLAIM, target, in_full=True)
                rise = f", and up to {cost.may_rise} more once cards are revealed" * bool(cost.may_rise)
                pieces = listed(counted(number, kind) for kind, number in cost.pieces.items()) or "no pieces"
                laid = f", and takes {pieces}" * isinstance(term, c.PieceUse)
                figures = self._figures(name, self.play, view.seat)
                example = f"{doing}{figures} costs {cost}{rise}{laid}"
                grows = isinstance(term, c.Discount) and not is_static(term.amount)
                saves_nothing = grows and cost.size >= self._first_prices.setdefault((name, doing), cost.size)
                if not saves_nothing and not (view.bans(target) and hasattr(target, "length")):
                    return example
                (self.blanks if saves_nothing else self.second_best).setdefault(name, example)
        return ""

    def picks(self, cost: c.PickCost) -> str:
        move, subject = self._move, cost.action.subject
        if move is None or move is not self._action or move.action != "take":
            return ""
        fitting = [self._game.cards[id] for id in self._evaluator.candidates(subject)]
        if move.cards:
            fits = e.Status.BLIND not in subject.traits and any(card.id == move.cards[0].id for card in fitting)
        else:
            fits = e.Status.FACE_UP not in subject.traits and any(card.deck == move.target for card in fitting)
        left = self._view.picks_left if self.play.player == self._mover and self._view.phase != "turn" else 0
        return f"{phrases.gerund(move)} leaves {left} of the turn's {counted(self._game.settings.picks, 'pick')}" * fits

    def effects(self, name: str, meaning: c.Reward | c.Timed | c.FirstTime | c.CustomAction) -> str:
        seat, move = self._mover, self._move
        # A rival's secret tokens show only in that rival's view.
        seen = (self.play.view(each).last_effects for each in (seat, *range(self.play.players)))
        effects = next(filter(None, ([each for each in told if each.clause == name] for told in seen)), [])
        effects = [*self._so_far.pop(name, ()), *effects]
        question = self._view.question
        owes = self._view.phase == "pay" and any(isinstance(each, fx.Payment) for each in effects_in(meaning))
        if owes or (question and question.clause == name):
            self._so_far[name] = effects
            return ""
        everyones = isinstance(meaning, c.Timed) or (isinstance(meaning, c.FirstTime) and self._action is None)
        if everyones and effects and seat not in (effects[0].giver, effects[0].receiver):
            seat = next((who for who in (effects[0].receiver, effects[0].giver) if isinstance(who, int)), seat)
        if isinstance(meaning, c.Reward) and meaning.action.verb is Verb.KEEP:  # at set-up, all are paid at once
            effects = [each for each in effects if seat in (each.giver, each.receiver)] or effects
        done = [phrases.effect(self._game, each, seat) for each in phrases.added_up(effects)[:4]]
        if paid := [each for each in self._payments if each.target == name and each is move]:
            done.insert(0, f"pay {phrases.cards(paid)}")
        outcome = listed(dict.fromkeys(done))
        if not outcome and self._asker == name and move is not None and move.action == "choose":
            performs = any(isinstance(each, fx.Perform) for each in effects_in(meaning))
            outcome = f"choose {phrases.thing(move.target)}" * performs
        if not outcome:
            return ""
        if isinstance(meaning, c.Timed):
            changes_counts = e.GameVariable.SCORE in walk(meaning) or any(each.thing != "points" for each in effects)
            figures = (
                "" if changes_counts or e.GameVariable.ROUNDS in walk(meaning) else self._figures(name, self.play, seat)
            )
            sitting = f" from seat {seat + 1}" * (e.GameVariable.SEAT in walk(meaning))
            return f"{meaning.moment.value}{sitting}{figures}, you {outcome}"
        verb = meaning.action.verb if isinstance(meaning, c.Reward) else None
        position, action = self._before, move if move and move.action == "swap" else self._action
        if verb is Verb.TAKE and self._last_take:
            position, action = self._last_take
        doing = phrases.gerund(action) if action else "keeping your first tickets"
        if isinstance(meaning, c.FirstTime):
            figures = self._figures(name, self.play, seat)
            return f"on {doing}{', which leaves you' * figures.startswith(' with ')}{figures}, you {outcome}"
        doing = f"completing a ticket by {doing}" if verb is Verb.COMPLETE else doing
        if e.Status.PAID in walk(meaning):
            doing += f" for {phrases.cards([each for each in self._payments if not isinstance(each.target, str)])}"
        return f"on {doing}{self._figures(name, position, seat, self.play)}, you {outcome}"

    def final_points(self, name: str) -> str:
        if not self.play.over:
            return ""
        points = [self.play.score_sheet(seat)[name] for seat in range(self.play.players)]
        if not any(points):
            if figures := self._figures(name, self.play, 0):
                self.blanks[name] = f"a player who ends{figures} scores 0"
            return ""
        seats = dict.fromkeys(
            sorted((points.index(max(points)), points.index(min(points))), key=lambda at: not points[at])
        )
        cases: dict[str, int] = {}  # two players with the same figures and other scores would only puzzle
        for seat in seats:
            cases.setdefault(self._figures(name, self.play, seat) or " a trial game", points[seat])
        return "a player who ends" + "; one who ends".join(f"{who} {phrases.scoring(n)}" for who, n in cases.items())

    def final_counts(self, name: str) -> str:
        return f"one game ends{self._figures(name, self.play, 0)}" if self.play.over else ""

    def tie(self, name: str, ties: c.TieBreak) -> str:
        if not self.play.over:
            return ""
        sheets = [self.play.score_sheet(seat) for seat in range(self.play.players)]
        signs = dict(zip(self._probes[name].keys, (1 if key.highest else -1 for key in ties.keys), strict=True))
        ranks = [[sign * sheet[line] for line, sign in signs.items()] for sheet in sheets]
        winner, loser = (self._figures(name, self.play, ranks.index(pick(ranks))) for pick in (max, min))
        if winner == loser:
            self.blanks[name] = f"players who tie{winner} share the win" if min(ranks) == max(ranks) else ""
            return ""
        return f"if their scores were level, a player{winner} would beat one{loser}"

    def loan(self, name: str) -> str:
        for seat in range(self.play.players) if self.play.over else ():
            if routes := self.play.view(seat).borrowed(seat):
                borrowed = listed(map(phrases.thing, routes))
                return f"a player who ends{self._figures(name, self.play, seat)} borrows {borrowed}"
        return ""

    def shared_route(self) -> str:
        view = self._view
        shared = [route for route in view.usable_routes() if view.seat not in view.owners(route)]
        return f"a rival has claimed {phrases.thing(shared[0])}, and your tickets may use it" if shared else ""

    def ending(self, name: str, meaning: c.Ending | c.Victory) -> str:
        view, seat, line = self._view, self._mover, self._probes[name].test
        won, has_last_turns = view.winner is not None, isinstance(meaning, c.Ending) and meaning.turns > 0
        begun = self.play.over or (view.turns_left is not None and not self._was_ending)
        if not begun or won != isinstance(meaning, c.Victory) or (self._was_ending and has_last_turns):
            return ""
        of_the_score = [each for each in conjuncts(meaning.test) if e.GameVariable.SCORE in walk(each)]
        if line and not self._stage.ended(self.play).score_sheet(seat)[line]:
            return ""
        if not won and not all(map(self._score_ends_it, of_the_score)):
            return ""
        start = f"a player ends a turn{self._figures(name, self.play, seat)}"
        if won or self.play.over:
            return f"{start}, and {'wins' if won else 'the game is over'}"
        return f"{start}, and {counted(view.turns_left or 0, 'turn')} are left for the {view.players} players"

    def _score_ends_it(self, test: e.Condition) -> bool:
        """Whether a bound on the mover's score is met."""
        if not isinstance(test, e.Compare) or test.left is not e.GameVariable.SCORE or not is_static(test.right):
            return False
        return COMPARISONS[test.operator](self._track(self.play, self._mover), self._evaluator.number(test.right))

    def _track(self, play: BaseGame, seat: int) -> int:
        """The points scored in play."""
        sheet = play.score_sheet(seat)
        return sum(
            sheet.get(each.name, 0) for each in self._game.clauses if not isinstance(each.meaning, c.FinalReward)
        )
