"""A student's secret: three different pictures out of twelve, in order."""

import secrets

PICTURES = (
    *("cat", "dog", "fish", "frog"),
    *("apple", "pizza", "star", "rocket"),
    *("sun", "tree", "ball", "car"),
)
LENGTH = 3


def new_secret(unlike: str = "") -> str:
    """Return a random secret that differs from `unlike`."""
    while (secret := " ".join(secrets.SystemRandom().sample(PICTURES, LENGTH))) == unlike:
        pass
    return secret


def is_well_formed(secret: str) -> bool:
    chosen = secret.split(" ")
    return len(chosen) == LENGTH and set(chosen) <= set(PICTURES)
