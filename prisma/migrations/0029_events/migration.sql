-- CreateEnum
CREATE TYPE "TournamentFormat" AS ENUM ('knockout', 'points');

-- CreateEnum
CREATE TYPE "CancellationCause" AS ENUM ('staff', 'too_few_entrants', 'missed', 'maintenance', 'game_closed', 'series_changed');

-- CreateEnum
CREATE TYPE "SeriesStatus" AS ENUM ('active', 'paused', 'ended');

-- AlterEnum
ALTER TYPE "HeatOutcome" ADD VALUE 'played';

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "checkedIn" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "place" INTEGER,
ADD COLUMN     "seasonPoints" INTEGER;

-- AlterTable
ALTER TABLE "HeatPlayer" ADD COLUMN     "points" INTEGER;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "cancelledBecause" "CancellationCause",
ADD COLUMN     "checkInMinutes" INTEGER,
ADD COLUMN     "checkInOpen" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "day" TEXT,
ADD COLUMN     "format" "TournamentFormat" NOT NULL DEFAULT 'knockout',
ADD COLUMN     "placed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "rounds" INTEGER,
ADD COLUMN     "seriesId" TEXT,
ADD COLUMN     "startsItself" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "targetScore" INTEGER NOT NULL,
    "format" "TournamentFormat" NOT NULL,
    "rounds" INTEGER,
    "checkInMinutes" INTEGER,
    "weekdays" INTEGER[],
    "week" TEXT NOT NULL,
    "time" TEXT NOT NULL,
    "signUpDays" INTEGER NOT NULL,
    "status" "SeriesStatus" NOT NULL DEFAULT 'active',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Series_status_idx" ON "Series"("status");

-- CreateIndex
CREATE INDEX "Season_lastDay_idx" ON "Season"("lastDay");

-- CreateIndex
CREATE INDEX "Tournament_status_plannedAt_idx" ON "Tournament"("status", "plannedAt");

-- CreateIndex
CREATE INDEX "Tournament_plannedAt_idx" ON "Tournament"("plannedAt");

-- CreateIndex
CREATE INDEX "Tournament_endedAt_idx" ON "Tournament"("endedAt");

-- CreateIndex
CREATE INDEX "Tournament_unplaced_idx" ON "Tournament"("status") WHERE ("placed" = false);

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_seriesId_day_key" ON "Tournament"("seriesId", "day");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE SET NULL ON UPDATE CASCADE;
