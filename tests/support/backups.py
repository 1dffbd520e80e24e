"""Running the backup commands on a folder, and reading what a database or a copy holds."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner
from sqlalchemy import MetaData, text

from quizapp import cli
from quizapp.app import database_url
from quizapp.features.backups import copies, databases


class Place:
    """An instance folder, and the database that goes with it."""

    def __init__(self, folder, database=None):
        self.folder, self.database = folder, database
        self.url = database_url(folder, database)
        self.file = folder / "quizapp.db"
        self.options = ["--instance", folder, *(["--database", database] if database else [])]

    def run(self, *args):
        args = list(map(str, (*args, *self.options)))
        return CliRunner().invoke(cli.main, args, catch_exceptions=False)

    def does(self, *args):
        result = self.run(*args)
        assert result.exit_code == 0, result.output
        return result.output

    def refuses(self, *args):
        result = self.run(*args)
        assert result.exit_code == 1
        (line,) = result.output.splitlines()
        return line

    def sql(self, statement):
        with databases.engine(self.url).begin() as connection:
            connection.execute(text(statement))

    def contents(self):
        return contents(self.url)

    def copies(self, reason):
        return [c.file for c in copies.of_database(self.url, self.folder) if c.reason == reason]


def contents(source):
    if isinstance(source, Path) and source.suffix == ".gz":
        with TemporaryDirectory() as folder:
            (plain := Path(folder, "plain.db")).write_bytes(gzip.decompress(source.read_bytes()))
            return contents(plain)
    url, found = databases.url_of(source) if isinstance(source, Path) else source, MetaData()
    with databases.reading(url) as connection:
        found.reflect(connection)
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in found.tables.items()
            if name != "shared_key"  # PostgreSQL's secret key, which stays where it is.
        }


def bytes_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
