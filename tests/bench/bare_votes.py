"""The least that a quadratic vote can cost, as a peer: one PostgreSQL function, durable and within the budget.

It has no HTTP, no sign-in and no events.
"""

import re
import subprocess

VOTERS, PROPOSALS, CLIENTS, VOTES = 2000, 50, 32, 48_000

SCHEMA = f"""
SET client_min_messages TO warning;
DROP SCHEMA IF EXISTS bare CASCADE;
CREATE SCHEMA bare;
CREATE TABLE bare.wallet (voter integer PRIMARY KEY, credits integer NOT NULL);
CREATE TABLE bare.ballot (
    voter integer, proposal integer, votes integer NOT NULL CHECK (votes >= 0), PRIMARY KEY (voter, proposal)
);
INSERT INTO bare.wallet SELECT voter, 99 FROM generate_series(1, {VOTERS}) AS voter;

CREATE FUNCTION bare.vote(by_voter integer, for_proposal integer) RETURNS boolean AS $$
DECLARE
    credits_left integer;
    next_vote integer;
BEGIN
    SELECT credits INTO credits_left FROM bare.wallet WHERE voter = by_voter FOR UPDATE;
    next_vote := 1 + coalesce((SELECT votes FROM bare.ballot WHERE voter = by_voter AND proposal = for_proposal), 0);
    credits_left := credits_left - (2 * next_vote - 1);
    IF credits_left >= 0 THEN
        UPDATE bare.wallet SET credits = credits_left WHERE voter = by_voter;
        INSERT INTO bare.ballot VALUES (by_voter, for_proposal, next_vote)
            ON CONFLICT (voter, proposal) DO UPDATE SET votes = excluded.votes;
    END IF;
    RETURN credits_left >= 0;
END
$$ LANGUAGE plpgsql;
"""

ONE_VOTE = f"""
\\set voter random(1, {VOTERS})
\\set proposal random(1, {PROPOSALS})
SELECT bare.vote(:voter, :proposal);
"""


def rate(postgres: str) -> float:
    """Votes a second, from full wallets."""
    subprocess.run(["psql", "--quiet", "--set=ON_ERROR_STOP=1", postgres], input=SCHEMA, text=True, check=True)
    load = [f"--client={CLIENTS}", f"--transactions={VOTES // CLIENTS}", "--protocol=prepared", "--no-vacuum"]
    printed = subprocess.check_output(["pgbench", *load, "--file=-", postgres], input=ONE_VOTE, text=True)
    return float(re.findall(r"tps = ([\d.]+)", printed)[0])
