"""Where each page that left the manual is now, so that a bookmark of it still works."""

MOVED_PAGES = {
    "docs/accessibility.md": "classes.md#keyboards-and-screen-readers",
    "docs/accommodations.md": "classes.md#accommodations",
    "docs/adding-a-lesson.md": "../CONTRIBUTING.md#add-a-lesson",
    "docs/backups.md": "running.md#backups",
    "docs/cant-connect.md": "teaching.md#students-cant-connect",
    "docs/class-lists.md": "classes.md#add-students",
    "docs/exports.md": "gradebook.md#export-grades",
    "docs/internals.md": "architecture.md",
    "docs/measurements.md": "figures.md#pages-and-reports",
    "docs/own-questions.md": "quizzes.md#your-own-questions",
    "docs/practice.md": "mastery.md#daily-practice",
    "docs/printables.md": "printing.md",
    "docs/projector-only.md": "quizzes.md#with-only-a-projector",
    "docs/security.md": "privacy.md#security",
    "docs/shopping.md": "board-games.md#shopping-spree",
    "docs/spanish.md": "classes.md#spanish",
    "docs/speed.md": "figures.md#live-play",
    "docs/teachers.md": "school.md#teachers",
    "docs/testing.md": "../CONTRIBUTING.md#tests",
    "docs/translating.md": "../CONTRIBUTING.md#spanish",
    "docs/trucking.md": "board-games.md#trucking-game",
    "docs/typed-answers.md": "quizzes.md#typed-answers",
    "docs/worksheets.md": "assignments.md#worksheets",
}
"""Each new address is written as a link on the old page would be."""
