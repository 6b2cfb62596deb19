-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "practice" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "tallied" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "BotTable" (
    "accountId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "botLevel" TEXT NOT NULL,
    "options" JSONB NOT NULL,

    CONSTRAINT "BotTable_pkey" PRIMARY KEY ("accountId","game")
);

-- CreateTable
CREATE TABLE "DailyAttempt" (
    "accountId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "score" INTEGER,

    CONSTRAINT "DailyAttempt_pkey" PRIMARY KEY ("accountId","game","day")
);

-- CreateTable
CREATE TABLE "PlayerStatistics" (
    "accountId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "totals" JSONB NOT NULL,
    "recent" JSONB NOT NULL,

    CONSTRAINT "PlayerStatistics_pkey" PRIMARY KEY ("accountId","game")
);

-- CreateIndex
CREATE UNIQUE INDEX "DailyAttempt_tableId_key" ON "DailyAttempt"("tableId");

-- CreateIndex
CREATE INDEX "DailyAttempt_day_game_score_accountId_idx" ON "DailyAttempt"("day", "game", "score", "accountId");

-- CreateIndex
CREATE INDEX "GameTable_status_endedAt_idx" ON "GameTable"("status", "endedAt") WHERE ("tallied" = false AND "journalExpired" = false);

-- AddForeignKey
ALTER TABLE "BotTable" ADD CONSTRAINT "BotTable_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyAttempt" ADD CONSTRAINT "DailyAttempt_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlayerStatistics" ADD CONSTRAINT "PlayerStatistics_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;
