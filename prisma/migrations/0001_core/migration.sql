-- CreateEnum
CREATE TYPE "Mode" AS ENUM ('casual', 'ranked', 'tournament');

-- CreateEnum
CREATE TYPE "TableStatus" AS ENUM ('waiting', 'playing', 'finished', 'void', 'closed');

-- CreateEnum
CREATE TYPE "ParticipantStatus" AS ENUM ('playing', 'stayed', 'abandoned', 'kicked');

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT,
    "passwordHash" TEXT,
    "rating" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Login" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Login_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LiveSeat" (
    "accountId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "requestId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LiveSeat_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "QueueTicket" (
    "accountId" TEXT NOT NULL,
    "mode" "Mode" NOT NULL,
    "rating" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "loginId" TEXT NOT NULL,
    "page" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "QueueTicket_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "KeyCheck" (
    "id" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "KeyCheck_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL,
    "mode" "Mode" NOT NULL,
    "code" TEXT,
    "status" "TableStatus" NOT NULL DEFAULT 'waiting',
    "ownerNode" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "voidReason" TEXT,
    "rematchId" TEXT,

    CONSTRAINT "GameTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Step" (
    "tableId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "sealed" BYTEA NOT NULL,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("tableId","seq")
);

-- CreateTable
CREATE TABLE "Checkpoint" (
    "tableId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "sealed" BYTEA NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("tableId")
);

-- CreateTable
CREATE TABLE "PendingEffect" (
    "id" BIGSERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "effects" JSONB NOT NULL,

    CONSTRAINT "PendingEffect_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Participant" (
    "tableId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "status" "ParticipantStatus" NOT NULL DEFAULT 'playing',
    "place" INTEGER,
    "score" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("tableId","accountId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Login_tokenHash_key" ON "Login"("tokenHash");

-- CreateIndex
CREATE INDEX "Login_accountId_idx" ON "Login"("accountId");

-- CreateIndex
CREATE INDEX "LiveSeat_tableId_idx" ON "LiveSeat"("tableId");

-- CreateIndex
CREATE INDEX "QueueTicket_mode_createdAt_idx" ON "QueueTicket"("mode", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "GameTable_code_key" ON "GameTable"("code");

-- CreateIndex
CREATE INDEX "GameTable_status_createdAt_idx" ON "GameTable"("status", "createdAt");

-- CreateIndex
CREATE INDEX "Participant_accountId_createdAt_idx" ON "Participant"("accountId", "createdAt");

-- AddForeignKey
ALTER TABLE "Login" ADD CONSTRAINT "Login_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;
