"""The cookies that release db80253 left in a browser on HTTPS, which have no `__Host-`."""

BASE_PATH, ITS_SUFFIX = "/puzzles/crumble", ".34f07a64"


def as_released(token, base="", *, framed=False):
    """The Set-Cookie headers of its reply to a returning player."""
    suffix = ".framed" * framed + {"": "", BASE_PATH: ITS_SUFFIX}[base]
    flags = "SameSite=None; Secure; Partitioned" if framed else "SameSite=Lax; Secure"
    return [
        f"{name}{suffix}={token}; Max-Age=34560000; Path={base or '/'}; HttpOnly; {flags}"
        for name in ("crumble_player_5e0c91ab", "crumble_player")
    ]
