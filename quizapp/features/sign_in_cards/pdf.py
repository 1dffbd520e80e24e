"""Cut-out cards that tell each student how to sign in."""

from collections.abc import Sequence

import segno

from quizapp.core.pdf.render import outlined_pictures, render
from quizapp.core.pdf.rows import Paper, SecretRow


def secret_cards(
    class_name: str,
    class_code: str,
    address: str,
    students: Sequence[SecretRow],
    paper: Paper,
    local_only: bool = False,
) -> bytes:
    """Lay out eight cards to a page. With `local_only`, each warns of its address."""
    stems = {stem for student in students for stem, _ in student.pictures}
    return render(
        "sign_in_cards/secret_cards",
        paper,
        class_name=class_name,
        class_code=class_code,
        address=address,
        local_only=local_only,
        students=list(students),
        codes=[_qr_code(student.link) if student.link else None for student in students],
        drawings=outlined_pictures(stems),
    )


def _qr_code(link: str) -> str:
    """Return a link's QR code as SVG, with the white margin that a scanner needs."""
    return (
        segno.make_qr(link, error="m")
        .svg_inline(omitsize=True, light="#fff")
        .replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    )
