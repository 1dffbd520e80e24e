"""Writing an amount of cents."""


def money(cents: int) -> str:
    """Format cents as a price tag does: 50¢, $1.50, $1,200. A minus sign is a true one."""
    if cents < 0:
        return f"\N{MINUS SIGN}{money(-cents)}"
    dollars, rest = divmod(cents, 100)
    if not rest:
        return f"${dollars:,}"
    return f"${dollars:,}.{rest:02}" if dollars else f"{rest}¢"
