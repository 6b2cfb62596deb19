-- CreateEnum
CREATE TYPE "AbsenceReason" AS ENUM ('heartbeat_timeout', 'socket_error', 'network_change', 'app_background', 'page_closed', 'server_close', 'kicked', 'no_show', 'autoplay');

-- CreateEnum
CREATE TYPE "AbsenceEnding" AS ENUM ('returned', 'abandoned', 'kicked', 'match_ended');

-- CreateEnum
CREATE TYPE "AbandonCause" AS ENUM ('disconnection', 'total', 'left');

-- CreateEnum
CREATE TYPE "AbandonKind" AS ENUM ('counted', 'harmless', 'excused', 'pardoned');

-- CreateEnum
CREATE TYPE "AppealOutcome" AS ENUM ('upheld', 'pardoned');

-- CreateEnum
CREATE TYPE "SanctionKind" AS ENUM ('warning', 'ban', 'mute', 'suspension');

-- CreateEnum
CREATE TYPE "RatingReason" AS ENUM ('match', 'penalty', 'refund');

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "ratedMatches" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Absence" (
    "tableId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "beganSeq" INTEGER NOT NULL,
    "accountId" TEXT NOT NULL,
    "mode" "Mode" NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "reason" "AbsenceReason" NOT NULL,
    "ending" "AbsenceEnding" NOT NULL,
    "latency" INTEGER,
    "report" JSONB,
    "standInMoves" TEXT[],

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("tableId","seat","beganSeq")
);

-- CreateTable
CREATE TABLE "Abandon" (
    "id" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "mode" "Mode" NOT NULL,
    "cause" "AbandonCause" NOT NULL,
    "kind" "AbandonKind" NOT NULL,
    "originalKind" "AbandonKind" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "timeline" JSONB NOT NULL,
    "report" JSONB,
    "seenAt" TIMESTAMPTZ(3),

    CONSTRAINT "Abandon_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Penalty" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "level" INTEGER NOT NULL,
    "multiplier" INTEGER NOT NULL,
    "because" TEXT[],
    "baseDeduction" INTEGER NOT NULL,
    "deducted" INTEGER NOT NULL,
    "banEndsAt" TIMESTAMPTZ(3),
    "disqualified" BOOLEAN NOT NULL,
    "countsUntil" TIMESTAMPTZ(3),
    "pardonedAt" TIMESTAMPTZ(3),
    "pardonedBy" TEXT,
    "pardonReason" TEXT,

    CONSTRAINT "Penalty_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Appeal" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "handlerId" TEXT,
    "handlerName" TEXT,
    "outcome" "AppealOutcome",
    "reply" TEXT,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Appeal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sanction" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "kind" "SanctionKind" NOT NULL,
    "reason" TEXT NOT NULL,
    "imposedBy" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),
    "liftedAt" TIMESTAMPTZ(3),
    "liftedBy" TEXT,
    "seenAt" TIMESTAMPTZ(3),

    CONSTRAINT "Sanction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RatingChange" (
    "id" SERIAL NOT NULL,
    "accountId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "reason" "RatingReason" NOT NULL,
    "delta" INTEGER NOT NULL,
    "rating" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Absence_accountId_since_idx" ON "Absence"("accountId", "since");

-- CreateIndex
CREATE INDEX "Absence_until_idx" ON "Absence"("until");

-- CreateIndex
CREATE INDEX "Abandon_accountId_at_idx" ON "Abandon"("accountId", "at");

-- CreateIndex
CREATE INDEX "Abandon_at_idx" ON "Abandon"("at");

-- CreateIndex
CREATE INDEX "Abandon_kind_at_idx" ON "Abandon"("kind", "at");

-- CreateIndex
CREATE INDEX "Abandon_mode_at_idx" ON "Abandon"("mode", "at");

-- CreateIndex
CREATE INDEX "Abandon_cause_at_idx" ON "Abandon"("cause", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Abandon_tableId_accountId_key" ON "Abandon"("tableId", "accountId");

-- CreateIndex
CREATE INDEX "Penalty_accountId_banEndsAt_idx" ON "Penalty"("accountId", "banEndsAt");

-- CreateIndex
CREATE INDEX "Penalty_at_idx" ON "Penalty"("at");

-- CreateIndex
CREATE INDEX "Penalty_banEndsAt_idx" ON "Penalty"("banEndsAt");

-- CreateIndex
CREATE INDEX "Penalty_deducted_at_idx" ON "Penalty"("deducted", "at");

-- CreateIndex
CREATE INDEX "Penalty_level_at_idx" ON "Penalty"("level", "at");

-- CreateIndex
CREATE INDEX "Appeal_outcome_createdAt_idx" ON "Appeal"("outcome", "createdAt");

-- CreateIndex
CREATE INDEX "Appeal_accountId_createdAt_idx" ON "Appeal"("accountId", "createdAt");

-- CreateIndex
CREATE INDEX "Sanction_accountId_at_idx" ON "Sanction"("accountId", "at");

-- CreateIndex
CREATE INDEX "Sanction_at_idx" ON "Sanction"("at");

-- CreateIndex
CREATE INDEX "Sanction_kind_at_idx" ON "Sanction"("kind", "at");

-- CreateIndex
CREATE INDEX "RatingChange_accountId_id_idx" ON "RatingChange"("accountId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "RatingChange_tableId_accountId_reason_key" ON "RatingChange"("tableId", "accountId", "reason");

-- CreateIndex
CREATE INDEX "Account_rating_id_idx" ON "Account"("rating", "id");

-- CreateIndex
CREATE INDEX "Account_createdAt_idx" ON "Account"("createdAt");

-- CreateIndex
CREATE INDEX "Account_lastSeenAt_idx" ON "Account"("lastSeenAt");

-- AddForeignKey
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Abandon" ADD CONSTRAINT "Abandon_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Penalty" ADD CONSTRAINT "Penalty_id_fkey" FOREIGN KEY ("id") REFERENCES "Abandon"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Penalty" ADD CONSTRAINT "Penalty_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Appeal" ADD CONSTRAINT "Appeal_id_fkey" FOREIGN KEY ("id") REFERENCES "Penalty"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Appeal" ADD CONSTRAINT "Appeal_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sanction" ADD CONSTRAINT "Sanction_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;
