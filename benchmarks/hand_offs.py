"""Count the visits that a chase turn takes, live and by sealed orders."""

from itertools import groupby
from statistics import mean

from bot.games.foresight.play import moves, sealing
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.rules.chase.bidding import Bid, legal_bids
from bot.games.foresight.rules.chase.turn import decisions, legal_actions
from tests.support.dice import Loaded
from tests.support.offline import ANN, BO, CY, Offline

TURNS = 20


def visits(drivers, floor, by_orders):
    """For each turn: its visits, and how many of those had to wait for somebody else's."""
    game = Offline(Loaded(usual=30))
    game.start("rover", "rover", ANN, BO)
    for extra in drivers[2:]:
        game.add("pursuers", "rover", extra)
    for turn in range(1, TURNS + 1):
        actors = []
        while (chase := game.state.chase).turn == turn:
            if by_orders:
                member = drivers[len(actors)]
                game.do(member, lambda ctx: sealing.seal(ctx, sealing.find_orders(ctx)[0], Orders(floor=floor)))
            else:
                # Whoever is already here goes on, if they can.
                pending = decisions(chase)
                decision = next((one for one in pending if [drivers[one.entrant.id]] == actors[-1:]), pending[0])
                member, action = drivers[decision.entrant.id], legal_actions(chase, decision)[0]
                if decision.kind == "bid" and legal_bids(chase)[0] >= floor:
                    action = Bid(decision.person.id, legal_bids(chase)[0])
                game.do(member, moves.act, action)
            actors.append(member)
        count = len(list(groupby(actors)))
        yield count, 0 if by_orders else count - 1


if __name__ == "__main__":
    print("| Drivers | Final bid | Visits, live | Hand-offs, live | Visits, by orders | Hand-offs, by orders |")
    print("|---|---|---|---|---|---|")
    for drivers in ((ANN, BO), (ANN, BO, CY)):
        for floor in (2, 0):
            means = [
                mean(column)
                for by_orders in (False, True)
                for column in zip(*visits(drivers, floor, by_orders), strict=True)
            ]
            print(f"| {len(drivers)} | {floor} | {' | '.join(f'{value:g}' for value in means)} |")
