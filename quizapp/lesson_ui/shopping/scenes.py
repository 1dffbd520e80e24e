"""What the town map shows, and what moves."""

from collections.abc import Iterator

from quizapp.core.i18n.money import money
from quizapp.lesson_ui.shopping import signs
from quizapp.lesson_ui.table.pages import Motion, Piece, Scene
from quizapp.lessons.interface import Event
from quizapp.lessons.shopping.state import Stage
from quizapp.lessons.shopping.town import items, town
from quizapp.lessons.shopping.views import ShoppingLook
from quizapp.lessons.table.state import Colour
from quizapp.lessons.table.views import TableView


def scene(view: TableView[ShoppingLook]) -> Scene:
    game = view.game
    baskets = list(_baskets(game, moving=bool(view.waiting_for)))
    sold = [f"item-{item}" for item in items() if item not in game.shelves]
    return Scene(baskets, game.targets, "buy" if game.stage is Stage.BUY else "walk", gone=sold)


def fixtures() -> list[Piece]:
    """Return the scenery, the signs and the goods, which never move."""
    pieces = []
    for number, scenery in enumerate(town().scenery):
        name = f"scenery-{number}"
        pieces.append(Piece(name, name, scenery.picture, ("fixture", "scenery")))
    for store in town().stores:
        name, label = f"sign-{store.id}", signs.store_name(store.id)
        pieces.append(Piece(name, name, store.sign, ("fixture", "shopfront"), label=label))
    for number, space in enumerate(town().spaces):
        spot, sign = str(number), signs.of(number)
        label = "" if space.store else sign.name
        pieces.append(Piece(f"space-{spot}", spot, sign.picture, ("fixture", "sign"), label=label))
    return [*pieces, *map(_on_shelf, items())]


def _on_shelf(item: str) -> Piece:
    return Piece(f"item-{item}", item, item, ("fixture", "goods"), label=money(items()[item].price))


def _baskets(game: ShoppingLook, moving: bool) -> Iterator[Piece]:
    for (seat, shopper), colour in zip(enumerate(game.shoppers), Colour, strict=False):
        looks = ("basket", "on-turn") if moving and seat == game.player else ("basket",)
        raised = () if town().spaces[shopper.at].store else ("raised",)  # Clear of the caption.
        yield Piece(f"basket-{seat}", str(shopper.at), f"basket-{colour}", (*looks, *raised))


def motion(event: Event) -> Motion:
    if event.code == "rolled":
        return Motion(chance="die", lands=int(event.values[1]))
    if event.code in ("walked", "sent_back"):
        return Motion(piece=f"basket-{event.values[0]}", way=tuple(map(str, event.values[1:])))
    return Motion()
