-- CreateEnum
CREATE TYPE "SightingKind" AS ENUM ('browser', 'address');

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "nameSkeleton" TEXT;

-- AlterTable
ALTER TABLE "ChatLine" ADD COLUMN     "original" TEXT;

-- AlterTable
ALTER TABLE "Login" ADD COLUMN     "browserHash" TEXT;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "handlerId" TEXT,
ADD COLUMN     "reply" TEXT,
ADD COLUMN     "seenAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "ReportLine" ADD COLUMN     "shownAs" TEXT;

-- CreateTable
CREATE TABLE "BrowserRestriction" (
    "sourceId" TEXT NOT NULL,
    "browserHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "kind" "SanctionKind" NOT NULL,
    "tableId" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),

    CONSTRAINT "BrowserRestriction_pkey" PRIMARY KEY ("sourceId","browserHash")
);

-- CreateTable
CREATE TABLE "Sighting" (
    "accountId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "kind" "SightingKind" NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Sighting_pkey" PRIMARY KEY ("accountId","hash")
);

-- CreateTable
CREATE TABLE "ClockUse" (
    "accountId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "moves" INTEGER NOT NULL,
    "slowMoves" INTEGER NOT NULL,

    CONSTRAINT "ClockUse_pkey" PRIMARY KEY ("accountId","tableId")
);

-- CreateTable
CREATE TABLE "SavedReply" (
    "id" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SavedReply_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "BrowserRestriction_browserHash_idx" ON "BrowserRestriction"("browserHash");

-- CreateIndex
CREATE INDEX "BrowserRestriction_tableId_idx" ON "BrowserRestriction"("tableId");

-- CreateIndex
CREATE INDEX "BrowserRestriction_at_idx" ON "BrowserRestriction"("at");

-- CreateIndex
CREATE INDEX "BrowserRestriction_endsAt_idx" ON "BrowserRestriction"("endsAt");

-- CreateIndex
CREATE INDEX "Sighting_hash_lastSeenAt_idx" ON "Sighting"("hash", "lastSeenAt");

-- CreateIndex
CREATE INDEX "Sighting_lastSeenAt_idx" ON "Sighting"("lastSeenAt");

-- CreateIndex
CREATE INDEX "ClockUse_at_idx" ON "ClockUse"("at");

-- CreateIndex
CREATE INDEX "Account_nameSkeleton_nameKey_idx" ON "Account"("nameSkeleton", "nameKey");

-- CreateIndex
CREATE INDEX "GameTable_mode_createdAt_idx" ON "GameTable"("mode", "createdAt");

-- CreateIndex
CREATE INDEX "Login_browserHash_idx" ON "Login"("browserHash");

-- AddForeignKey
ALTER TABLE "Sighting" ADD CONSTRAINT "Sighting_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClockUse" ADD CONSTRAINT "ClockUse_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Reports that were decided before reporters were told bring no notice now.
UPDATE "Report" SET "seenAt" = "decidedAt" WHERE outcome IS NOT NULL;
