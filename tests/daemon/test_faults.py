"""Failing writes, a crowd of unruly clients, a long life, and commits that point outside their tree."""

import json
import os
import random
import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from harness import LOOKUP, Client, DaemonTest, buffer, declare, endless_program, function, wait_until
from repositories import Repository

CROWD = 200
PAGE_BYTES = 4096


def leaky(salt):
    return function("f", f"    mov x2, #{salt}\n{LOOKUP}")


def submission(text, **params):
    return {"jsonrpc": "2.0", "id": 0, "method": "audit.submit", "params": {"files": buffer(text), **params}}


class Writes(DaemonTest):
    def test_each_write_of_an_audit_may_fail(self):
        """Every write lengthens the database's log, so a rising limit on a file's size fails each in turn."""
        repository = Repository(self.folder / "project")
        repository.commit({"f.s": leaky(0), "arch-audit.toml": declare("f")})
        repo = str(repository.path)
        client = self.start()
        client.validating = False
        client.report(repo=repo)
        repository.commit({"f.s": leaky(1)})
        limits = resource.prlimit(self.daemon.pid, resource.RLIMIT_FSIZE)
        start = Path(f"{self.database}-wal").stat().st_size
        for failures in range(1000):
            resource.prlimit(self.daemon.pid, resource.RLIMIT_FSIZE, (start + failures * PAGE_BYTES // 2, limits[1]))
            outcome = client.run(repo=repo)
            if outcome["state"] == "done":
                break
            self.assertRegex(outcome["error"]["message"], "audit.db: .*disk")
            self.assertEqual(len(client.call("history.commits", repo=repo)["commits"]), 1)
        resource.prlimit(self.daemon.pid, resource.RLIMIT_FSIZE, limits)
        self.assertGreater(failures, 10)
        self.assertEqual([audited["verdict"] for audited in outcome["report"]["functions"]], ["leak"])
        self.assertEqual(len(client.call("findings.query", repo=repo)["findings"]), 1)
        with closing(sqlite3.connect(self.database)) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            self.assertEqual(database.execute("PRAGMA foreign_key_check").fetchall(), [])


class Load(DaemonTest):
    def descriptors(self):
        """SQLite keeps a connection for each reader that there has been at once, so its files don't count."""
        targets = []
        for link in Path(f"/proc/{self.daemon.pid}/fd").iterdir():
            with suppress(FileNotFoundError):
                targets.append(os.readlink(link))
        return sum(not target.startswith(str(self.database)) for target in targets)

    def resident_bytes(self):
        return int(Path(f"/proc/{self.daemon.pid}/statm").read_text().split()[1]) * resource.getpagesize()

    def audits(self, client, salt):
        self.assertEqual(
            client.report(files=buffer(leaky(salt)), config=declare("f"))["functions"][0]["verdict"], "leak"
        )

    def dribbles(self, client, salt):
        for byte in json.dumps(submission(leaky(salt))).encode() + b"\n":
            client.socket.sendall(bytes([byte]))
        self.assertEqual(client.call("job.wait", **client.receive()["result"])["state"], "done")

    def sends_junk(self, client, salt):
        client.send(b"}" + random.Random(salt).randbytes(2000))
        self.assertEqual(client.receive()["error"]["code"], -32700)
        self.audits(client, salt)

    def never_reads(self, client, _):
        client.send([{"jsonrpc": "2.0", "id": number, "method": "daemon.status"} for number in range(200)])

    def leaves_mid_message(self, client, salt):
        client.socket.sendall(json.dumps(submission(leaky(salt))).encode()[: -salt % 100 + 1])
        client.close()

    def leaves_mid_job(self, client, salt):
        client.send(submission(leaky(salt), subscribe=True, cancel_on_disconnect=bool(salt % 4)))
        client.close()

    def test_a_crowd_is_served_and_leaves_nothing_behind(self):
        watcher = self.start("--workers", "2")
        self.audits(watcher, 0)
        before = self.descriptors()
        endless = watcher.submit(files=buffer(endless_program()), priority="background")
        habits = [self.audits, self.dribbles, self.sends_junk, self.never_reads]
        habits += [self.leaves_mid_message, self.leaves_mid_job]
        crowd = [self.connect() for _ in range(CROWD)]
        for client in crowd:
            client.validating = False
        with ThreadPoolExecutor(CROWD) as pool:
            list(pool.map(lambda salt: habits[salt % len(habits)](crowd[salt], salt), range(CROWD)))
        self.audits(watcher, CROWD)
        watcher.call("job.cancel", job=endless)
        self.assertEqual(watcher.call("job.wait", job=endless)["state"], "cancelled")
        for client in crowd:
            client.close()
        wait_until(lambda: self.descriptors() <= before)

    def test_one_client_too_many_is_told_so(self):
        first = self.start()
        wait_until(lambda: first.call("daemon.status")["clients"] == 1)
        others = [self.connect() for _ in range(511)]
        self.assertIn("already has 512 clients", self.connect().receive()["error"]["message"])
        for client in others:
            client.close()
        wait_until(lambda: first.call("daemon.status")["clients"] == 1)

    def test_memory_and_descriptors_stay_flat(self):
        """The benchmark's `endurance` figure is the long form."""
        self.environment["ASAN_OPTIONS"] = self.environment.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=1"
        watcher = self.start("--workers", "1")
        path = self.folder / "f.s"

        def run_jobs(count):
            for salt in range(count):
                path.write_text(leaky(salt % 10) if salt % 5 else ".rept\n")
                with closing(Client(self.socket)) as client:
                    client.validating = False
                    outcome = client.run(files=[{"path": str(path)}], priority="interactive")
                self.assertEqual(outcome["state"], "done" if salt % 5 else "failed")
            wait_until(lambda: watcher.call("daemon.status")["clients"] == 1)
            return self.descriptors(), self.resident_bytes()

        descriptors, memory = run_jobs(100)
        later_descriptors, later_memory = run_jobs(300)
        self.assertEqual(later_descriptors, descriptors)
        self.assertLess(later_memory - memory, 8 << 20)


class Confinement(DaemonTest):
    """What lies outside is a whole program and a whole configuration, so reading either would show."""

    def setUp(self):
        super().setUp()
        self.outside = self.folder / "outside"
        self.outside.mkdir()
        (self.outside / "private.s").write_text(function("private_name", LOOKUP))
        (self.outside / "arch-audit.toml").write_text(declare("private_name"))
        self.repository = Repository(self.folder / "project")
        self.repo = str(self.repository.path)
        self.client = self.start()

    def audit(self, files):
        self.repository.commit({"f.s": leaky(0)} | files)
        outcome = json.dumps(self.client.run(repo=self.repo))
        self.assertNotIn("private_name", outcome)
        return outcome

    def test_directives_read_no_file(self):
        for directive in (".include", ".incbin"):
            for path in (self.outside / "private.s", "../outside/private.s"):
                self.assertIn(f"`{directive}`", self.audit({"g.s": function("g", f'{directive} "{path}"\n')}))

    def test_links_are_not_followed(self):
        (self.repository.path / "link.s").symlink_to(self.outside / "private.s")
        (self.repository.path / "folder").symlink_to("../outside")
        self.assertIn("symbolic link", self.audit({}))
        for path in ("link.s", "folder/private.s", "../outside/private.s", str(self.outside / "private.s")):
            self.audit({"arch-audit.toml": f'[[programs]]\nname = "p"\nfiles = ["f.s", "{path}"]\n'})
            for method, params in [
                ("repository.read", {"files": [path]}),
                ("history.excerpt", {"path": path, "line": 1}),
            ]:
                params |= {"repo": self.repo, "commit": "HEAD"}
                self.client.send({"jsonrpc": "2.0", "id": 0, "method": method, "params": params})
                self.assertNotIn("private_name", json.dumps(self.client.receive()))

    def test_a_linked_configuration_is_refused(self):
        (self.repository.path / "arch-audit.toml").symlink_to(self.outside / "arch-audit.toml")
        self.assertIn("symbolic link", self.audit({}))

    def test_a_line_directive_quotes_no_file(self):
        source = f'.file 1 "{self.outside / "private.s"}"\n' + function("g", f".loc 1 1\n{LOOKUP}")
        self.assertIn("private.s", self.audit({"g.s": source, "arch-audit.toml": declare("g")}))
