"""The words for a file that cannot be read. Each names the cause, and what to do."""

from quizapp.core.i18n.refusals import N_, add_messages

add_messages(
    file_empty=N_("That file is empty."),
    file_too_large=N_("That is larger than %(megabytes)s MB. Use just the rows you need."),
    file_too_many_rows=N_("That has more than %(most)s rows. Use just the rows you need."),
    file_too_many_cells=N_(
        "That sheet is too large: over a million cells, 5,000 columns or 100,000 dates and "
        "formatted numbers. Copy just the rows you need to a new file."
    ),
    file_unpacks_too_large=N_(
        "That workbook is too large: it unpacks to more than %(megabytes)s MB. "
        "Copy just the rows you need to a new file."
    ),
    file_too_many_sheets=N_(
        "That workbook has more than %(most)s sheets. Copy the one you need to a new file."
    ),
    file_damaged=N_("That workbook is damaged or cut short. Download or save it again."),
    file_locked=N_("That file is locked with a password. Save a copy with no password."),
    file_old_office=N_(
        "That is an old Office file (.xls or .doc), or one locked with a password. "
        "Save it as .xlsx or CSV with no password."
    ),
    file_word=N_("That is a Word document. Copy its text, or save it as plain text."),
    file_pdf=N_("That is a PDF. Copy its text, or download it as CSV or .xlsx instead."),
    file_picture=N_("That is a picture. Use a CSV, text or .xlsx file."),
    file_markup=N_(
        "That is a web page, rich text or code, not a table. Save it as CSV, text or .xlsx."
    ),
    file_other_spreadsheet=N_(
        "That is a Numbers, OpenDocument or .xlsb file. Export it as .xlsx or CSV."
    ),
    file_other_format=N_("That file is not CSV, TSV, text or .xlsx. Save it as one of those."),
    file_encoding=N_(
        "Some letters in that file are cut short or in another encoding. Save it as CSV UTF-8."
    ),
)
