CREATE TYPE "HeatOutcome" AS ENUM ('advanced', 'won', 'eliminated', 'left', 'disqualified', 'forfeited');

-- Until now there was one game, so all that is stored is Hearts.
ALTER TABLE "GameTable" ADD COLUMN "game" TEXT NOT NULL DEFAULT 'hearts', ADD COLUMN "gameVersion" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "GameTable" ALTER COLUMN "game" DROP DEFAULT, ALTER COLUMN "gameVersion" DROP DEFAULT;
ALTER TABLE "Tournament" ADD COLUMN "game" TEXT NOT NULL DEFAULT 'hearts', ADD COLUMN "gameVersion" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Tournament" ALTER COLUMN "game" DROP DEFAULT, ALTER COLUMN "gameVersion" DROP DEFAULT;
ALTER TABLE "QueueTicket" ADD COLUMN "game" TEXT NOT NULL DEFAULT 'hearts';
ALTER TABLE "QueueTicket" ALTER COLUMN "game" DROP DEFAULT;
ALTER TABLE "RatingChange" ADD COLUMN "game" TEXT NOT NULL DEFAULT 'hearts';
ALTER TABLE "RatingChange" ALTER COLUMN "game" DROP DEFAULT;
UPDATE "Abandon" SET "timeline" = "timeline" || '{"game": "hearts", "lowestWins": true}';

CREATE TABLE "Rating" (
    "accountId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "matches" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("accountId","game")
);

CREATE TABLE "HeatPlayer" (
    "heatId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "outcome" "HeatOutcome",
    "place" INTEGER,
    "score" INTEGER,

    CONSTRAINT "HeatPlayer_pkey" PRIMARY KEY ("heatId","accountId")
);

CREATE INDEX "Rating_game_rating_accountId_idx" ON "Rating"("game", "rating", "accountId");

CREATE INDEX "HeatPlayer_accountId_idx" ON "HeatPlayer"("accountId");

CREATE INDEX "QueueTicket_game_mode_createdAt_idx" ON "QueueTicket"("game", "mode", "createdAt");

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "HeatPlayer" ADD CONSTRAINT "HeatPlayer_heatId_fkey" FOREIGN KEY ("heatId") REFERENCES "Heat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "HeatPlayer" ADD CONSTRAINT "HeatPlayer_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "Rating" SELECT "id", 'hearts', "rating", "ratedMatches" FROM "Account" WHERE "deletedAt" IS NULL;
INSERT INTO "HeatPlayer" SELECT "heatId", "accountId", "outcome"::text::"HeatOutcome", "place", "score" FROM "Berth";

DROP INDEX "QueueTicket_mode_createdAt_idx";
ALTER TABLE "Account" DROP COLUMN "ratedMatches", DROP COLUMN "rating";
DROP TABLE "Berth";
DROP TYPE "BerthOutcome";
