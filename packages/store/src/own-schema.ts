import { type Migration, migrationOf } from './migrations.ts'

// The club makes these tables, with more columns, by its own migrations. Never edit a released one: add the next.

export const ownMigrations: Migration[] = [
  migrationOf(
    'journal_0001',
    `CREATE TABLE "KeyCheck" (id integer PRIMARY KEY, fingerprint text NOT NULL);
CREATE TABLE "Node" (
  id text PRIMARY KEY,
  url text,
  instance text NOT NULL,
  "leaseUntil" timestamptz(3) NOT NULL,
  draining boolean NOT NULL DEFAULT false,
  "startedAt" timestamptz(3) NOT NULL DEFAULT now()
);
CREATE TABLE "GameTable" (
  id text PRIMARY KEY,
  game text NOT NULL,
  "gameVersion" integer NOT NULL,
  epoch integer NOT NULL DEFAULT 1,
  "endedAt" timestamptz(3),
  UNIQUE (id, epoch)
);
CREATE INDEX ON "GameTable" ("endedAt");
CREATE TABLE "Step" (
  "tableId" text,
  seq integer,
  epoch integer NOT NULL,
  format smallint NOT NULL,
  sealed bytea NOT NULL,
  PRIMARY KEY ("tableId", seq)
);
CREATE TABLE "Checkpoint" ("tableId" text PRIMARY KEY, seq integer NOT NULL, format smallint NOT NULL, sealed bytea NOT NULL);
CREATE TABLE "PendingEffect" (
  id bigserial PRIMARY KEY,
  "tableId" text NOT NULL,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  effects jsonb NOT NULL
)`,
  ),
  migrationOf(
    'journal_0002',
    `ALTER TABLE "GameTable" ADD "needsPacking" boolean NOT NULL DEFAULT true, ADD "packingTriedAt" timestamptz(3);
CREATE INDEX ON "GameTable" ("endedAt", "packingTriedAt") WHERE "needsPacking";
CREATE TABLE "PackedJournal" (
  "tableId" text PRIMARY KEY REFERENCES "GameTable" ON DELETE CASCADE,
  seq integer NOT NULL,
  format smallint NOT NULL,
  tail bytea NOT NULL,
  steps bytea NOT NULL,
  "lastSeqByEpoch" jsonb NOT NULL
)`,
  ),
]
