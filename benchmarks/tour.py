"""A round of play that uses every command, button and autocomplete, and can be repeated."""

from benchmarks.timing import TimedPlayer
from tests.support.loopback import GM

OTHER = 102


class Tour(TimedPlayer):
    def side(self, first):
        return self.names[first::2]

    async def turn(self):
        await self.slash("chase bid", ef=2, vehicle=self.names[0])
        for name in self.side(1):
            await self.slash("chase pass", vehicle=name)
        await self.slash("chase order", first="quarry")
        for first, kind in enumerate(("flee", "pursue")):
            for name in self.side(first):
                await self.slash("chase maneuver", kind=kind, vehicle=name)

    async def chase(self):
        self.channel = self.world.guild
        if not hasattr(self, "names"):
            choices = await self.discord.send(
                self.discord.slash(self.channel, "chase bid", {"vehicle": ""}, "vehicle", guild=self.world.guild)
            )
            self.names = [choice["value"] for choice in choices.data["choices"]]
        quarry, pursuer = self.names[:2]
        await self.turn()
        await self.press("Bid 2", named="Bid")
        for _ in self.side(1):
            await self.press("Pass")
        await self.press("We move first", named="Order")
        if self.card.control("Narrate"):
            await self.press("Narrate")
        await self.submit(await self.press("Trick"), "Trick", say="Through the market")
        await self.press("Give terms")
        await self.tried("chase gm trick", gain=1)
        await self.press("Undo")
        for label in ("Flee", "Pursue"):
            for _ in self.side(0):
                await self.press(label, named="Maneuver")

        for name in self.names:
            await self.slash("chase orders", vehicle=name, floor=2)
        await self.press("Same again")
        panel = await self.slash("chase orders", vehicle=pursuer, timed=False)
        await self.press("My move")
        await self.press("Seal", await self.press("Lowest bid: 2", panel, "Orders menu"))
        await self.slash("chase orders", vehicle=pursuer, action="withdraw")
        await self.press("Details")
        await self.press("Repost", await self.slash("chase status"))
        for command in ("chase odds", "chase log", "redline todo", "chase gm pause", "chase gm resume"):
            await self.slash(command)
        await self.slash("chase gm pace", hours=24)
        await self.slash("chase away", until="2 days")
        await self.tried("chase gm set", vehicle=quarry, modifier=1)
        await self.tried("chase gm seat", vehicle=pursuer, npc="Mate")
        await self.press("Break off", await self.slash("chase quit", vehicle=pursuer))
        for command in ("undo", "redo", "undo"):
            await self.slash(f"chase gm {command}")
        await self.tried("chase gm hazard", say="A cart")
        await self.tried("chase gm place", places="Market: urban, hazard -1; Coast: road")
        await self.tried("chase gm end")
        await self.slash("chase gm handover", to=OTHER)
        await self.slash("chase gm handover", by=OTHER, to=GM)
        await self.complete("chase maneuver", "target", "", "ro")

    async def fresh_chase(self):
        self.channel = self.world.guild + 1
        await self.slash("chase start", quarry="Crawler", pursuer="Rover", quarry_driver=GM, npcs="manual")
        await self.tried("chase mode", mode="crawl", vehicle="Crawler")
        await self.slash("chase gm seat", vehicle="Rover", npc="Mate", weapon="Musket", timed=False)
        for command, options in [
            ("bid", {"ef": 2}),
            ("pass", {}),
            ("order", {"first": "quarry"}),
            ("maneuver", {"kind": "flee"}),
            ("maneuver", {"kind": "pursue"}),
        ]:
            await self.slash(f"chase {command}", timed=False, **options)
        await self.tried("chase fire")
        await self.press("Fire at", named="Fire")
        for number in range(2, max(3, self.world.vehicles)):
            await self.slash("chase gm add", side=("quarry", "pursuers")[number % 2], vehicle="Rover", npc="manual")
        await self.slash("chase gm end", timed=False)
        await self.press("Log")
        await self.slash(
            "chase start",
            quarry="Rover",
            pursuer="Rover",
            quarry_skill=25,
            pursuer_skill=25,
            timed=False,
            npcs="cautious",
            quarry_driver=GM,
            pursuer_driver=GM,
        )
        for name in ("Rover", "Rover 2"):
            await self.slash("chase orders", vehicle=name, standing=True, timed=False)
        await self.press("Continue", named="Continue, 5 turns")
        await self.slash("chase continue")
        await self.slash("chase gm end", timed=False)

    async def party_chase(self):
        await self.slash("chase start", quarry="Rover", pursuer="Ranger", quarry_driver=GM, timed=False)
        await self.tried("chase join", by=OTHER)
        panel = await self.press("Hop in", by=OTHER)
        await self.press("Guide", panel, by=OTHER)
        await self.slash("chase act", by=OTHER, action="stunt", say="I jump", terms_first=True)
        await self.press("Play safe", await self.press("My move", named="My move, driving"))
        await self.slash("chase gm trick", timed=False)
        await self.slash("chase accept", by=OTHER)
        await self.press("My move", named="My move, riding", by=OTHER)
        await self.slash("chase gm move-on", player=OTHER)
        await self.complete("chase act", "skill", "", "thr")
        await self.complete("chase act", "target", "")
        await self.complete("chase gm hazard", "who", "")
        await self.slash("chase gm end", timed=False)

    async def scenes(self):
        panel = await self.slash("scene new", name="Heist")
        await self.press("Starting range: 3", panel, "Scene setting")
        await self.slash("scene edit", name="Heist")
        (exported,) = (await self.slash("scene export", name="Heist")).files
        await self.slash("scene import", file=bytes(exported), replace=True)
        await self.slash("scene list")
        await self.slash("scene start", name="City getaway")
        await self.press("Take the wheel")
        await self.press("Go")
        await self.slash("scene save", name="Heist", replace=True)
        await self.slash("chase gm end", timed=False)
        await self.press("Remove", await self.slash("scene remove", name="Heist"))
        await self.complete("scene start", "name", "", "get")
        if not self.samples["/scene forecast", True]:
            await self.slash("scene forecast", name="City getaway")

    async def journey(self):
        trip = {"vehicle": "old rover", "route": self.route}
        await self.slash("travel estimate", **trip)
        await self.slash("travel start", **trip)
        await self.slash("travel leg")
        await self.slash("travel rest")
        for label in ("Hasty leg", "Rest 8", "Next leg"):
            await self.press(label)
        await self.slash("travel driver", npc="Mate")
        await self.convoy()
        await self.tried("travel gm route", route=self.route.rpartition(", ")[2])
        await self.tried("travel gm delay", hours=2)
        await self.tried("travel gm repair", hours=2)
        await self.tried("travel gm seat", npc="Pat")
        await self.tried("travel gm redo")
        await self.slash("travel gm vehicle", vehicle="Helicopter")
        await self.tried("travel gm land")
        await self.slash("travel gm quarry", vehicle="Rover", lead="0.5 km", driver=GM)
        await self.tried("travel contact", chase=False)
        await self.press("Start the chase")
        await self.slash("chase gm end", timed=False)
        await self.slash("travel status")
        await self.slash("travel log")
        await self.slash("travel gm handover", to=OTHER)
        await self.slash("travel gm end", by=OTHER)

    async def convoy(self):
        await self.slash("travel gm add", vehicle="old rover")
        await self.tried("travel join", by=OTHER, vehicle="Old Rover 2", wheel=True)
        await self.slash("travel gm stop", ahead="1 km", say="A toll")
        await self.slash("travel gm stop", clear=True)
        await self.slash("travel gm pursuer", vehicle="Rover", behind="90 km", speed=1)
        await self.press("Next leg", named="Next leg, convoy and pursuer")
        await self.press("End the pursuit")
        await self.slash("travel gm repair", hours=0, leaving="light", vehicle="Old Rover 2", timed=False)
        await self.press("Repair it", await self.slash("travel repair"))
        await self.slash("travel gm pace", hours=24)
        for command in ("pause", "resume"):
            await self.slash(f"travel gm {command}")
        await self.complete("travel gm leave", "vehicle", "")
        await self.slash("travel gm leave", vehicle="Old Rover 2")

    async def garage(self):
        await self.slash("vehicle show", name="old rover", terrain="marsh")
        await self.slash("vehicle compare", first="horse", second="ranger")
        await self.press("Next", await self.slash("vehicle list"), "Next page")
        await self.slash("vehicle add", name="Bess", base="rover", mods="old")
        await self.slash("vehicle create", name="Trike", type="wheeled", cruise=50, max=90, dt="2")
        await self.slash("vehicle edit", name="bess", pur=1)
        await self.press("Undo", await self.slash("vehicle damage", name="bess", dc=12, kind="impact"), "Undo damage")
        await self.slash("vehicle damage", name="bess", dc=12, kind="impact")
        await self.slash("vehicle repair", name="bess")
        await self.slash("vehicle undo", name="bess")
        await self.slash("travel start", vehicle="bess", route="9 km road", timed=False)
        await self.slash("vehicle recall", name="bess")
        await self.slash("travel gm end", timed=False)
        (exported,) = (await self.slash("vehicle export")).files
        await self.press(
            "Import", await self.slash("vehicle import", file=bytes(exported).replace(b",50,90,", b",55,90,"))
        )
        for name in ("bess", "trike"):
            await self.press("Remove", await self.slash("vehicle remove", name=name))
        await self.slash("character set", name="Kit", skills="Groundcraft 15")
        await self.slash("character set", willpower=12)
        for command in ("character undo", "character use", "character show"):
            await self.slash(command, name="kit")
        await self.submit(await self.slash("character skills"), "Skills", skills="Groundcraft 6 16 E+4\nScan 18")
        await self.slash("character list")
        await self.slash("roll", skill="Scan")
        await self.press("Remove", await self.slash("character remove", name="kit"))
        entry = await self.slash("rules", topic="what happens if I crash")
        await self.press("Red", entry, "Related entry")
        await self.press("Share", entry)
        for command in ("redline help", "redline settings", "redline export", "redline check"):
            await self.slash(command)
        await self.press("Delete", await self.slash("redline forget", by=OTHER, member=103))
        await self.complete("vehicle show", "name", "", "ka", "old ro", "helicoptr")
        await self.complete("vehicle show", "terrain", "", "swamp")
        await self.complete("vehicle show", "mods", "", "old, s")
        await self.complete("vehicle edit", "name", "", "ro")
        await self.complete("vehicle edit", "weapons", "", "rifle")
        await self.complete("vehicle edit", "type", "", "wh")
        await self.complete("vehicle damage", "name", "", "ro")
        await self.complete("character show", "name", "", "mi")
        await self.complete("roll", "skill", "", "sc")
        await self.complete("travel leg", "mode", "")
        await self.complete("rules", "topic", "cra", "how far is range 4")

    async def nanochrome(self):
        self.channel, self.system = self.world.guild + 2, "NanoChrome "
        await self.slash("chase start", quarry="Van", pursuer="Cargo Truck", quarry_driver=GM)
        await self.slash("chase roll")
        await self.press("Verdict again")
        await self.press("Roll for")
        await self.slash("chase gm verdict")
        await self.slash("chase gm end", timed=False)
        await self.slash("vehicle drive", name="van")
        await self.slash("vehicle shoot", name="van", calibre="firearm")
        await self.slash("vehicle collide", name="van", speed="fast")
        await self.slash("vehicle add", name="Gnat", base="combat drone", timed=False)
        await self.slash("vehicle transfer", name="gnat")
        await self.press("Remove", await self.slash("vehicle remove", name="gnat", timed=False))
        await self.slash("scene start", name="Neon run")
        await self.press("Take the wheel")
        panel = await self.press("Hop in", by=OTHER)
        await self.press("Go")
        await self.press("Do this every round", await self.press("Shoot", panel, by=OTHER), by=OTHER)
        await self.slash("chase gm hazard", say="A tram")
        await self.press("Evade", await self.press("My move"), named="Evade, completing a round")
        await self.slash("chase act", action="avoid")
        await self.slash("chase gm end", timed=False)
        await self.slash("travel estimate", vehicle="van", route=self.route)
        await self.slash("travel start", vehicle="tractor", route=self.route)
        await self.press("Next leg")
        await self.slash("travel gm end", timed=False)
        self.system = ""

    async def round(self):
        for part in (
            self.chase,
            self.fresh_chase,
            self.party_chase,
            self.scenes,
            self.journey,
            self.garage,
            self.nanochrome,
        ):
            await part()
