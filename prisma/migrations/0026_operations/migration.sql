-- CreateEnum
CREATE TYPE "BackupState" AS ENUM ('running', 'good', 'removed', 'failed');

-- CreateEnum
CREATE TYPE "BackupFailure" AS ENUM ('no_room', 'interrupted', 'error');

-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('pending', 'delivered', 'failed');

-- AlterTable
ALTER TABLE "Absence" ADD COLUMN     "browser" TEXT,
ADD COLUMN     "transport" TEXT;

-- CreateTable
CREATE TABLE "Backup" (
    "id" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "staffName" TEXT,
    "state" "BackupState" NOT NULL DEFAULT 'running',
    "file" TEXT NOT NULL,
    "bytes" DOUBLE PRECISION,
    "failure" "BackupFailure",
    "detail" TEXT,
    "isNews" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Backup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealedUrl" BYTEA NOT NULL,
    "events" TEXT[],
    "language" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" TEXT NOT NULL,
    "webhookId" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "occurredAt" TIMESTAMPTZ(3) NOT NULL,
    "state" "DeliveryState" NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "status" INTEGER,
    "failure" TEXT,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Backup_state_startedAt_idx" ON "Backup"("state", "startedAt");

-- CreateIndex
CREATE INDEX "Backup_startedAt_idx" ON "Backup"("startedAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_state_webhookId_occurredAt_idx" ON "WebhookDelivery"("state", "webhookId", "occurredAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_occurredAt_idx" ON "WebhookDelivery"("occurredAt");

-- CreateIndex
CREATE UNIQUE INDEX "WebhookDelivery_webhookId_event_occurredAt_subject_key" ON "WebhookDelivery"("webhookId", "event", "occurredAt", "subject");

-- CreateIndex
CREATE INDEX "Appeal_createdAt_idx" ON "Appeal"("createdAt");

-- CreateIndex
CREATE INDEX "Report_createdAt_idx" ON "Report"("createdAt");

-- AddForeignKey
ALTER TABLE "WebhookDelivery" ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;
