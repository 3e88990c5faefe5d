"""R24: a driver who cannot act is replaced at once, or their vehicle is out."""

from dataclasses import dataclass

from bot.core.rules.events import Seated
from bot.games.foresight.rules.chase.decision import Answer, Decision, of_drivers
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase


def asked(chase: Chase) -> list[Decision]:
    return of_drivers("wheel", [entrant for entrant in chase.running() if not entrant.driver.able][:1])


def legal(decision: Decision) -> list["TakeWheel"]:
    able = [person.id for person in decision.entrant.crew if person.able]
    return [TakeWheel(decision.person.id, person) for person in (*able, None)]


@dataclass(frozen=True)
class TakeWheel(Answer):
    answers = "wheel"

    person: int | None
    """The new driver, or nobody."""

    def play(self, run: Run) -> None:
        if self.person is None:
            run.take_out(run.vehicle_of(self.by).id, "driverless")
            return
        entrant, person = run.chase.aboard(self.person)
        seated = Seated(who=person.who, vehicle=entrant.name, role="driver")
        run.put(entrant.boarded(person.but(role="driver")), [seated])
