"""Running the commands of a server that may not have started."""

from tests.server import Server


def on_sqlite(folder):
    folder.mkdir(exist_ok=True)
    return Server(folder, {"DATABASE_URL": ""})


def succeeds(server, *arguments):
    done = server.run(*map(str, arguments))
    assert done.returncode == 0, done.stderr
    return done.stdout


def complaint(server, *arguments):
    done = server.run(*map(str, arguments))
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr
