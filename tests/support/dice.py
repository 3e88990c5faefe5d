import random


class Loaded:
    """Gives the queued faces first, and then the usual one."""

    def __init__(self, *faces, usual=None):
        self.faces = list(faces)
        self.usual = usual
        self.thrown = []

    def queue(self, *faces):
        self.faces += faces

    def roll(self, sides):
        assert self.faces or self.usual, f"an unexpected d{sides} was rolled"
        face = self.faces.pop(0) if self.faces else min(self.usual, sides)
        assert 1 <= face <= sides, f"{face} is not on a d{sides}"
        self.thrown.append(sides)
        return face


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)
