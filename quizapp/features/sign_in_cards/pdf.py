"""Cut-out cards that tell each student how to sign in."""

from collections.abc import Sequence

from quizapp.core.pdf.render import outlined_pictures, qr_code, render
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
        codes=[qr_code(student.link) if student.link else None for student in students],
        drawings=outlined_pictures(stems),
    )
